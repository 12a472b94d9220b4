import { describe, expect, it } from 'vitest';
import { Move } from '../../assembly/snake/abi.js';
import { pausedGame } from '../support/saves.js';
import type { Direction } from '../support/steering.js';
import { Baseline, BASELINES } from './native.js';
import { resume, takeStep } from './positions.js';

const size = { width: 8, height: 6 };

describe.each(BASELINES)('the %s baseline', (name) => {
  function start(length: number) {
    const core = resume(pausedGame({ size }, length));
    return { core, baseline: new Baseline(name, core.state()) };
  }

  it('has and draws the same snake as the core at every step to a full board', () => {
    const { core, baseline } = start(5);
    for (let before = core.state(); before.status === 'playing'; before = core.state()) {
      const outcome = baseline.step(takeStep(core));
      const { snake, food } = core.state();
      const ate = snake.length > before.snake.length;
      expect([outcome, baseline.snake()]).toEqual([ate ? 'ate' : 'moved', snake]);
      expect(snake.slice(0, 2).map((point) => baseline.inkAt(point))).toEqual(['head', 'body']);
      if (!ate) expect(baseline.inkAt(before.snake.at(-1)!)).toBe('floor');
      else if (food) baseline.putFood(food);
    }
    expect(core.summary().status).toBe('won');
  });

  it.each<[string, Direction[]]>([
    ['wall', [Move.Up, Move.Up, Move.Up, Move.Up]],
    ['self', [Move.Up, Move.Left, Move.Down]],
  ])('dies with the core: %s', (status, moves) => {
    const { core, baseline } = start(5);
    const outcomes = moves.map((move) => baseline.step(takeStep(core, move)));
    expect([core.summary().status, outcomes.indexOf('died')]).toEqual([status, moves.length - 1]);
  });

  it('places food on every free cell and on no other', () => {
    const { core, baseline } = start(44);
    const places = new Set(Array.from({ length: 60 }, (_, seed) => `${baseline.placeFood(seed)}`));
    expect(places.size).toBe(4);
    expect(core.state().snake.filter((point) => places.has(`${point}`))).toEqual([]);
  });
});
