// Saves that are cut, damaged or at a limit. docs/module-interface.md has the layout.
import { describe, expect, it } from 'vitest';
import { EXCHANGE_BYTES, Surface } from '../../../assembly/console/abi.js';
import { MAX_SCORES, Move, Stage } from '../../../assembly/snake/abi.js';
import { loadGame } from '../../../host/node/assets.js';
import { completeSetup } from '../../../host/snake/choices.js';
import { Core } from '../../../host/snake/core.js';
import { steerUntil } from '../rules/games.js';

const HEADER_BYTES = 24;
const [SCORE_COUNT, LEVEL_LENGTH, SCORE_BYTES, LARGEST_LEVEL] = [4, 6, 12, 520];
/** In a save with no scores and no level of the owner's. */
const [MODE, STEP_MS, LENGTH, BONUS, LEVEL] = [0, 1, 8, 9, 11].map((at) => HEADER_BYTES + 4 * at);
/** With a board of 8x8. */
const [START, FOOD, WALLS, TURNS] = [4, 6, 8, 16].map((at) => LEVEL + at);
const cellAt = (x: number, y: number) => (y + 1) * 10 + x + 1;

const handheld = () => new Core(loadGame(), { width: 8, height: 8, surface: Surface.Colour });

/** Unless it is played, its snake lies from (0, 4) to (4, 4). */
function pausedIn(mode: string, play = (core: Core): unknown => core) {
  const core = handheld();
  core.newGame(completeSetup(core, { mode, size: { width: 8, height: 8 }, seed: 2 }));
  play(core);
  core.move(Move.Pause);
  return Buffer.from(core.takeChanges().save!);
}

function opened(save: Uint8Array) {
  const core = handheld();
  expect(core.restore(save)).toBe(true);
  return core.summary().stage === Stage.Title ? undefined : core.state();
}

function changed(save: Buffer, at: number, value: number, bytes = 4) {
  save.writeIntLE(value, at, bytes);
  return save;
}

describe('the paused game is dropped, and the rest is kept, if it has', () => {
  it.each<[string, number, number, number?]>([
    ['a mode that is not here', MODE, 5],
    ['steps of 19 ms', STEP_MS, 19],
    ['steps of 2,001 ms', STEP_MS, 2001],
    ['no snake', LENGTH, 0],
    ['more snake than board', LENGTH, 65],
    ['no width', LEVEL + 1, 0, 1],
    ['a tail just off the board', START, 64, 2],
    ['a tail in a wall', WALLS + 4, 0b1, 1],
    ['a body through a wall', WALLS + 4, 0b100, 1],
    ['a body that turns back on itself', TURNS, 0b01011101, 1],
    ['food just off the board', FOOD, 64, 2],
    ['food under the snake', FOOD, 34, 2],
  ])('%s', (_, at, value, bytes) => {
    expect(opened(changed(pausedIn('classic'), at, value, bytes))).toBeUndefined();
  });

  it.each(['classic', 'quest'])('lost any of its last bytes, in %s', (mode) => {
    const save = pausedIn(mode);
    expect(opened(save)?.status).toBe('paused');
    for (let length = HEADER_BYTES; length < save.length; length++) {
      const core = handheld();
      // What is cut off still lies in the buffer.
      core['exchange']().set(save);
      expect([core.restore(save.subarray(0, length)), core.summary().stage]).toEqual([
        true,
        Stage.Title,
      ]);
    }
  });

  it("another build's numbers, or a thing that this build lacks", () => {
    expect(opened(changed(pausedIn('feast'), TURNS + 1 + 8, 1))).toBeUndefined();
    const [door, unknown] = [3, 4].map((thing) => {
      const save = pausedIn('portals');
      return opened(changed(save, save.length - 32, thing, 1));
    });
    expect([door?.things?.door, unknown]).toEqual([[[0, 0]], undefined]);
  });

  it('a jump that ends in the border', () => {
    const jumped = () => pausedIn('portals', (core) => steerUntil(core, ({ score }) => score > 0));
    const landingOn = (cell: number) => opened(changed(jumped(), jumped().length - 2, cell, 2));
    expect(landingOn(cellAt(7, 7))?.snake[0]).toEqual([7, 7]);
    expect([cellAt(8, 7), cellAt(7, 8), 30_000].map(landingOn)).toEqual(Array(3).fill(undefined));
  });
});

describe('a paused game opens', () => {
  it.each([20, 2000])('with steps of %i ms', (stepMs) => {
    expect(opened(changed(pausedIn('rocks'), STEP_MS, stepMs))).toMatchObject({ stepMs });
  });

  it('without a bonus that lies off the board, or under the snake', () => {
    const bonuses = [cellAt(7, 7), cellAt(8, 7), cellAt(7, 8), cellAt(2, 4)].map(
      (cell) => opened(changed(pausedIn('wrap'), BONUS, cell))!.bonus,
    );
    expect(bonuses.map(Boolean)).toEqual([true, false, false, false]);
  });
});

describe('a save is declined', () => {
  const isTaken = (scores: number, levelBytes: number, missing = 0) => {
    const save = Buffer.alloc(HEADER_BYTES + scores * SCORE_BYTES + levelBytes - missing);
    pausedIn('classic').copy(save, 0, 0, HEADER_BYTES);
    return handheld().restore(
      changed(changed(save, SCORE_COUNT, scores, 2), LEVEL_LENGTH, levelBytes, 2),
    );
  };

  it('with a score or a byte of level too many, or a byte too few', () => {
    expect(isTaken(MAX_SCORES, LARGEST_LEVEL)).toBe(true);
    expect(isTaken(MAX_SCORES + 1, 0)).toBe(false);
    expect(isTaken(0, LARGEST_LEVEL + 1)).toBe(false);
    expect(isTaken(2, 16, 1)).toBe(false);
  });

  it('if it is said to be longer than the buffer that it lies in', () => {
    const core = handheld();
    core['exchange']().set(pausedIn('classic'));
    expect([0, 1].map((more) => core.call('restore', EXCHANGE_BYTES + more))).toEqual([1, 0]);
  });
});
