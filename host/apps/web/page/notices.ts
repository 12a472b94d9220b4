// What the page has to tell, beside the problems of storage. Each lasts only as long as its cause.
import { signal } from '@preact/signals';
import { messageOf } from '../../../common/errors.js';

/** About the last thing that the user did. It goes at the next: another view, file, choice or game. */
export const notice = signal('');

/** Why the latest save under `snake dev` made no game. */
export const buildProblem = signal('');

export function showError(error: unknown): void {
  notice.value = messageOf(error);
}
