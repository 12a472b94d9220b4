#!/usr/bin/env node
import { codeOf } from '../../common/errors.js';
import { insistOnWholeWrites } from '../../node/user-files.js';
import { reportFailure } from './output.js';
import { runProgram } from './program.js';

function crash(error: unknown): never {
  process.exit(reportFailure(error));
}

insistOnWholeWrites(process.stdout);
process.on('uncaughtException', crash);
// A reader that has seen enough, such as `head`, is not a failure.
process.stdout.on('error', (error) => {
  if (codeOf(error) === 'EPIPE') process.exit(0);
  // EIO is a terminal that has hung up, and the signal for that ends the process in good order.
  if (codeOf(error) !== 'EIO' || !process.stdout.isTTY) crash(error);
});

runProgram(process.argv.slice(2)).catch((error: unknown) => {
  process.exitCode = reportFailure(error);
});
