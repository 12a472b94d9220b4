import type { Writable } from 'node:stream';
import { wrapMessage } from '../../common/wrap-message.js';

/** For standard error, broken at words where that is a terminal. */
export function printMessage(message: string): void {
  process.stderr.write(`${wrapMessage(message, process.stderr.columns)}\n`);
}

/** Waits while the reader is behind, so that output never piles up in memory. */
export async function printJson(value: unknown, output: Writable = process.stdout): Promise<void> {
  if (output.write(`${JSON.stringify(value)}\n`)) return;
  await new Promise((resolve) => output.once('drain', resolve));
}
