// The words around a game in the window.
import { Stage } from '../../../../../assembly/snake/abi.js';
import type { Entry } from '../../../../snake/scores/ranking.js';
import type { Summary } from '../../../../snake/state.js';
import { describePlace, describeResult } from '../../../../snake/wording.js';
import { create, element, setText } from '../dom.js';
import { showCard } from './board.js';

function buttonA(): string {
  return matchMedia('(pointer: coarse)').matches ? 'Tap the board' : 'Press Space';
}

export function showCaptions(summary: Summary, place?: number): void {
  const { stage, status, score, stepMs, words } = summary;
  const detail = words || `${stepMs} ms a step`;
  if (stage === Stage.Ready) {
    showCard('Steer to start');
    setText('status', `Ready · ${detail}`);
  } else if (stage === Stage.Result) {
    const praise = place ? `${describePlace(place)} ` : '';
    showCard(describeResult(summary), `${praise}${buttonA()} to play again.`);
    setText('status', `${describeResult(summary)} ${praise}`.trim());
  } else if (status === 'paused') {
    showCard('Paused', `${buttonA()} to go on.`);
    setText('status', `Paused at ${score}`);
  } else {
    showCard();
    setText('status', `Score ${score} · ${detail}`);
  }
}

export function showBestScores(entries: Entry[], latestPlace?: number): void {
  const rows = entries.map(({ score, date }, index) => {
    const row = create('li', `${score} `);
    row.classList.toggle('latest', index + 1 === latestPlace);
    if (date)
      row.append(create('time', new Date(date).toLocaleDateString([], { dateStyle: 'medium' })));
    return row;
  });
  element('best').replaceChildren(...rows);
}
