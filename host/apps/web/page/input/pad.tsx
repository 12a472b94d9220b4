// Buttons on the screen, which go down and up as real ones do.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { BUTTONS_BY_NAME } from '../../../../hardware/boards/console.js';
import type { ButtonName } from '../../../../hardware/boards/schema.js';
import { focusGame, presses } from '../stage/stage.js';

/** U+FE0E keeps a phone from drawing an arrow as an emoji. */
const FACES: Record<ButtonName, [face: string, label: string]> = {
  up: ['▲', 'Up'],
  down: ['▼', 'Down'],
  left: ['◀\ufe0e', 'Left'],
  right: ['▶\ufe0e', 'Right'],
  turnLeft: ['↺', 'Turn left'],
  turnRight: ['↻', 'Turn right'],
  a: ['A', 'Button A'],
  b: ['B', 'Button B'],
};
const CROSS: ButtonName[] = ['up', 'left', 'right', 'down'];
/** Of the cross's width, round its centre. */
const DEAD_ZONE = 0.11;
/** So that a thumb which rests on a diagonal does not chatter. */
const LEAN_TO_TURN = 1.2;

function armUnder({ x, y }: PointerEvent, box: DOMRect, held?: ButtonName): ButtonName | undefined {
  const [right, down] = [x - box.x - box.width / 2, y - box.y - box.height / 2];
  const leans: Record<string, number> = { up: -down, down, left: -right, right };
  const most = CROSS.reduce((best, name) => (leans[name] > leans[best] ? name : best));
  const needed = Math.max(DEAD_ZONE * box.width, held ? leans[held] * LEAN_TO_TURN : 0);
  return leans[most] > needed ? most : held;
}

/** One button, or the four of a cross, over which a thumb may slide. */
function Keys({ names }: { names: ButtonName[] }): JSX.Element {
  const fingers = useRef(new Map<number, ButtonName | undefined>()).current;
  const isPointing = useRef(false);
  const isCross = names === CROSS;
  const follow = (event: PointerEvent): void => {
    const { pointerId, currentTarget } = event;
    const box = (currentTarget as Element).getBoundingClientRect();
    const name = isCross ? armUnder(event, box, fingers.get(pointerId)) : names[0];
    if (!fingers.has(pointerId) || name === fingers.get(pointerId)) return;
    fingers.set(pointerId, name);
    presses.up(`pointer ${pointerId}`);
    presses.down(`pointer ${pointerId}`, BUTTONS_BY_NAME[name!]);
  };
  const lift = ({ pointerId }: { pointerId: number }): void => {
    if (fingers.delete(pointerId)) presses.up(`pointer ${pointerId}`);
  };
  useLayoutEffect(() => () => fingers.forEach((_, pointerId) => lift({ pointerId })), []);
  return (
    <div
      class={isCross ? 'cross' : `single ${names[0]}`}
      onPointerDown={(event) => {
        if (event.button !== 0) return;
        isPointing.current = true;
        focusGame();
        event.currentTarget.setPointerCapture(event.pointerId);
        fingers.set(event.pointerId, undefined);
        follow(event);
      }}
      // Or the button would take the focus, and with it Space and Enter.
      onMouseDown={(event) => event.preventDefault()}
      onPointerMove={follow}
      onPointerUp={lift}
      onPointerCancel={lift}
      // A keyboard or a screen reader clicks without pointing.
      onKeyDown={() => (isPointing.current = false)}
      onClick={({ target }) => {
        const name = (target as HTMLElement).dataset.name as ButtonName | undefined;
        if (name && !isPointing.current) presses.tap(BUTTONS_BY_NAME[name]);
        isPointing.current = false;
      }}
      onContextMenu={(event) => event.preventDefault()}
    >
      {names.map((name) => (
        <button
          class={presses.mask.value & (1 << BUTTONS_BY_NAME[name]) ? 'key down' : 'key'}
          data-name={name}
          aria-label={FACES[name][1]}
        >
          {FACES[name][0]}
        </button>
      ))}
    </div>
  );
}

export function Pad(): JSX.Element {
  return (
    <>
      <Keys names={CROSS} />
      <div class="a-and-b">
        <Keys names={['b']} />
        <Keys names={['a']} />
      </div>
    </>
  );
}

/** As on the Scroll Pack. */
export function Corners(): JSX.Element {
  const names: ButtonName[] = ['a', 'b', 'turnLeft', 'turnRight'];
  return (
    <>
      {names.map((name) => (
        <Keys names={[name]} />
      ))}
    </>
  );
}
