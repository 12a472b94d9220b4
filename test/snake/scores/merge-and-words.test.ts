// A handheld's scores as the core's words, and what a backup adds to them.
import { describe, expect, it } from 'vitest';
import { RELEASED_SNAKE } from '../../../host/snake/description.js';
import { planMerge } from '../../../host/snake/scores/merge.js';
import {
  type HandheldScore,
  numberOfMode,
  readScores,
  scoreWords,
} from '../../../host/snake/scores/words.js';
import { reportOf } from '../reports.js';

const SCORE = { mode: 'wrap', width: 8, height: 9, levelId: 0, score: 5, initials: 'ADA', game: 1 };
const scoresOf = (points: number[], more: Partial<HandheldScore> = {}) =>
  points.map((score) => ({ ...SCORE, score, ...more }));

describe('words', () => {
  it('are laid out as the core has them, and read back', () => {
    const scores = [
      SCORE,
      { ...SCORE, mode: 'mode 255', levelId: 0xab, initials: 'BCZ', game: 0xfedc },
    ];
    const words = Uint32Array.from([
      0,
      ...scores.flatMap((score) => scoreWords(score, RELEASED_SNAKE)),
    ]);
    expect([...words.slice(1)]).toEqual([0x00090803, 5, 0x00010060, 0xab0908ff, 5, 0xfedc6441]);
    expect(
      readScores(reportOf({ Scores: 4, ScoreCount: 2 }), words.buffer, RELEASED_SNAKE),
    ).toEqual(scores);
  });

  it('know a mode by its name, or by a number of one byte', () => {
    const names = ['classic', 'mode 255', 'mode 256', 'mine'];
    expect(names.map((name) => numberOfMode(RELEASED_SNAKE, name))).toEqual([
      0,
      255,
      undefined,
      undefined,
    ]);
    expect(() => scoreWords({ ...SCORE, mode: 'mine' }, RELEASED_SNAKE)).toThrow(
      'The game has no mode mine.',
    );
  });
});

describe('a merge', () => {
  const NOTHING = { added: [], beaten: [], leftOut: [], foreign: [] };
  const merged = (own: HandheldScore[], backup: HandheldScore[]) =>
    planMerge(own, backup, RELEASED_SNAKE);

  it('adds a game once, under whichever name its mode goes by', () => {
    const others = [
      { game: 2 },
      { score: 4 },
      { width: 9 },
      { height: 8 },
      { levelId: 1 },
      { mode: 'rocks' },
    ].map((more) => ({ ...SCORE, ...more }));
    const backup = [{ ...SCORE, mode: 'mode 3' }, ...others, ...structuredClone(others)];
    const { added, ...rest } = merged([SCORE], backup);
    expect([new Set(added), added.length, rest]).toEqual([
      new Set(others),
      6,
      { ...NOTHING, added: undefined },
    ]);
  });

  it("pushes out the worst of the handheld's own, and passes over what earns no place", () => {
    const foreign = scoresOf([99], { mode: 'mine' });
    expect(merged(scoresOf([10, 50, 20, 40]), [...scoresOf([5, 30, 60, 45]), ...foreign])).toEqual({
      ...NOTHING,
      added: scoresOf([60, 45, 30]),
      beaten: scoresOf([10, 20]),
      foreign,
    });
    expect(merged(scoresOf([9, 8, 7, 6, 5]), scoresOf([5], { game: 2 }))).toEqual(NOTHING);
  });

  it('fills the last free place of a handheld, and no more', () => {
    const own = Array.from({ length: 319 }, (_, n) => ({ ...SCORE, width: 10 + n }));
    expect(merged(own, scoresOf([1, 2]))).toEqual({
      ...NOTHING,
      added: scoresOf([2]),
      leftOut: scoresOf([1]),
    });
  });
});
