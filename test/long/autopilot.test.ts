// Goes on from test/snake/autopilot/winning.test.ts.
import { describe, expect, it } from 'vitest';
import { loadGame } from '../../host/node/assets.js';
import { Core } from '../../host/snake/core.js';
import { fly, lostGames } from '../support/autopilot.js';

const core = new Core(loadGame());

describe('in classic on an empty rectangle, the autopilot', () => {
  it('wins 9,000 more small games', () => {
    expect(lostGames(core, 10, 99)).toEqual({ games: 9000, lost: [] });
  });

  it('wins on 63x63', () => {
    const size = { width: 63, height: 63 };
    expect(fly(core, { seed: 1, size })).toMatchObject({ status: 'won', length: 63 * 63 });
  });
});
