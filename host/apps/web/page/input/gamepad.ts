// Gamepads send no events, so they are read on every frame while there is one.
import { Button } from '../../../../../assembly/console/abi.js';
import type { Presses } from './presses.js';

/** By their places in the standard layout. */
const BUTTONS = new Map([
  [0, Button.A],
  [1, Button.B],
  [4, Button.Slower],
  [5, Button.Faster],
  [9, Button.A],
  [12, Button.Up],
  [13, Button.Down],
  [14, Button.Left],
  [15, Button.Right],
]);
const PUSHED = 0.6;
/** Less than `PUSHED`, so that a stick resting at the threshold does not chatter. */
const STILL_PUSHED = 0.4;

function heldOn({ buttons, axes: [x = 0, y = 0] }: Gamepad, before: Set<Button>): Button[] {
  const leans: [Button, number][] = [
    [Button.Up, -y],
    [Button.Down, y],
    [Button.Left, -x],
    [Button.Right, x],
  ];
  const stick =
    leans.find(([button, lean]) => before.has(button) && lean > STILL_PUSHED) ??
    leans.find(([, lean]) => lean > PUSHED);
  const pressed = [...BUTTONS].filter(([place]) => buttons[place]?.pressed);
  return [...pressed.map(([, button]) => button), ...(stick ? [stick[0]] : [])];
}

export function listenToGamepads(presses: Presses): void {
  let held = new Set<Button>();
  let frame = 0;
  const poll = (): void => {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    const before = held;
    held = new Set(pads.flatMap((pad) => heldOn(pad, before)));
    for (const button of before) if (!held.has(button)) presses.up(`gamepad ${button}`);
    for (const button of held) if (!before.has(button)) presses.down(`gamepad ${button}`, button);
    cancelAnimationFrame(frame);
    if (pads.length) frame = requestAnimationFrame(poll);
  };
  addEventListener('gamepadconnected', poll);
}
