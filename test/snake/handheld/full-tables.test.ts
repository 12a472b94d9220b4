import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Button } from '../../../assembly/console/abi.js';
import { MAX_SCORES, Stage } from '../../../assembly/snake/abi.js';
import { RELEASED_SNAKE } from '../../../host/snake/description.js';
import { planMerge } from '../../../host/snake/scores/merge.js';
import { type HandheldScore, scoreWords } from '../../../host/snake/scores/words.js';
import { Player } from './player.js';

let games = 0;
const scoreIn = (table: number, score: number): HandheldScore => ({
  mode: 'rocks',
  width: 4 + (table % 100),
  height: 20 + Math.floor(table / 100),
  levelId: 0,
  score,
  initials: 'ABC',
  game: games++ % 0x10000,
});
const tables = (count: number, points: number[]) =>
  Array.from({ length: count }, (_, table) => points.map((score) => scoreIn(table, score))).flat();

function handheldWith(scores: HandheldScore[]) {
  const player = new Player();
  const add = (score: HandheldScore) =>
    player.core.call('addScore', ...scoreWords(score, RELEASED_SNAKE));
  scores.forEach(add);
  return { player, add, kept: () => player.core.scores() };
}

describe('with no room for another score', () => {
  it('the last place of the fullest table goes', () => {
    const scores = [scoreIn(500, 9999), ...tables(105, [30, 20, 10])];
    const fullest = [4, 3, 2, 1].map((points) => scoreIn(501, points));
    const { add, kept } = handheldWith([...scores, ...fullest]);
    expect(kept()).toHaveLength(MAX_SCORES);
    const newcomer = scoreIn(502, 1);
    expect(add(newcomer)).toBe(1);
    expect(kept()).toEqual([...scores, ...fullest.slice(0, 3), newcomer]);
  });

  it('no table loses its best, except to a better score of its own', () => {
    const scores = tables(MAX_SCORES, [50]);
    const { add, kept } = handheldWith(scores);
    expect([add(scoreIn(400, 99)), add(scoreIn(0, 49))]).toEqual([-1, -1]);
    expect(kept()).toEqual(scores);
    const better = scoreIn(0, 51);
    expect(add(better)).toBe(1);
    expect(kept()).toEqual([...scores.slice(1), better]);
  });

  it('the LEDs say so, and ask for no initials', () => {
    const { player } = handheldWith(tables(MAX_SCORES, [50]));
    player.tap(Button.A);
    player.growTo(7);
    while (player.stage !== Stage.Result) player.wait(100);
    player.wait(100);
    player.tap(Button.A);
    expect(player.rows().slice(1, 6)).toEqual([
      '.##..##.',
      '#...#...',
      '.#..#...',
      '..#.#...',
      '##...##.',
    ]);
    player.tap(Button.A);
    expect(player.stage).toBe(Stage.Ready);
  });
});

describe('a backup', () => {
  it("gives what room there is to each table's best", () => {
    const backup = [400, 401].flatMap((table) => [scoreIn(table, 5), scoreIn(table, 9)]);
    const { added, beaten, leftOut } = planMerge(tables(159, [20, 10]), backup, RELEASED_SNAKE);
    expect([added, beaten, leftOut]).toEqual([[backup[1], backup[3]], [], [backup[0], backup[2]]]);
  });

  it('takes from a handheld only the scores that were said to be beaten', () => {
    const some = fc.array(fc.tuple(fc.nat(80), fc.integer({ min: 1, max: 30 })), {
      minLength: 300,
      maxLength: 500,
    });
    fc.assert(
      fc.property(some, some, (first, second) => {
        const { add, kept } = handheldWith(first.map(([table, points]) => scoreIn(table, points)));
        const own = kept();
        const backup = [...own, ...second.map(([table, points]) => scoreIn(table, points))];
        const { added, beaten } = planMerge(own, structuredClone(backup), RELEASED_SNAKE);
        added.forEach(add);
        expect(kept()).toEqual([...own.filter((score) => !beaten.includes(score)), ...added]);
      }),
      { numRuns: 20 },
    );
  });
});
