// Each of wasm3's operations against Node's engine. test/long does so at length, on both chips.
import { it } from 'vitest';
import { Rig } from '../support/rig.js';
import { Pico2Rig } from '../support/rp2350/rig.js';
import { AWKWARD_TICKS, expectSameAsNode, floatGame, integerGame } from './programs/exercises.js';

it('computes what Node computes, with integers of every width, any alignment and every kind of branch', async () => {
  const game = await integerGame();
  expectSameAsNode(game, Rig, 50);
  expectSameAsNode(game, Pico2Rig, 5);
});

it('computes the floats that Node computes, with conversions that saturate', async () => {
  const game = await floatGame('saturate');
  expectSameAsNode(game, Rig, AWKWARD_TICKS + 1);
  expectSameAsNode(game, Pico2Rig, 1);
});

it('computes the floats that Node computes, with conversions that trap', async () => {
  expectSameAsNode(await floatGame('trap'), Rig, 1);
});
