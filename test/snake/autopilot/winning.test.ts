import { describe, expect, it } from 'vitest';
import { Move } from '../../../assembly/snake/abi.js';
import { openGame } from '../../../host/console/game.js';
import { loadGame } from '../../../host/node/assets.js';
import { completeSetup } from '../../../host/snake/choices.js';
import { Core } from '../../../host/snake/core.js';
import { builtInLevels } from '../../../host/snake/levels/names.js';
import { BUDGETS } from '../../bench/budgets.js';
import { sampleOf } from '../../bench/sample.js';
import { fly, lostGames, stepsToWin } from '../../support/autopilot.js';
import { MODE_NAMES } from '../../support/modes.js';
import { editedGame } from '../../support/modules.js';

const core = new Core(loadGame());

describe('in classic on an empty rectangle, the autopilot', () => {
  // test/long/ has 9,000 more, and a larger board.
  it('wins 1,000 small games', () => {
    expect(lostGames(core, 0, 9)).toEqual({ games: 1000, lost: [] });
  });

  it('wins them by its fallback alone, which plans nothing', async () => {
    const game = await editedGame('snake/autopilot/planner.ts', (source) =>
      source.replace('PATIENCE = 2', 'PATIENCE = 0'),
    );
    const tourist = new Core(openGame(game));
    expect(lostGames(tourist, 0, 9).lost).toEqual([]);
    expect(sampleOf(stepsToWin(tourist, 8, 20)).mean).toBeGreaterThan(800);
  });

  it.each([
    [17, 7],
    [27, 25],
    [32, 8],
    [40, 30],
    [127, 5],
    [4, 128],
  ])('wins on %ix%i', (width, height) => {
    expect(fly(core, { seed: 1, size: { width, height } })).toMatchObject({
      status: 'won',
      length: width * height,
    });
  });

  it('is within its budget of steps on 16x16', () => {
    expect(sampleOf(stepsToWin(core, 16, 100)).mean).toBeLessThan(BUDGETS.winSteps16.must);
  });
});

describe.each(MODE_NAMES)('in %s, the autopilot', (mode) => {
  it.each(builtInLevels(core))('eats its way round $name, and comes to an end', (level) => {
    expect(fly(core, { mode, level, seed: 2 }).length).toBeGreaterThan(30);
  });

  it('comes to an end on awkward boards', () => {
    for (const rows of [
      ['@....'],
      ['..@..', '.###.'],
      ['@.#', '#.#', '#..'],
      ['...', '.@.', '...'],
    ]) {
      for (let seed = 0; seed < 20; seed++)
        expect(fly(core, { mode, seed, level: { name: '', rows } }).steps).toBeGreaterThan(0);
    }
  });

  it('plays the same game by the clock as without it, whatever directions are pressed', () => {
    const choices = { mode, seed: 3, size: { width: 7, height: 6 } };
    const { steps, score } = fly(core, choices);
    core.newGame(completeSetup(core, { ...choices, autopilot: true }));
    for (let now = 0; core.summary().status === 'playing'; now += core.tick(now, now % 5))
      core.move(Move.Left);
    expect(core.summary()).toMatchObject({ steps, score });
  });
});
