import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { Button, Surface } from '../../../assembly/console/abi.js';
import { Move } from '../../../assembly/snake/abi.js';
import { loadGame } from '../../../host/node/assets.js';
import { completeSetup } from '../../../host/snake/choices.js';
import { Core } from '../../../host/snake/core.js';
import { MODE_NAMES } from '../../support/modes.js';
import { pausedGame } from '../../support/saves.js';
import { steer, stepMoves } from '../../support/steering.js';
import { steerUntil } from '../rules/games.js';

const game = loadGame();
const handheld = () => new Core(game, { width: 8, height: 8, surface: Surface.Colour });

describe('a save', () => {
  it('brings back any paused game exactly', () => {
    const side = fc.integer({ min: 4, max: 14 });
    fc.assert(
      fc.property(
        fc.constantFrom(...MODE_NAMES),
        side,
        side,
        fc.nat(),
        fc.nat(400),
        (mode, width, height, seed, steps) => {
          const core = handheld();
          core.newGame(completeSetup(core, { mode, size: { width, height }, seed }));
          for (let step = 0; step < steps; step++) {
            for (const move of stepMoves({ mode }, steer(core.state()))) core.move(move);
          }
          core.move(Move.Pause);
          fc.pre(core.summary().status === 'paused');
          const next = handheld();
          expect(next.restore(core.takeChanges().save!)).toBe(true);
          expect(next.state()).toEqual(core.state());
        },
      ),
    );
  });

  it('keeps count of the foods toward the next bonus', () => {
    const [core, next] = [handheld(), handheld()];
    core.newGame(completeSetup(core, { mode: 'wrap', size: { width: 8, height: 8 }, seed: 1 }));
    steerUntil(core, ({ score }) => score === 20);
    core.move(Move.Pause);
    next.restore(core.takeChanges().save!);
    next.move(Move.Pause);
    const state = steerUntil(next, ({ bonus }) => bonus !== null);
    expect(state).toMatchObject({ status: 'playing', score: 50 });
  });

  it("is not made of the autopilot's paused game", () => {
    const core = handheld();
    core.newGame(completeSetup(core, { size: { width: 8, height: 8 }, seed: 1, autopilot: true }));
    core.move(Move.Step);
    core.move(Move.Pause);
    expect([core.summary().status, core.takeChanges().save]).toEqual(['paused', undefined]);
  });

  it('of format 1 opens whole', () => {
    const core = handheld();
    expect(core.restore(readFileSync(new URL('save-1.bin', import.meta.url)))).toBe(true);
    expect(core.scores()).toMatchObject([
      { mode: 'wrap', width: 8, height: 8, score: 22, initials: 'BAZ' },
    ]);
    expect(core.summary()).toMatchObject({
      mode: 'wrap',
      status: 'paused',
      stepMs: 170,
      length: 10,
      score: 55,
    });
    expect(core.summary().bonus).not.toBeNull();
  });

  it('of a later format is declined', () => {
    const save = pausedGame({ size: { width: 8, height: 8 } }, 6);
    save[3]++;
    expect(handheld().restore(save)).toBe(false);
  });

  it('that is damaged never traps the game', () => {
    const save = pausedGame({ mode: 'wrap', size: { width: 8, height: 8 } }, 10);
    const damage = fc.array(fc.tuple(fc.nat(save.length - 1), fc.nat(255)), { maxLength: 4 });
    fc.assert(
      fc.property(damage, fc.nat(4), (changes, cut) => {
        const damaged = save.slice(0, save.length - cut);
        for (const [at, byte] of changes) damaged[at] = byte;
        const core = handheld();
        core.restore(damaged);
        core.tick(0, Button.A);
        for (let now = 0; now < 4000; now += 100) expect(core.tick(now)).toBeGreaterThan(0);
      }),
      { numRuns: 1000 },
    );
  });
});
