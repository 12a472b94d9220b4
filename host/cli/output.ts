import type { Writable } from 'node:stream';

/** Waits while the reader is behind, so that output never piles up in memory. */
export async function printJson(value: unknown, output: Writable = process.stdout): Promise<void> {
  if (output.write(`${JSON.stringify(value)}\n`)) return;
  await new Promise((resolve) => output.once('drain', resolve));
}
