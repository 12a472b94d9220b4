// A board's controls in a native build, with a hand on their switches.
import { Button } from '../../../../assembly/console/abi.js';
import { BoardFlag } from '../../../../host/hardware/image/board-record.js';
import { boardIn, NO_PIN, upTo } from './boards.js';
import { nativeBuild } from './native.js';
import type { Pico } from './pico.js';

export const PINS = { up: 0, right: 3, down: 4, left: 5, a: 6, b: 7, secondA: 8, secondB: 9 };
export const SECONDS = { flags: BoardFlag.SecondButtons };
export const ONLY = { flags: BoardFlag.OneButton, buttonPins: [NO_PIN, 0, 3, 4, 5, 6] };
export const STICK = { flags: BoardFlag.Stick, buttonPins: [...Array(5).fill(NO_PIN), 6] };
export const A_TO_3V3 = { highPins: (1 << PINS.a) | (1 << 20) };
export const NEVER = 1e9;

export const namesIn = (mask: number) =>
  upTo(32)
    .filter((bit) => (mask >> bit) & 1)
    .map((bit) => Button[bit])
    .join(' ');

/** The tests' time begins at 10 s. */
function start(pico: Pico, changes: object, heldAtFirst: string[]) {
  const fields = {
    ...{
      buttonPins: [NO_PIN, 0, 3, 4, 5, 6, 7],
      secondPins: [8, 9],
      stickPins: [26, 27],
      highPins: 0,
    },
    ...changes,
  };
  const close = (...names: string[]) => {
    for (const name of names) pico.drive(PINS[name], Boolean((fields.highPins >> PINS[name]) & 1));
  };
  close(...heldAtFirst);
  pico.adc.readings.fill(2048);
  const board = boardIn(pico, fields);
  const first = namesIn(pico.call('buttons_start', board));
  const setUp = pico.take();
  pico.run(20_000);
  pico.us = 10e6;
  const held = () => namesIn(pico.call('buttons_held'));
  function presses() {
    const taken: string[] = [];
    for (let press; (press = pico.call('buttons_take_press')) && taken.length < 99;)
      taken.push(Button[press]);
    return taken.join(' ');
  }
  /** After so long: the presses, what is held, and the milliseconds until it wants another look. */
  function settle(us: number) {
    pico.us += us;
    const now = Math.floor(pico.us / 1000);
    const next = pico.call('buttons_settle', now, NEVER);
    return [presses(), held(), next === NEVER ? 'never' : next - now];
  }
  const open = (...names: string[]) => names.forEach((name) => pico.drive(PINS[name]));
  return { pico, board, first, setUp, close, open, held, presses, settle };
}

/** Builds the controls for a file's tests. Each call of the result starts a board. */
export function nativeControls() {
  const powerOn = nativeBuild(
    ['buttons', 'one_button', 'gesture', 'stick'].map((name) => `controls/${name}`),
  );
  return (changes = {}, heldAtFirst: string[] = []) => start(powerOn(PINS), changes, heldAtFirst);
}
