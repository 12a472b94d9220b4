// From a project's source to a game on the stage, or to what is wrong with it.
import { batch, signal } from '@preact/signals';
import { messageOf, objectionTo } from '../../../../common/errors.js';
import { Queue } from '../../../../common/queue.js';
import { checkPlayable } from '../../../../console/check.js';
import type { Problem } from '../../../../console/compiler/advice.js';
import { MAIN_FILE } from '../../../../console/compiler/sources.js';
import { describeRoom } from '../../../../console/fit.js';
import { type Game, openGame } from '../../../../console/game.js';
import { GameFault } from '../../../../console/machine.js';
import { clearLog } from '../log.js';
import { inPageWords } from '../notices.js';
import type { Work } from '../workshop/documents.js';
import { keepOwnGame } from '../workshop/own-game.js';
import { compileInWorker } from './compiler.js';

export interface Mark extends Problem {
  severity: 'error' | 'warning';
}

/** How the latest build went. Its marks are places in `work`. */
export interface Outcome {
  work: Work;
  marks: Mark[];
}

export const busy = signal<{ doing: string; share?: number } | undefined>(undefined);
export const outcome = signal<Outcome | undefined>(undefined);
/** The last good game, which plays on through a failed build. */
export const running = signal<{ work: Work; game: Game; room: string[] } | undefined>(undefined);

const builds = new Queue();
let latestWanted: Work | undefined;

export function markOf(error: unknown): Mark {
  const explained = error instanceof GameFault ? error.explanation : undefined;
  const message = explained?.text.split('\n')[0].replace(/^.*?:\d+:\d+: /, '') ?? messageOf(error);
  return { severity: 'error', place: explained?.place, message };
}

async function build(work: Work): Promise<{ game?: Game; room: string[]; marks: Mark[] }> {
  const sources = new Map([[MAIN_FILE, work.text]]);
  const show = (doing: string, share?: number): void => void (busy.value = { doing, share });
  const { wasm, places, errors, warnings } = await compileInWorker(sources, show);
  const marks = [
    ...errors.map((problem): Mark => ({ ...problem, severity: 'error' })),
    ...warnings.map((problem): Mark => ({ ...problem, severity: 'warning' })),
  ].map((mark) => ({
    ...mark,
    message: mark.message.replace(
      /, and files in its own folder.*/,
      '. On this page a game is one file.',
    ),
  }));
  if (!wasm) return { marks, room: [] };
  checkPlayable(wasm);
  const game = openGame(wasm, work.name, { sources, places });
  let room: string[] = [];
  const objection = objectionTo(() => (room = describeRoom(game)));
  if (objection) marks.push({ severity: 'warning', message: objection });
  return { game, room, marks };
}

async function runNow(work: Work): Promise<boolean> {
  if (work !== latestWanted) return false;
  const { game, room, marks } = await build(work).catch((error: unknown) => ({
    game: undefined,
    room: [],
    marks: [markOf(error)],
  }));
  if (work !== latestWanted) return false;
  batch(() => {
    busy.value = undefined;
    outcome.value = {
      work,
      marks: marks.map((mark) => ({ ...mark, message: inPageWords(mark.message) })),
    };
    if (!game) return;
    clearLog();
    keepOwnGame(work, game);
    running.value = { work, game, room };
  });
  return !!game;
}

/** Says whether its game has started. A later run takes the place of one that has not finished. */
export function run(work: Work): Promise<boolean> {
  const wanted = (latestWanted = { ...work });
  busy.value ??= { doing: 'Compiling' };
  return builds.run(() => runNow(wanted));
}
