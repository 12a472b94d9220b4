import { CommanderError } from 'commander';
import { Failure, messageOf, UsageError } from '../../common/errors.js';
import { visibleLines } from '../../common/visible.js';
import { printMessage } from './output.js';

/** Tells the user what went wrong, and returns the exit status. */
export function reportFailure(error: unknown): number {
  // Commander has already printed its own message, the help or the version.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;

  const advice = error instanceof Failure ? '' : '\nTry again, and report it if it comes back.';
  // The system's own messages repeat paths as they were typed.
  printMessage(`error: ${visibleLines(messageOf(error))}${advice}`);
  return error instanceof UsageError ? 2 : 1;
}
