// A board's save and a game's recordings, as files.
import * as fs from 'node:fs';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { Pilot, Report, Stage } from '../../assembly/snake/abi.js';
import { loadGame } from '../../host/node/assets.js';
import { BoardSave } from '../../host/node/storage/board-save.js';
import { RecordingFiles } from '../../host/node/storage/recording-files.js';
import { MAX_MOVES } from '../../host/snake/recordings/recording.js';

// Its recording is no more than the last count of moves that it saw.
vi.mock('../../host/snake/recordings/recorder.js', () => ({
  Recorder: class {
    score = -1;
    constructor(
      _: unknown,
      private readonly core: { report(): number[] },
    ) {}
    observe = () => (this.score = this.core.report()[Report.MoveCount]);
    recording = () => ({ result: { score: this.score } });
  },
}));
vi.mock('../../host/snake/recordings/recording.js', () => ({
  MAX_MOVES: 100,
  formatRecording: () => 'a game',
}));
vi.mock('../../host/snake/levels/names.js', () => ({ levelTitle: () => undefined }));

let told: string[];
const tell = (message: string) => void told.push(message);

beforeEach(() => {
  process.chdir(process.env.SNAKE_HOME!);
  told = [];
});
afterEach(() => void vi.useRealTimers());

describe("a board's save", () => {
  const open = (name = 'b', folder = '.') => new BoardSave(folder, name, tell);
  const kept = () => fs.readFileSync('board-b.save')[0];
  const keepMany = (save: BoardSave) => {
    for (let count = 1; count <= 20; count++) save.keep(Uint8Array.of(count));
  };

  it('has a file of its own, whatever the board is called', () => {
    const paths = ['mine-2', 'Mine', 'MINE', '../a', 'x'.repeat(49)].map((name) => open(name).path);
    expect(paths.map((path) => path.replace(/\.[\da-f]{8}\./, '.#.'))).toEqual([
      'board-mine-2.save',
      'board-_ine.#.save',
      'board-_.#.save',
      'board-_a.#.save',
      `board-${'x'.repeat(48)}.#.save`,
    ]);
    expect(open('A').path).not.toBe(open('B').path);
  });

  it('is set aside if the game refuses it, and a new one is kept', () => {
    fs.writeFileSync('board-b.save', 'old');
    const save = open();
    save.restoreInto({ restore: () => false });
    save.keep(Uint8Array.of(1));
    expect([kept(), told]).toEqual([
      1,
      [expect.stringMatching(/starts afresh.* board-b\.save\.damaged-1\.$/)],
    ]);
  });

  it('is gathered, written as it is let go or the process ends, and at once after that', () => {
    vi.useFakeTimers();
    const save = open();
    const release = save.claim();
    expect(process.listeners('exit')[0]).toBe(release);
    keepMany(save);
    expect([kept(), vi.getTimerCount()]).toEqual([8, 1]);
    release();
    expect([kept(), vi.getTimerCount(), fs.readdirSync('.')]).toEqual([20, 0, ['board-b.save']]);
    expect(process.listeners('exit')).not.toContain(release);
    save.keep(Uint8Array.of(21));
    expect(kept()).toBe(21);
  });

  it('is not written if it could not be claimed', () => {
    fs.mkdirSync('board-b.save.in-use');
    const save = open();
    const release = save.claim();
    save.keep(Uint8Array.of(1));
    release();
    expect([fs.existsSync(save.path), told]).toEqual([
      false,
      [expect.stringMatching(/^Cannot keep this board's save/)],
    ]);
  });

  it('that cannot be written is complained of once', () => {
    fs.writeFileSync('file', '');
    const save = open('b', 'file');
    for (const byte of [1, 2]) save.keep(Uint8Array.of(byte));
    expect(told).toHaveLength(1);
  });
});

describe('recordings', () => {
  const MOMENTS: Record<string, object> = {
    r: { stage: Stage.Ready },
    p: {},
    e: { status: 'wall' },
    d: { pilot: Pilot.Demo },
  };

  /** Each moment is ready, playing, ended or a demo, and then its count of moves. */
  function record(moments: string, path = 'a.json') {
    let [now, count] = [{}, 0];
    const core = {
      summary: () => ({ status: 'playing', ...now }),
      report: () => ({ [Report.MoveCount]: count }),
    };
    const files = new RecordingFiles(loadGame(), core as never, { path, tell });
    for (const moment of moments.split(' ')) {
      [now, count] = [MOMENTS[moment[0]], Number(moment.slice(1))];
      if (now) files.observe();
      else files.finish();
    }
    return files;
  }
  const recorded = (score: number, name = 'a.json') =>
    `Recorded the game (score ${score}) in "${name}".`;
  const NOTHING = 'Nothing was recorded, because no new game was started.';

  it.each([
    ['a game as it ends', 'r0 p1 e2', [recorded(2)]],
    ['an ended game once', 'r0 e2 e2 finish', [recorded(2)]],
    ['a game that is left', 'r0 p1 finish finish r0 e5', [recorded(1)]],
    ['a first game that was never begun', 'r0 finish', [recorded(0)]],
    ['no further game that was never begun', 'r0 e1 r0 r0 finish', [recorded(1)]],
    ['a further game that was', 'r0 e1 r0 p3 finish', [recorded(1), recorded(3, 'a-2.json')]],
    ['a game that gives way to another', 'r0 p1 r0 e2', [recorded(1), recorded(2, 'a-2.json')]],
    ['a game whose speed was set before its first step', 'r0 r1 e2', [recorded(2)]],
    ['a game that gives way to the demo', 'r0 p1 d0 d7', [recorded(1)]],
    ['no board that was left for the demo', 'r0 d0 e7 finish finish', [NOTHING]],
    ['no game that was resumed from a save', 'p0 p4 e5 finish', [NOTHING]],
    ['the longest game whole', `r0 e${MAX_MOVES}`, [recorded(100)]],
    [
      'the start of a longer one',
      'r0 e101',
      ['Recorded the first 100 moves of the game (score 101) in "a.json".'],
    ],
  ])('hold %s', (_, moments, messages) => {
    expect([record(moments).hasFailed, told]).toEqual([false, messages]);
    expect(fs.readdirSync('.')).toHaveLength(messages.filter((one) => one !== NOTHING).length);
  });

  it('tell of a file that cannot be written, and number no name that is not a file', () => {
    fs.mkdirSync('folder');
    expect(record('r0 e1 r0 e2', 'folder').hasFailed).toBe(true);
    expect(told).toEqual(
      Array(2).fill('error: Cannot write "folder": it is a folder. Name a file.'),
    );
  });
});
