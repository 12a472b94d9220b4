// What a step costs under wasm3, in the real firmware.
import { deepStrictEqual, ok, strictEqual } from 'node:assert';
import { Ink } from '../../assembly/snake/abi.js';
import type { Size } from '../../host/console/picture.js';
import { boardSchema } from '../../host/hardware/boards/schema.js';
import { CYCLE_NANOS } from '../../host/hardware/emulator/chip.js';
import { Rig } from '../support/rig.js';
import { Twin } from '../support/twin.js';
import { NEARLY_FULL, type Position } from './positions.js';
import { sampleOf } from './sample.js';

/** Only the inks below the body's blink. */
const BLINKING_PALETTE_BYTES = 4 * Ink.Body;
const BLINK_BEAT_MS = 50;

export function matrixBoard({ width, height }: Size) {
  return boardSchema.parse({
    name: 'bench',
    display: {
      driver: 'max7219',
      width,
      height,
      pins: { cs: 17, clk: 18, din: 19 },
      maxMilliamps: 2000,
    },
    buttons: { up: 2, down: 3, left: 4, right: 5, a: 6, b: 7 },
  });
}

/** A call of `tick` that made one step. */
interface StepCall {
  /** From the firmware's call to its return. */
  cycles: number;
  /** After the step. */
  length: number;
  ate: boolean;
  scrolled: boolean;
  /** It also took a press, blinked an LED or changed the note. */
  didMore: boolean;
}

/** The view is the whole board, unless given. */
function playSteps({ size, save, steps }: Position, view?: Size) {
  const whole = { width: Math.ceil(size.width / 8) * 8, height: Math.ceil(size.height / 8) * 8 };
  const rig = new Rig(matrixBoard(view ?? whole), { save });
  const twin = new Twin(rig, save);
  rig.boot().runUntil(() => rig.chip.mcu.core.waiting);
  // Steps then fall between the beats of the blinking, and not on them.
  rig.run(1.5 * BLINK_BEAT_MS - (rig.ms % BLINK_BEAT_MS));
  rig.tap('a');

  const look = () => {
    const { inks, palette } = twin.core.picture();
    const chores = `${palette.subarray(0, BLINKING_PALETTE_BYTES)} ${twin.tone}`;
    return { ...twin.core.summary(), headPixel: inks.indexOf(Ink.Head), chores };
  };
  const calls: StepCall[] = [];
  let before = look();
  rig.probe.watch('cartridge_tick', ([, button]) => (_, cycles) => {
    const after = look();
    if (after.steps === before.steps + 1) {
      calls.push({
        cycles,
        length: after.length,
        ate: after.length > before.length,
        scrolled: after.headPixel === before.headPixel,
        didMore: button > 0 || after.chores !== before.chores,
      });
    }
    before = after;
  });
  twin.drive(steps);
  rig.run(5);
  deepStrictEqual([twin.core.summary().status, calls.length], ['playing', steps]);
  return calls;
}

const isOrdinary = ({ ate, didMore }: StepCall) => !ate && !didMore;

export function stepCycles(position: Position) {
  const calls = playSteps(position);
  ok(calls.every(({ length, scrolled }) => length === position.length && !scrolled));
  return sampleOf(calls.filter(isOrdinary).map(({ cycles }) => cycles));
}

/** Only steps on which the camera moved. */
export function scrollMs(position: Position, view: Size) {
  const calls = playSteps(position, view).filter((call) => call.scrolled && isOrdinary(call));
  return sampleOf(calls.map(({ cycles }) => (cycles * CYCLE_NANOS) / 1e6));
}

/** Each eating step less the mean ordinary one, so it includes the score and the start of a tune. */
export function foodCycles(position: Position) {
  const calls = playSteps(position);
  const ordinary = sampleOf(calls.filter(isOrdinary).map(({ cycles }) => cycles));
  const eating = calls.filter(({ ate }) => ate);
  strictEqual(eating.length, NEARLY_FULL.foods);
  return sampleOf(eating.map(({ cycles }) => cycles - ordinary.mean));
}
