// The words around a game in the window.
import { Stage } from '../../../../../assembly/snake/abi.js';
import { withKeys } from '../../../../console/description.js';
import { describePlace, describeResult } from '../../../../snake/wording.js';
import { hand, keyNames } from '../input/presses.js';
import type { Progress } from '../stage/stage.js';
import type { Card } from './frame.js';
import type { Shown } from './game.js';

const BUTTON_A = { keyboard: 'Press Space', touch: 'Tap the board', gamepad: 'Press A' };

export interface Captions {
  status: string;
  progress: Progress;
  card?: Card;
}

export function captionsOf({ summary, place, isScoreKept }: Shown): Captions {
  const { stage, status, score, stepMs, words, isBetweenRounds } = summary;
  const detail = withKeys(words, keyNames.value) || `${stepMs} ms a step`;
  const buttonA = BUTTON_A[hand.value];
  if (stage === Stage.Ready) {
    const progress = isBetweenRounds ? 'unknown' : 'none';
    return { status: `Ready · ${detail}`, progress, card: { title: 'Steer to start' } };
  }
  if (stage === Stage.Result) {
    const title = describeResult(summary);
    const praise = place && isScoreKept ? `${describePlace(place)} ` : '';
    const text = `${praise}${buttonA} to play again.`;
    return { status: `${title} ${text}`, progress: 'none', card: { title, text } };
  }
  if (status !== 'paused') return { status: `Score ${score} · ${detail}`, progress: 'playing' };
  const card = { title: 'Paused', text: `${buttonA} to go on.` };
  return { status: `Paused at ${score} · ${card.text}`, progress: 'paused', card };
}
