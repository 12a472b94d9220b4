// What a command prints: results, messages and its failure.
import { CommanderError } from 'commander';
import type { Writable } from 'node:stream';
import { Failure, messageOf, UsageError } from '../../common/errors.js';
import { visibleLines } from '../../common/visible.js';
import { wrapMessage } from '../../common/wrap-message.js';

/** For standard error, broken at words where that is a terminal. */
export function printMessage(message: string): void {
  process.stderr.write(`${wrapMessage(message, process.stderr.columns)}\n`);
}

const MAX_WAITING_LOG_BYTES = 16 * 1024 * 1024;

/** A line of a game's log, as it is. A reader that falls far behind loses lines. */
export function printLog(line: string): void {
  if (process.stderr.writableLength < MAX_WAITING_LOG_BYTES) process.stderr.write(`${line}\n`);
}

/** Waits while the reader is behind, so that output never piles up in memory. */
export async function printJson(value: unknown, output: Writable = process.stdout): Promise<void> {
  if (output.write(`${JSON.stringify(value)}\n`)) return;
  await new Promise((resolve) => output.once('drain', resolve));
}

/** Tells the user what went wrong, and returns the exit status. */
export function reportFailure(error: unknown): number {
  // Commander has already printed its own message, the help or the version.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;

  const advice = error instanceof Failure ? '' : '\nTry again, and report it if it comes back.';
  // The system's own messages repeat paths as they were typed.
  printMessage(`error: ${visibleLines(messageOf(error))}${advice}`);
  return error instanceof UsageError ? 2 : 1;
}
