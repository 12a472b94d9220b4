// What the page has to tell, beside the problems of storage. Each lasts only as long as its cause.
import { signal } from '@preact/signals';
import { messageOf } from '../../../common/errors.js';

/** About the last thing that the user did. It goes at the next: another view, file, choice or game. */
export const notice = signal('');

/** Why the latest save under `snake dev` made no game. */
export const buildProblem = signal('');

/** Messages that the command shares name commands, and whoever uses the page may have none. */
const PAGE_WORDS: [RegExp, string][] = [
  [/Hold BOOTSEL, plug it in, and run `snake flash`/g, 'Give it a UF2 from the Build view'],
  [/Run `snake flash`/g, 'Give it a new UF2 from the Build view'],
  [/run `snake flash`/g, 'give it a new UF2 from the Build view'],
  [/`snake games --port`.*?makes room/g, 'Remove one in the Connect view'],
  [/`snake info`/g, 'The Connect view'],
  [/`snake push --builtin`/g, '“Play the flashed game”'],
  [/`snake scores --backup`/g, '“Back up”'],
  [/--json prints/g, '“Save board file” gives'],
  [/`snake new`/g, '“New”'],
  [/`snake boards NAME --json`/g, '“Save board file”'],
];

export function inPageWords(message: string): string {
  return PAGE_WORDS.reduce((text, [command, words]) => text.replace(command, words), message);
}

export function showError(error: unknown): void {
  notice.value = inPageWords(messageOf(error));
}
