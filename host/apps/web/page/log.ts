// A game's log: in the browser's console, on the page, and under `snake dev` in its terminal.
import { signal } from '@preact/signals';

const KEPT_LINES = 200;
const GATHER_MS = 50;

export const isDev = 'dev' in document.body.dataset;

/** The latest lines. A game may log thousands a second, so they come in batches. */
export const logLines = signal<readonly string[]>([]);

const unshown: string[] = [];
const unsent: string[] = [];
let terminal: ((line: string) => void) | undefined;
let isGathering = false;

function passOn(): void {
  isGathering = false;
  for (const line of unsent.splice(0)) terminal?.(line);
  if (unshown.length) logLines.value = [...logLines.value, ...unshown.splice(0)].slice(-KEPT_LINES);
}

function gather(lines: string[], line: string): void {
  if (lines.push(line) > KEPT_LINES) lines.shift();
  if (!isGathering) setTimeout(passOn, GATHER_MS);
  isGathering = true;
}

export function connectTerminal(send: (line: string) => void): void {
  terminal = send;
}

export function tellTerminal(message: string): void {
  if (terminal) gather(unsent, message);
}

export function log(line: string): void {
  console.log(line);
  gather(unshown, line);
  tellTerminal(line);
}

export function clearLog(): void {
  unshown.length = 0;
  logLines.value = [];
}
