// Which view is shown.
import { batch, signal } from '@preact/signals';
import type { Playback } from '../../../../snake/recordings/playback.js';
import { remember } from '../address.js';
import { notice } from '../notices.js';
import { focusGame } from '../stage/stage.js';

export const VIEWS = ['handheld', 'window'] as const;
export type ViewName = (typeof VIEWS)[number];

export interface Replay {
  playback: Playback;
  fileName: string;
}

/** None until there is a game. */
export const view = signal<ViewName | undefined>(undefined);
/** It takes the place of the window's game. */
export const replay = signal<Replay | undefined>(undefined);

export function isView(name?: string): name is ViewName {
  return VIEWS.some((each) => each === name);
}

export function showView(name: ViewName): void {
  remember('view', name);
  batch(() => {
    notice.value = '';
    replay.value = undefined;
    view.value = name;
  });
  focusGame();
}

export function showReplay(next: Replay): void {
  showView('window');
  replay.value = next;
}
