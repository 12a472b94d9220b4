// Reads and writes the files that a user names.
import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  fstatSync,
  openSync,
  readSync,
  realpathSync,
  statSync,
  unlinkSync,
  writeSync,
} from 'node:fs';
import { codeOf, Failure, messageOf, UsageError } from '../common/errors.js';
import { quotePath, visible } from '../common/visible.js';
import { blockFor } from './process.js';
import { draftOf, replaceFile } from './replace-file.js';

/** These cannot be opened by name on Windows, or when they are sockets. */
const STANDARD_STREAMS = new Map([
  ['/dev/stdin', 0],
  ['/dev/stdout', 1],
  ['/dev/stderr', 2],
]);
const RETRY_MS = 5;
const READER_PATIENCE_MS = 3000;

const PATH_PROBLEMS: Record<string, string> = {
  EISDIR: 'it is a folder. Name a file.',
  ENOTDIR: 'part of its path is a file, not a folder. Check the path.',
  ENAMETOOLONG: 'the name is too long. Check the path.',
  ELOOP: 'its links go round in a circle. Check the path.',
  EACCES: 'permission was denied. Change its permissions or choose another file.',
  EPERM: 'permission was denied. Change its permissions or choose another file.',
  ENXIO: 'it is a pipe that nothing reads. Start its reader first, or name a file.',
  EROFS: 'the disk is read-only. Choose another folder.',
};

/** A pipe or terminal may be in non-blocking mode, where "not yet" is an error. */
function patiently(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if (codeOf(error) === 'EOF') return 0;
      if (codeOf(error) !== 'EAGAIN') throw error;
      blockFor(RETRY_MS);
    }
  }
}

function readUpTo(path: string, limit: number): Uint8Array<ArrayBuffer> {
  const stream = STANDARD_STREAMS.get(path);
  const file = stream ?? openSync(path, 'r');
  try {
    const bytes = new Uint8Array(limit);
    let length = 0;
    while (length < limit) {
      const count = patiently(() => readSync(file, bytes, length, limit - length, null));
      if (count === 0) break;
      length += count;
    }
    return bytes.slice(0, length);
  } finally {
    if (stream === undefined) closeSync(file);
  }
}

/** A quota and a limit on the size of files count too. */
export function isOutOfRoom(error: unknown): boolean {
  return ['ENOSPC', 'EDQUOT', 'EFBIG'].includes(codeOf(error) ?? '');
}

function explain(error: unknown, attempt: string, whenMissing: string): Failure {
  const code = codeOf(error) ?? '';
  const problem = code === 'ENOENT' ? whenMissing : PATH_PROBLEMS[code];
  if (problem) return new UsageError(`${attempt}: ${problem}`);
  if (isOutOfRoom(error)) {
    return new Failure(`${attempt}: the disk is full. Free some space or choose another disk.`);
  }
  return new Failure(`${attempt}: ${visible(messageOf(error))}. Check the path and the disk.`);
}

/** `what` is a noun for messages, such as "board file". */
export function readUserFile(
  path: string,
  what: string,
  maxBytes: number,
): Uint8Array<ArrayBuffer> {
  const attempt = `Cannot read the ${what} ${quotePath(path)}`;
  let bytes;
  try {
    bytes = readUpTo(path, maxBytes + 1);
  } catch (error) {
    throw explain(error, attempt, 'there is no such file. Check the path.');
  }
  if (bytes.length <= maxBytes) return bytes;
  throw new UsageError(
    `${attempt}: it is too large, at over ${maxBytes} bytes. Check that it is the right file.`,
  );
}

function writeToStream(stream: number, bytes: Uint8Array): void {
  for (let done = 0; done < bytes.length;) done += patiently(() => writeSync(stream, bytes, done));
}

/** Node takes a short write to a redirected stream for success, so a full disk would pass unseen. */
export function insistOnWholeWrites(stream: NodeJS.WriteStream & { fd: number }): void {
  if (!fstatSync(stream.fd).isFile()) return;
  stream._write = (bytes: Uint8Array, _encoding, done): void => {
    try {
      writeToStream(stream.fd, bytes);
    } catch (error) {
      return done(explain(error, 'Cannot write the output', 'its file is gone.'));
    }
    done();
  };
}

/** An ordinary open would wait for a pipe's reader for ever, and deaf to signals. */
function openInPlace(path: string): number {
  const giveUpAt = performance.now() + READER_PATIENCE_MS;
  for (;;) {
    try {
      return openSync(path, constants.O_WRONLY | constants.O_NONBLOCK);
    } catch (error) {
      if (codeOf(error) !== 'ENXIO' || performance.now() > giveUpAt) throw error;
      blockFor(RETRY_MS);
    }
  }
}

function writeInPlace(path: string, bytes: Uint8Array): void {
  const file = openInPlace(path);
  try {
    writeToStream(file, bytes);
  } finally {
    closeSync(file);
  }
}

/** A file is replaced whole or not at all. A device or pipe is written in place. */
export function writeUserFile(path: string, bytes: Uint8Array): void {
  try {
    const stream = STANDARD_STREAMS.get(path);
    if (stream !== undefined) writeToStream(stream, bytes);
    else if (path === '' || statSync(path, { throwIfNoEntry: false })?.isFile() === false) {
      writeInPlace(path, bytes);
    } else replaceFile(path, bytes);
  } catch (error) {
    if (codeOf(error) === 'EPIPE') throw error;
    throw explainWrite(error, path);
  }
}

export function explainWrite(error: unknown, path: string): Failure {
  const attempt = `Cannot write ${quotePath(path)}`;
  return explain(error, attempt, 'its folder does not exist. Create it or choose another.');
}

/** Refuses now what `writeUserFile` would refuse later, and a path that would replace `input`. */
export function checkWritable(path: string, input?: string): void {
  if (STANDARD_STREAMS.has(path)) return;
  if (path === '') throw new UsageError('The name of the file to write is empty. Name a file.');
  let replacesInput;
  try {
    const found = statSync(path, { throwIfNoEntry: false });
    if (found?.isDirectory()) closeSync(openSync(path, 'r+'));
    if (found) accessSync(path, constants.W_OK);
    if (found && !found.isFile()) return;
    const target = found ? realpathSync(path) : path;
    replacesInput = input !== undefined && existsSync(input) && realpathSync(input) === target;
    const probe = draftOf(target);
    closeSync(openSync(probe, 'wx'));
    unlinkSync(probe);
  } catch (error) {
    throw explainWrite(error, path);
  }
  if (replacesInput)
    throw new UsageError(
      `Cannot write ${quotePath(path)}: it is also being read. Choose another name.`,
    );
}
