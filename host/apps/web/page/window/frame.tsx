// What stands round a whole board, for a game or a recording: its frame, its card and its figures.
import type { JSX, Ref } from 'preact';
import type { Summary } from '../../../../snake/state.js';
import { Pad } from '../input/pad.js';
import { hand } from '../input/presses.js';
import { Fitted } from '../stage/fitted.js';
import { fault } from '../stage/stage.js';
import { type Painted, WINDOW } from './board.js';

/** Words over the board. */
export interface Card {
  title: string;
  text?: string;
}

interface Props {
  canvas: Ref<HTMLCanvasElement>;
  painted?: Painted;
  card?: Card;
  takesPad?: boolean;
}

const hasTouchScreen = matchMedia('(any-pointer: coarse)').matches;

export function Frame({ canvas, painted, card, takesPad }: Props): JSX.Element {
  const hasPad = takesPad && (hasTouchScreen || hand.value === 'touch');
  return (
    <Fitted id="window" picture={painted ?? WINDOW} hasOwnSize shape={hasPad ? 'padded' : 'plain'}>
      <div class="frame" style={{ border: painted?.border }}>
        <canvas id="board" role="img" aria-label="The board" ref={canvas} />
        {card && !fault.value && (
          <div id="card" class={painted?.isHeadLow ? 'high' : undefined}>
            <b id="card-title">{card.title}</b>
            <span id="card-text">{card.text}</span>
          </div>
        )}
      </div>
      {hasPad && <Pad />}
    </Fitted>
  );
}

export function Figures({
  summary,
  painted,
}: {
  summary?: Summary;
  painted?: Painted;
}): JSX.Element {
  const figures = [
    ['score', 'Score', summary?.score],
    ['food-value', 'Food', summary?.foodValue],
    ['length', 'Length', summary?.length],
  ] as const;
  return (
    <section>
      <dl class="figures">
        {figures.map(([id, label, value = 0]) => (
          <div>
            <dt>{label}</dt>
            <dd id={id}>{value}</dd>
          </div>
        ))}
      </dl>
      <ul id="legend" class="hint" aria-label="Things on the board">
        {painted?.legend.map(({ name, picture }) => (
          <li>
            <span ref={(holder) => holder?.replaceChildren(picture)} />
            {name}
          </li>
        ))}
      </ul>
    </section>
  );
}
