import fc from 'fast-check';
import assert from 'node:assert/strict';
import { describe, expect, it } from 'vitest';
import { Ink } from '../../../assembly/snake/abi.js';
import { colourOfInk } from '../../../host/console/picture.js';
import type { Core } from '../../../host/snake/core.js';
import type { GameState, Point } from '../../../host/snake/state.js';
import { MODE_NAMES } from '../../support/modes.js';
import { type Action, anyActions, anySetup, movesOf, start, steerUntil } from './games.js';
import { includes, same } from './model.js';

function impliedInk(state: GameState, point: Point): Ink {
  const { mode, width, height, snake, food, bonus, walls } = state;
  const [x, y] = point;
  if (x < -1 || y < -1 || x > width || y > height) return Ink.Floor;
  if (x < 0 || y < 0 || x === width || y === height) return mode === 'wrap' ? Ink.Edge : Ink.Wall;
  if (same(point, snake[0])) return Ink.Head;
  if (includes(snake, point)) return Ink.Body;
  if (same(point, food)) return Ink.Food;
  if (same(point, bonus?.at)) return Ink.Bonus;
  return includes(walls, point) ? Ink.Wall : Ink.Floor;
}

/** Returns the board position of the top left pixel, which it works out from the head's. */
function checkPicture(core: Core): Point {
  const state = core.state();
  const { width, height, inks } = core.picture();
  const head = inks.indexOf(Ink.Head);
  assert.ok(head >= 0, 'The head is out of view.');
  const left = state.snake[0][0] - (head % width);
  const top = state.snake[0][1] - Math.floor(head / width);

  const implied = inks.map((_, pixel) =>
    impliedInk(state, [left + (pixel % width), top + Math.floor(pixel / width)]),
  );
  if (state.food && !implied.includes(Ink.Food)) {
    const x = Math.max(0, Math.min(state.food[0] - left, width - 1));
    const y = Math.max(0, Math.min(state.food[1] - top, height - 1));
    if (y * width + x !== head) implied[y * width + x] = Ink.Marker;
  }
  const drawn = inks.map((ink) => Math.min(ink, Ink.Body));
  assert.deepEqual(drawn, implied);
  return [left, top];
}

function act(core: Core, action: Action): void {
  for (const move of movesOf(action, core.state())) core.move(move);
}

describe.each(MODE_NAMES)('the picture of %s', (mode) => {
  it('shows the whole board and its border after any moves', () => {
    fc.assert(
      fc.property(anySetup(mode, 8), anyActions, (setup, actions) => {
        const core = start(setup, { width: setup.width! + 2, height: setup.height! + 2 });
        for (const action of actions) {
          act(core, action);
          assert.deepEqual(checkPicture(core), [-1, -1]);
        }
      }),
      { numRuns: 40 },
    );
  });

  it('keeps the head in view and points to the food, in any frame and after a resize', () => {
    const side = fc.integer({ min: 1, max: 12 });
    const frame = fc.record({ width: side, height: side });
    fc.assert(
      fc.property(anySetup(mode, 12), frame, frame, anyActions, (setup, first, second, actions) => {
        const core = start(setup, first);
        checkPicture(core);
        actions.forEach((action, index) => {
          if (index === 20) core.resize(second);
          act(core, action);
          checkPicture(core);
        });
      }),
      { numRuns: 60 },
    );
  });

  it('changes at most three pixels in an ordinary step', () => {
    const core = start({ mode, width: 12, height: 12 }, { width: 14, height: 14 });
    const changes: number[] = [];
    for (let step = 0; step < 80; step++) {
      const before = core.state();
      const inks = core.picture().inks.slice();
      act(core, 'food');
      if (core.state().score !== before.score || before.bonus?.stepsLeft === 1) continue;
      changes.push(core.picture().inks.filter((ink, pixel) => ink !== inks[pixel]).length);
    }
    expect(Math.max(...changes)).toBe(3);
  });
});

it('stays true through every bonus to a full board', () => {
  for (let seed = 0; seed < 10; seed++) {
    const core = start({ mode: 'wrap', width: 6, height: 4, seed }, { width: 8, height: 6 });
    expect(steerUntil(core, () => !checkPicture(core)).status).toBe('won');
    checkPicture(core);
  }
});

describe('rainbow', () => {
  function colourAt(core: Core, [x, y]: Point) {
    const picture = core.picture();
    return colourOfInk(picture, picture.inks[(y + 1) * picture.width + x + 1]);
  }

  /** The textbook conversion from HSV, at saturation 0.9 and value 1. */
  function colourOfHue(degrees: number): number[] {
    return [5, 3, 1].map((n) => {
      const k = (n + degrees / 60) % 6;
      return 255 * (1 - 0.9 * Math.max(0, Math.min(k, 4 - k, 1)));
    });
  }

  it('gives segment n the hue 10n, at every length', () => {
    const core = start({ mode: 'rainbow', width: 8, height: 6 }, { width: 10, height: 8 });
    let worstError = 0;
    const end = steerUntil(core, ({ snake }) => {
      snake.forEach((cell, index) => {
        const wanted = colourOfHue(10 * (index + 1));
        const errors = colourAt(core, cell).map((value, at) => Math.abs(value - wanted[at]));
        worstError = Math.max(worstError, ...errors);
      });
      return false;
    });
    expect(end.snake).toHaveLength(48);
    expect(worstError).toBeLessThanOrEqual(1);
  });

  it('has pure green food on a grey floor', () => {
    const core = start({ mode: 'rainbow' }, { width: 42, height: 32 });
    expect(colourAt(core, core.state().food!)).toEqual([0, 255, 0]);
    expect(colourAt(core, [0, 0])).toEqual([150, 150, 150]);
  });
});
