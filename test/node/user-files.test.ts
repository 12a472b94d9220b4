// Reading, replacing and locking files, on a disk that fails as a test tells it to.
import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { uptime } from 'node:os';
import lockfile from 'proper-lockfile';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { claim, withLock } from '../../host/node/lock.js';
import { blockFor } from '../../host/node/process.js';
import { draftOf, replaceFile } from '../../host/node/replace-file.js';
import {
  checkWritable,
  explainWrite,
  insistOnWholeWrites,
  readUserFile,
  writeUserFile,
} from '../../host/node/user-files.js';
import { failingWith, systemError, thrownBy } from './system-errors.js';

vi.mock('node:fs', { spy: true });
vi.mock('node:os', { spy: true });
vi.mock('../../host/node/process.js');

const BYTES = Buffer.from('abcde');
const text = (path: string) => fs.readFileSync(path, 'utf8');
const opened = () =>
  vi
    .mocked(fs.openSync)
    .mock.results.flatMap(({ type, value }) => (type === 'return' ? [value] : []));
const closed = () => vi.mocked(fs.closeSync).mock.calls.flat();

beforeEach(() => {
  process.chdir(process.env.SNAKE_HOME!);
  vi.resetAllMocks();
  vi.useFakeTimers({ toFake: ['performance', 'Date'] });
  vi.mocked(blockFor).mockImplementation((ms) => void vi.advanceTimersByTime(ms));
});
afterEach(() => {
  expect(closed()).toEqual(opened());
  vi.useRealTimers();
  vi.restoreAllMocks();
});

describe('reading', () => {
  it('takes a file up to its limit, and says what is wrong with any other', () => {
    fs.writeFileSync('a', BYTES);
    expect(readUserFile('a', 'level', 5)).toEqual(Uint8Array.from(BYTES));
    expect(
      [
        ['a', 4],
        ['b', 5],
        ['a/b', 5],
      ].map(([path, most]) => thrownBy(() => readUserFile(path as string, 'level', +most))),
    ).toEqual([
      'UsageError: Cannot read the level "a": it is too large, at over 4 bytes. Check that it is the right file.',
      'UsageError: Cannot read the level "b": there is no such file. Check the path.',
      'UsageError: Cannot read the level "a/b": part of its path is a file, not a folder. Check the path.',
    ]);
  });

  it('waits for a slow standard input, and leaves it open', () => {
    const giving = (byte: number) =>
      ((_: number, bytes: Uint8Array, at: number) => ((bytes[at] = byte), 1)) as never;
    vi.mocked(fs.readSync)
      .mockImplementationOnce(giving(7))
      .mockImplementationOnce(failingWith('EAGAIN'))
      .mockImplementationOnce(giving(8))
      .mockImplementationOnce(failingWith('EOF'));
    expect([...readUserFile('/dev/stdin', 'level', 9)]).toEqual([7, 8]);
    expect(
      vi.mocked(fs.readSync).mock.calls.map((call: unknown[]) => [call[0], call[3]].join()),
    ).toEqual(['0,10', '0,9', '0,9', '0,8']);
    expect(performance.now()).toBe(5);
  });

  it('stops reading an endless input', () => {
    vi.mocked(fs.readSync).mockReturnValue(1);
    expect(() => readUserFile('/dev/stdin', 'level', 3)).toThrow('too large');
    expect(fs.readSync).toHaveBeenCalledTimes(4);
  });
});

describe('writing', () => {
  it.each([
    ['ENOENT', 'UsageError', 'its folder does not exist'],
    ['EROFS', 'UsageError', 'the disk is read-only'],
    ['EDQUOT', 'Failure', 'the disk is full'],
    ['EIO', 'Failure', 'EIO: no'],
  ])('explains %s', (code, kind, words) => {
    const error = explainWrite(systemError(code), 'a');
    expect([error.constructor.name, error.message.split('. ')[0]]).toEqual([
      kind,
      `Cannot write "a": ${words}`,
    ]);
  });

  it('goes on after a short write to a stream, and lets a closed pipe through unexplained', () => {
    vi.mocked(fs.writeSync)
      .mockReturnValueOnce(2)
      .mockReturnValueOnce(3)
      .mockImplementationOnce(failingWith('EPIPE'));
    writeUserFile('/dev/stderr', BYTES);
    expect(vi.mocked(fs.writeSync).mock.calls).toEqual([
      [2, BYTES, 0],
      [2, BYTES, 2],
    ]);
    expect(thrownBy(() => writeUserFile('/dev/stdout', BYTES))).toBe('Error: EPIPE: no');
  });

  it('gives a pipe three seconds to find a reader, and writes it in place', () => {
    execFileSync('mkfifo', ['pipe']);
    expect(() => writeUserFile('pipe', BYTES)).toThrow('a pipe that nothing reads');
    expect(performance.now()).toBe(3005);
    const reader = fs.openSync('pipe', fs.constants.O_RDONLY | fs.constants.O_NONBLOCK);
    vi.mocked(fs.openSync).mockClear();
    checkWritable('pipe', 'pipe');
    writeUserFile('pipe', BYTES);
    expect(fs.readFileSync(reader, 'utf8')).toBe('abcde');
    expect(closed()).toEqual(opened());
    fs.closeSync(reader);
    vi.clearAllMocks();
  });

  it.each([
    ['', 'its folder does not exist'],
    ['.', 'it is a folder'],
  ])('refuses %j at once', (path, reason) => {
    expect(() => writeUserFile(path, BYTES)).toThrow(reason);
    expect([performance.now(), fs.readdirSync('.'), vi.mocked(fs.renameSync).mock.calls]).toEqual([
      0,
      [],
      [],
    ]);
  });

  it('reports a failure of output that goes to a file, and leaves other output alone', () => {
    const [file, folder] = [fs.openSync('out', 'w'), fs.openSync('.', 'r')].map(
      (fd) => ({ fd }) as typeof process.stdout,
    );
    [file, folder].forEach(insistOnWholeWrites);
    const done = vi.fn();
    file._write(BYTES, 'utf8', done);
    vi.mocked(fs.writeSync).mockImplementationOnce(failingWith('ENOSPC'));
    file._write(BYTES, 'utf8', done);
    expect([text('out'), folder._write]).toEqual(['abcde', undefined]);
    expect(done.mock.calls.map(String)).toEqual([
      '',
      expect.stringMatching(/Cannot write the output: the disk is full/),
    ]);
    for (const { fd } of [file, folder]) fs.closeSync(fd);
  });
});

describe('a check before writing', () => {
  beforeEach(() => {
    fs.writeFileSync('in', '');
    fs.symlinkSync('in', 'link');
  });

  it.each([['new'], ['in'], ['new', 'in'], ['in', 'missing'], ['/dev/stdout', '/dev/stdout']])(
    'passes %s, and leaves nothing behind',
    (...paths) => {
      checkWritable(paths[0], paths[1]);
      expect(fs.readdirSync('.')).toEqual(['in', 'link']);
    },
  );

  it.each([
    ['', 'is empty'],
    ['.', 'it is a folder'],
    ['no/a', 'its folder does not exist'],
    ['link', 'it is also being read'],
  ])('refuses %j', (path, reason) => expect(() => checkWritable(path, 'in')).toThrow(reason));

  it('refuses a file that may not be written, but does not look at a standard stream', () => {
    vi.mocked(fs.accessSync).mockImplementation(failingWith('EACCES'));
    expect(() => checkWritable('in')).toThrow('permission was denied');
    checkWritable('/dev/stdout');
  });
});

describe('replacing a file', () => {
  beforeEach(() => fs.writeFileSync('a', 'old'));

  it('keeps its owner, and reaches the disk before it takes its name', () => {
    const { uid, gid } = fs.statSync('a');
    fs.writeFileSync(draftOf('a'), 'left by a crash');
    replaceFile('a', 'new');
    expect([text('a'), fs.readdirSync('.')]).toEqual(['new', ['a']]);
    expect(fs.fchownSync).toHaveBeenCalledWith(expect.any(Number), uid, gid);
    expect(fs.fsyncSync).toHaveBeenCalledBefore(vi.mocked(fs.renameSync));
  });

  it('does without permissions on a disk that has none', () => {
    vi.mocked(fs.fchmodSync).mockImplementation(failingWith('EPERM'));
    replaceFile('a', 'new');
    expect(text('a')).toBe('new');
  });

  it('leaves only the old file if it fails', () => {
    vi.mocked(fs.fsyncSync).mockImplementation(failingWith('EIO'));
    expect(() => replaceFile('a', 'new')).toThrow('EIO');
    expect([text('a'), fs.readdirSync('.')]).toEqual(['old', ['a']]);
  });
});

describe('a lock', () => {
  it('is waited for asleep, not in a busy loop', async () => {
    const wait = vi.spyOn(Atomics, 'wait').mockReturnValue('timed-out');
    const real = await vi.importActual<{ blockFor: typeof blockFor }>('../../host/node/process.js');
    real.blockFor(10);
    expect(wait.mock.calls).toEqual([[Int32Array.of(0), 0, 0, 10]]);
  });

  it('is held during the change, in a folder made for it, and let go after a failure', () => {
    expect(withLock('new/a', () => fs.readdirSync('new'))).toEqual(['a.lock']);
    expect(() => withLock('new/a', failingWith('EIO'))).toThrow('EIO');
    expect(fs.readdirSync('new')).toEqual([]);
  });

  it.each([
    [0, 5010],
    [2000, 7010],
    [2100, 5010],
  ])('dated %i ms ahead is taken over after %i ms', (aheadMs, ms) => {
    vi.setSystemTime(1e12);
    fs.mkdirSync('a.lock');
    fs.utimesSync('a.lock', new Date(1e12 + aheadMs), new Date(1e12 + aheadMs));
    expect(withLock('a', () => performance.now())).toBe(ms);
  });

  it.each([
    ['ELOCKED', 15_010],
    ['EACCES', 0],
  ])('that fails with %s is given up after %i ms', (code, ms) => {
    vi.spyOn(lockfile, 'lockSync').mockImplementation(failingWith(code));
    expect(() => withLock('a', () => {})).toThrow(code);
    expect(performance.now()).toBe(ms);
  });
});

describe('a claim', () => {
  const refusal = (pid: number) => new Error(`Held by ${pid}`);
  const alive = () => true as const;

  it('names this process and when the computer started, until it is let go or the process ends', () => {
    const before = process.listeners('exit');
    const release = claim('a', refusal);
    const [pid, boot] = text('a.in-use').split(' ').map(Number);
    expect([pid, Math.abs(boot + uptime() - Date.now() / 1000) < 100]).toEqual([process.pid, true]);
    expect(process.listeners('exit')).toContain(release);
    release();
    expect([fs.readdirSync('.'), process.listeners('exit').includes(release)]).toEqual([[], false]);
    expect(process.listeners('exit')).toEqual(expect.arrayContaining(before));
    release();
  });

  it.each([
    ['a live process', 77, 119, alive, 'Error: Held by 77'],
    ["another user's process", 77, 0, failingWith('EPERM'), 'Error: Held by 77'],
    ['a process that has died', 77, 0, failingWith('ESRCH'), undefined],
    ['an earlier start of the computer', 77, -120, alive, undefined],
    ['this process', process.pid, 0, alive, undefined],
    ['a group of processes', -1, 0, alive, undefined],
  ])('that was made by %s', (_, pid, laterS, kill, outcome) => {
    vi.spyOn(process, 'kill').mockImplementation(kill);
    vi.mocked(uptime).mockReturnValue(1000);
    vi.setSystemTime(9_000_000);
    fs.writeFileSync('a.in-use', `${pid} ${8000 + laterS}\n`);
    expect(thrownBy(() => claim('a', refusal)())).toBe(outcome);
  });
});
