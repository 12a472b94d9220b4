// The exercises of firmware/interpreter.test.ts, at their full length on both chips.
import { describe, it } from 'vitest';
import {
  AWKWARD_TICKS,
  expectSameAsNode,
  floatGame,
  integerGame,
} from '../firmware/programs/exercises.js';
import { Rig } from '../support/rig.js';
import { Pico2Rig } from '../support/rp2350/rig.js';

describe.each([
  ['Pico', Rig, 200],
  ['Pico 2', Pico2Rig, 50],
])('a %s computes what Node computes', (_, Bench, integerTicks) => {
  it('with integers', async () => expectSameAsNode(await integerGame(), Bench, integerTicks));

  it('with floats whose conversions saturate', async () =>
    expectSameAsNode(await floatGame('saturate'), Bench, AWKWARD_TICKS + 6));

  it('with floats whose conversions trap', async () =>
    expectSameAsNode(await floatGame('trap'), Bench, 4));
});
