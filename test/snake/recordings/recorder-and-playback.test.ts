import { describe, expect, it, vi } from 'vitest';
import { Surface } from '../../../assembly/console/abi.js';
import { Move, Pilot, Report } from '../../../assembly/snake/abi.js';
import { type Game, hexOf } from '../../../host/console/game.js';
import { loadGame } from '../../../host/node/assets.js';
import { completeSetup, type GameChoices } from '../../../host/snake/choices.js';
import { Core } from '../../../host/snake/core.js';
import { parseMoves } from '../../../host/snake/moves.js';
import {
  checkRecording,
  isDash,
  Playback,
  resultOf,
} from '../../../host/snake/recordings/playback.js';
import { Recorder } from '../../../host/snake/recordings/recorder.js';
import { outcomeOf } from '../../common/outcome.js';
import { releasedGame } from '../../released/files.js';
import { record } from '../../support/record.js';

const stock = loadGame();
const edited = { ...stock, isStock: false, crc: 0xab };
const SIZE = { width: 10, height: 8 };

function recorderOn(game: Game, choices: GameChoices = {}) {
  const core = new Core(game, { width: 8, height: 8, surface: Surface.OnOff });
  const recorder = new Recorder(game, core);
  const start = (seed = 1) => core.newGame(completeSetup(core, { size: SIZE, seed, ...choices }));
  const play = (letters: string, nowMs?: number) => {
    for (const move of parseMoves(letters)) core.move(move);
    recorder.observe(nowMs);
    return recorder.recording();
  };
  return { core, recorder, start, play };
}

const movesOf = (letters: string) => Uint8Array.from(parseMoves(letters));

describe('a recorder', () => {
  it('notes how a game began, and every move since it last looked', () => {
    const { start, play } = recorderOn(stock, {
      mode: 'wrap',
      level: { name: 'a', rows: ['@..$', '..#.'] },
    });
    expect(play('')).toBeUndefined();
    start(0xffffffff);
    play('');
    play('D.');
    expect(play('+L.Q')).toStrictEqual({
      rules: { mode: 'wrap', width: 4, height: 2, stepMs: 200 },
      level: { name: 'level', rows: ['@..$', '..#.'] },
      seed: 0xffffffff,
      moves: movesOf('D.+L.Q'),
      result: { status: 'quit', score: 0, steps: 2, check: expect.any(Number) },
    });
  });

  it('notes nothing of the demo, or of a game whose start it missed', () => {
    const { core, start, play } = recorderOn(stock);
    for (let now = 0; core.summary().pilot !== Pilot.Demo; now += 1000) core.tick(now);
    expect(play('')).toBeUndefined();
    start();
    play('');
    const first = play('U');
    start(2);
    expect(play('D..')).toEqual(first);
  });

  it('times each dash from the step before it, in each game afresh', () => {
    const { start, play } = recorderOn(stock, { mode: 'rainbow' });
    for (const from of [0, 5000]) {
      start();
      play('', from);
      const times = Object.entries({ U: 10, '.': 100, PP: 120, L: 130.4, D: 150 });
      expect(times.map(([letters, ms]) => play(letters, from + ms)).at(-1)!.dashMs).toEqual([
        from + 1010,
        30,
        20,
      ]);
    }
    expect(record(stock, { mode: 'rainbow' }, 'UL')).not.toHaveProperty('dashMs');
  });

  it("names any game but the stock one, and plays on from a recording's end", () => {
    const first = { ...record(edited, { mode: 'rainbow', size: SIZE }, 'U.'), dashMs: [40] };
    expect(first.game).toEqual({ title: 'Snake', identity: 'Snake', crc: '000000ab' });
    const { core, recorder, play } = recorderOn(edited);
    new Playback(edited, first, core).seek(Infinity);
    recorder.resume(first);
    expect(play('.Q')).toEqual({
      ...record(edited, { mode: 'rainbow', size: SIZE }, 'U..Q'),
      dashMs: [40],
    });
  });

  it.each([
    [stock, 2000, 2000],
    [stock, 2001, 100],
    [releasedGame(), 2000, 100],
  ])('takes the first step time from a game that says one in range (%#)', (game, said, noted) => {
    const { core, start, play } = recorderOn(game, { mode: 'rainbow' });
    start();
    const report = new Int32Array(Report.Count);
    report.set(core.report().subarray(0, Report.Count));
    report[Report.FirstStepMs] = said;
    vi.spyOn(core, 'report').mockReturnValue(report);
    expect(play('')!.rules.stepMs).toBe(noted);
  });
});

describe('a check', () => {
  it('tells apart games that differ only in a wall, or on their way', () => {
    const checkOf = (row: string, moves: string) =>
      record(stock, { level: { name: 'a', rows: ['@.$', '...', row] } }, moves).result.check;
    const checks = [
      checkOf('#..', ''),
      checkOf('.#.', ''),
      checkOf('#..', '+-'),
      checkOf('#..', '-+'),
    ];
    expect(new Set(checks).size).toBe(4);
  });

  it("of a mode's own things stays as recordings have it", () => {
    const playback = new Playback(stock, record(stock, { mode: 'portals' }, '..'));
    expect(playback.core.state().things?.food).toHaveLength(2);
    expect(resultOf(stock, playback.recording)).toMatchInlineSnapshot(`
      {
        "check": 3789281491,
        "score": 0,
        "status": "playing",
        "steps": 2,
      }
    `);
  });

  const made = record(stock, { size: SIZE }, '..');
  const refusal = (module: Game, more: object, result: object = { check: 0 }) =>
    outcomeOf(() =>
      checkRecording(module, { ...made, ...more, result: { ...made.result, ...result } }),
    );
  const by = (title: string, crc = 1) => ({ game: { title, identity: 'id', crc: hexOf(crc) } });

  it.each([
    [stock, {}, { check: 0 }, 'score 0 in 2'],
    [stock, {}, { score: 1 }, 'score 1 in 2'],
    [stock, {}, { steps: 3 }, 'score 0 in 3'],
    [edited, by('Snake', edited.crc), { check: 0 }, 'score 0 in 2'],
  ])(
    "that fails on the recording's own build blames the recording (%#)",
    (module, more, result, told) => {
      expect(refusal(module, more, result)).toContain(
        `UsageError: This recording (${told} steps) does not play out the same here.`,
      );
    },
  );

  const [REBUILT, OTHER] = [
    'this is a different build, which plays it otherwise',
    'this game does not play it the same',
  ];
  const renamed = { ...edited, description: { ...stock.description!, title: 'Mine' } };

  it.each([
    [edited, {}, `the stock Snake, and ${REBUILT}. Replay it without --game.`],
    [renamed, {}, `the stock Snake, and ${OTHER}. Replay it without --game.`],
    [renamed, by('Mine'), `the game "Mine" (CRC 00000001), and ${REBUILT}. Name the one`],
    [stock, by('Snake'), `the game "Snake" (CRC 00000001), and ${OTHER}. Name the one`],
  ])('that fails on another build names the one that made it (%#)', (module, more, words) => {
    expect(refusal(module, more)).toContain(`UsageError: This recording was made by ${words}`);
    expect(refusal(module, more, {})).toBeUndefined();
  });
});

describe('a playback', () => {
  /** The position, the steps and the wait, at the start and after each advance. */
  function course(playback: Playback, advances: number) {
    const now = () => `${playback.position} ${playback.core.summary().steps} ${playback.delayMs}`;
    return [now(), ...Array.from({ length: advances }, () => (playback.advance(), now()))];
  }

  it('goes a step at a time, at the pace of the moment, and rests at its end', () => {
    const playback = new Playback(stock, record(stock, { size: SIZE }, 'U.+PPL.Q'));
    expect(course(playback, 4)).toEqual(['0 0 200', '1 1 200', '2 2 170', '3 2 170', '3 2 170']);
    expect(playback.isOver).toBe(true);
  });

  it('seeks either way, and starts again only to go back', () => {
    const playback = new Playback(stock, record(stock, { size: SIZE }, 'U...'));
    const newGame = vi.spyOn(playback.core, 'newGame');
    const found = [2, 9, 1].map(
      (position) => (
        playback.seek(position),
        [playback.position, playback.core.summary().steps, newGame.mock.calls.length]
      ),
    );
    expect(found).toEqual([
      [2, 2, 0],
      [3, 3, 0],
      [1, 1, 1],
    ]);
  });

  it('waits as long as each dash did, but never longer than a step', () => {
    const recording = { ...record(stock, { mode: 'rainbow' }, 'U.LDR'), dashMs: [500, 20, 30] };
    expect(course(new Playback(stock, recording), 4)).toEqual([
      '0 0 100',
      '1 1 100',
      '2 2 20',
      '3 3 30',
      '4 4 100',
    ]);
  });

  it('takes only a direction for a dash, in a mode that dashes', () => {
    const dashesIn = (mode: string) =>
      [Move.None, Move.Up, Move.Left, Move.Step].filter((move) =>
        isDash(new Core(stock), { rules: { mode } } as never, move),
      );
    expect(['rainbow', 'classic'].map(dashesIn)).toEqual([[Move.Up, Move.Left], []]);
  });

  it("stops for a look at a new round's board, after a crash at the first step", () => {
    const playback = new Playback(stock, record(stock, { mode: 'quest', size: SIZE }, 'U...'));
    expect(course(playback, 3)).toEqual(['0 0 300', '1 0 800', '2 1 300', '3 2 300']);
  });
});
