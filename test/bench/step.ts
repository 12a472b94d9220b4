// What a step costs under wasm3, in the real firmware.
import { boardSchema } from '../../host/boards/schema.js';
import type { ModeName } from '../../host/core/names.js';
import type { Size } from '../../host/core/setup.js';
import { Rig } from '../support/rig.js';
import { pausedGame } from '../support/saves.js';
import { Twin } from '../support/twin.js';
import { type Sample, sampleOf } from './sample.js';

export function matrixBoard({ width, height }: Size) {
  return boardSchema.parse({
    name: 'bench',
    display: { driver: 'max7219', width, height, pins: { cs: 17, clk: 18, din: 19 } },
    buttons: { up: 2, down: 3, left: 4, right: 5, a: 6, b: 7 },
  });
}

export interface StepCase {
  size: Size;
  length: number;
  mode?: ModeName;
  /** The whole board, unless given. */
  view?: Size;
  steps?: number;
}

/**
 * Cycles from the firmware's call of `tick` to its return, for calls that made one step.
 * Calls that also took a press or blinked an LED are left out.
 */
export function measureSteps({
  size,
  length,
  mode = 'classic',
  view,
  steps = 60,
}: StepCase): Record<'ordinary' | 'eating', Sample> {
  const save = pausedGame({ mode, size }, length);
  const whole = { width: Math.ceil(size.width / 8) * 8, height: Math.ceil(size.height / 8) * 8 };
  const rig = new Rig(matrixBoard(view ?? whole), { save });
  const twin = new Twin(rig, save);
  rig.boot().runUntil(() => rig.chip.mcu.core.waiting);
  rig.tap('a');

  const cycles = { ordinary: [] as number[], eating: [] as number[] };
  let before = twin.core.summary();
  let palette = '';
  rig.probe.watch('cartridge_tick', ([, button]) => (_, taken) => {
    const after = twin.core.summary();
    const blinked = palette !== (palette = twin.core.picture().palette.subarray(0, 28).join());
    if (after.score > before.score) cycles.eating.push(taken);
    else if (after.steps > before.steps && !button && !blinked) cycles.ordinary.push(taken);
    before = after;
  });
  twin.drive(steps);
  return { ordinary: sampleOf(cycles.ordinary), eating: sampleOf(cycles.eating) };
}
