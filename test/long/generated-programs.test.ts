// SNAKE_PROGRAMS=n compares n generated programs on a Pico, and a quarter as many on a Pico 2.
import { it } from 'vitest';
import { expectEveryEnding, expectEveryOpcode, survey } from '../firmware/programs/survey.js';
import { Rig } from '../support/rig.js';
import { Pico2Rig } from '../support/rp2350/rig.js';

const PROGRAMS = Number(process.env.SNAKE_PROGRAMS ?? 300);

it.each([
  ['Pico', Rig, PROGRAMS],
  ['Pico 2', Pico2Rig, Math.ceil(PROGRAMS / 4)],
])(
  'a %s runs generated programs as Node does',
  async (name, Bench, count) => {
    const found = await survey(count, Bench);
    if (process.env.SNAKE_PROGRAMS) console.log(name, { ...found, opcodes: found.opcodes.size });
    expectEveryEnding(found);
    expectEveryOpcode(found);
  },
  0,
);
