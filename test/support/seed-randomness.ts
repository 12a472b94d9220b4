// A game that is given no seed draws one, and where its food falls must not decide a test.
import { beforeEach } from 'vitest';

function seedRandomness() {
  let state = 20261225;
  Math.random = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

seedRandomness();
beforeEach(seedRandomness);
