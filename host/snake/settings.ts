// Reads a game's settings as people type them. The core judges what each mode allows.
import { MAX_SIDE } from '../../assembly/console/abi.js';
import { MAX_CELLS, MAX_STEP_MS, MIN_STEP_MS } from '../../assembly/snake/abi.js';
import { UsageError } from '../common/errors.js';
import { tidy } from '../common/typed.js';
import { quote } from '../common/visible.js';
import type { Size } from '../console/picture.js';

export const MAX_SEED = 0xffffffff;

export function parseSize(text: string): Size {
  const match = /^(\d+)(?:\s*(?:[x×*,]|by)\s*|\s+)(\d+)$/.exec(tidy(text));
  if (match) return { width: Number(match[1]), height: Number(match[2]) };
  throw new UsageError(
    `${quote(text)} is not a size. Give a width and a height, such as 20x15, with at most ${MAX_SIDE} cells a side and ${MAX_CELLS} in all.`,
  );
}

export function parseSeed(text: string): number {
  const digits = tidy(text);
  if (/^\d+$/.test(digits) && Number(digits) <= MAX_SEED) return Number(digits);
  throw new UsageError(`${quote(text)} is not a seed. Give a whole number from 0 to ${MAX_SEED}.`);
}

export function parseStepMs(text: string): number {
  const match = /^(\d+)\s*(?:ms)?$/.exec(tidy(text));
  if (match) return Number(match[1]);
  throw new UsageError(
    `${quote(text)} is not a step time. Give whole milliseconds, from ${MIN_STEP_MS} to ${MAX_STEP_MS}.`,
  );
}

export function parseMaxSteps(text: string): number {
  if (/^\d+$/.test(tidy(text))) return Number(tidy(text));
  throw new UsageError(`${quote(text)} is not a number of steps. Give a whole number, 0 or more.`);
}
