// A game's log: in the browser's console, and under `snake dev` on the page and in its terminal.
import { LOG_PATH } from '../dev-messages.js';

const KEPT_LINES = 200;
const GATHER_MS = 50;

export const isDev = 'dev' in document.body.dataset;

const shown: string[] = [];
const unsent: string[] = [];
let isSending = false;

function add(lines: string[], line: string): void {
  if (lines.push(line) > KEPT_LINES) lines.shift();
}

/** One request at a time, so that lines keep their order. */
async function passOn(): Promise<void> {
  isSending = true;
  while (unsent.length) {
    await new Promise((resolve) => setTimeout(resolve, GATHER_MS));
    const pane = document.getElementById('log')!;
    Object.assign(pane, { textContent: shown.join('\n'), hidden: !shown.length });
    pane.scrollTop = pane.scrollHeight;
    await fetch(LOG_PATH, { method: 'POST', body: unsent.splice(0).join('\n') }).catch(() => {});
  }
  isSending = false;
}

export function tellTerminal(message: string): void {
  if (!isDev) return;
  add(unsent, message);
  if (!isSending) void passOn();
}

export function log(line: string): void {
  console.log(line);
  if (isDev) add(shown, line);
  tellTerminal(line);
}
