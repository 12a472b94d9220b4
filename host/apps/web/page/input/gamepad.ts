// Gamepads send no events, so they are read on every frame while there is one.
import { Button } from '../../../../../assembly/console/abi.js';
import type { Player } from '../../../../console/keymap.js';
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
/** Nobody is playing with a gamepad that has lain this long, so it may go without a pause. */
const IDLE_MS = 60_000;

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

interface Seat {
  /** The gamepad's make and model. */
  id: string;
  player: Player;
  held: Set<Button>;
  usedAt: number;
}

export function listenToGamepads(presses: Presses): void {
  /** By the browser's number for the gamepad, which may be another when it returns. */
  const seats = new Map<number, Seat>();
  const formerPlayers = new Map<string, Player>();
  let frame = 0;

  const hold = (index: number, seat: Seat, buttons: Button[]): void => {
    const before = seat.held;
    const sourceOf = (button: Button): string => `gamepad ${index} ${button}`;
    seat.held = new Set(buttons);
    if (buttons.length) seat.usedAt = performance.now();
    for (const button of before) if (!seat.held.has(button)) presses.up(sourceOf(button));
    for (const button of seat.held)
      if (!before.has(button)) presses.down(sourceOf(button), button, seat.player);
  };
  const arrive = (index: number, { id }: Gamepad): Seat => {
    const isFree = (wanted: Player): boolean =>
      ![...seats.values()].some(({ player }) => player === wanted);
    const player = [formerPlayers.get(id) ?? 1, 1 as const].find(isFree) ?? 2;
    const seat = { id, player, held: new Set<Button>(), usedAt: -Infinity };
    seats.set(index, seat);
    return seat;
  };
  const leave = (index: number, seat: Seat): void => {
    // The pause comes first, or a button that is let go would count as tapped.
    if (performance.now() - seat.usedAt < IDLE_MS) presses.tap(Button.Suspend);
    hold(index, seat, []);
    formerPlayers.set(seat.id, seat.player);
    seats.delete(index);
  };
  const poll = (): void => {
    const pads = navigator.getGamepads();
    for (const [index, seat] of seats) if (!pads[index]) leave(index, seat);
    pads.forEach((pad, index) => {
      if (!pad) return;
      const seat = seats.get(index) ?? arrive(index, pad);
      hold(index, seat, heldOn(pad, seat.held));
    });
    cancelAnimationFrame(frame);
    if (seats.size) frame = requestAnimationFrame(poll);
  };
  addEventListener('gamepadconnected', poll);
}
