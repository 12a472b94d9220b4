// Which view is shown. Those of the workshop are fetched when they are first wanted.
import { batch, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { Failure } from '../../../../common/errors.js';
import type { Playback } from '../../../../snake/recordings/playback.js';
import { remember } from '../address.js';
import { notice, showError } from '../notices.js';
import { cover, focusGame, SMALL_SCREEN } from '../stage/stage.js';

export interface WorkshopView {
  View(): JSX.Element;
  /** Called before it is shown, to take what a link carries. */
  prepare?(): Promise<void>;
  /** Says whether the file was of its kind. It throws if that is so but the file is bad. */
  openFile?(file: File): Promise<boolean>;
}

interface Facts {
  label: string;
  /** What its side is called, where that takes turns with the stage. */
  side: string;
  load?(): Promise<WorkshopView>;
}

export type ViewName = 'handheld' | 'window' | 'code' | 'levels' | 'build' | 'connect';

export const VIEWS: Record<ViewName, Facts> = {
  handheld: { label: 'Handheld', side: 'Options' },
  window: { label: 'Window', side: 'Options' },
  code: { label: 'Code', side: 'Edit', load: () => import('../code/code-view.js') },
  levels: { label: 'Levels', side: 'Draw', load: () => import('../levels/levels-view.js') },
  build: { label: 'Build', side: 'Parts', load: () => import('../build/build-view.js') },
  connect: { label: 'Connect', side: 'Options', load: () => import('../connect/connect-view.js') },
};

export interface Replay {
  playback: Playback;
  fileName: string;
}

/** None until there is a game. */
export const view = signal<ViewName | undefined>(undefined);
/** The view's own module, if it is one of the workshop's. */
export const workshop = signal<WorkshopView | undefined>(undefined);
/** The view that is on its way. */
export const awaited = signal<ViewName | undefined>(undefined);
/** It takes the place of the window's game. */
export const replay = signal<Replay | undefined>(undefined);

export function isView(name = ''): name is ViewName {
  return Object.hasOwn(VIEWS, name);
}

export async function loadView(name: ViewName): Promise<WorkshopView | undefined> {
  try {
    return await VIEWS[name].load?.();
  } catch {
    throw new Failure(
      `The ${VIEWS[name].label} view did not load. Check the connection and that the site is whole, and reload.`,
    );
  }
}

function show(name: ViewName, module?: WorkshopView): void {
  remember('view', name);
  batch(() => {
    notice.value = '';
    replay.value = awaited.value = undefined;
    workshop.value = module;
    view.value = name;
  });
  if (module && SMALL_SCREEN.matches) cover();
  else focusGame();
}

/** A view for playing is shown at once. */
export async function showView(name: ViewName): Promise<void> {
  if (!VIEWS[name].load) return show(name);
  awaited.value = name;
  try {
    const module = await loadView(name);
    const problem = await module?.prepare?.().catch((error: unknown) => error);
    if (awaited.value === name) show(name, module);
    if (problem) showError(problem);
  } catch (error) {
    if (!view.value) show('handheld');
    awaited.value = undefined;
    showError(error);
  }
}

export function showReplay(next: Replay): void {
  show('window');
  replay.value = next;
}
