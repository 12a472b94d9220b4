// Rebuilds a user's game whenever one of its files is saved, and hands it to a stage.
import { accessSync, constants } from 'node:fs';
import { dirname, resolve, sep } from 'node:path';
import { objectionTo } from '../../common/errors.js';
import type { Origin } from '../../console/compiler/places.js';
import type { Game } from '../../console/game.js';
import { type Built, readSources } from '../compiling/build-source.js';
import { WarmCompiler } from '../compiling/warm-compiler.js';
import { findGame, sourceFileOf } from '../find-game.js';
import { DevLoop } from './dev-loop.js';
import { watchSources } from './watch-sources.js';

/** Where the game plays, and its maker is told how the builds go. */
export interface Stage {
  start(game: Game, origin?: Origin): Promise<void>;
  say(line: string): void;
  warn(message: string): void;
  /** The last good game plays on. */
  fail(message: string): void;
}

/** Those that are missing too, since their coming is a save. */
function filesOf(source: string): string[] {
  const files = [source];
  // The build will meet the same objection, and report it.
  objectionTo(() => readSources(source, (path) => files.push(path)));
  return files.map((file) => resolve(file));
}

/** From the folder above, where it can be read, so that the game's own may be replaced. */
function watchFiles(files: string[], onSave: () => void, warn: Stage['warn']): () => void {
  let root = dirname(files[0]);
  try {
    accessSync(dirname(root), constants.R_OK);
    root = dirname(root);
  } catch {
    // The game's own folder will do.
  }
  const enters = (path: string): boolean => files.some((file) => file.startsWith(path + sep));
  return watchSources(root, { enters, matters: (path) => files.includes(path) }, onSave, warn);
}

/** Returns a function that stops it. */
export function followGame(name: string, stage: Stage): () => Promise<void> {
  const source = sourceFileOf(name);
  const compiler = new WarmCompiler();
  let unwatch: (() => void) | undefined;
  let built: Built | undefined;
  let isStopped = false;
  const loop: DevLoop<Game> = new DevLoop({
    async build() {
      if (isStopped) throw new Error('Stopped.');
      const earlier = unwatch;
      const files = source ? filesOf(source) : [resolve(name)];
      unwatch = watchFiles(
        files,
        () => void loop.saved(),
        (message) => stage.warn(message),
      );
      earlier?.();
      stage.say(source ? 'Compiling…' : 'Loading…');
      return findGame(name, { compile: compiler.compile, onBuilt: (latest) => (built = latest) });
    },
    async start(game) {
      if (isStopped) return;
      await stage.start(game, built?.origin);
      built?.warnings.forEach((warning) => stage.warn(`warning: ${warning}`));
      if (built) compiler.warmUp(built.origin.sources);
    },
    say: (line) => isStopped || stage.say(line),
    fail: (message) => isStopped || stage.fail(message),
  });
  void loop.saved();
  return () => {
    isStopped = true;
    unwatch?.();
    return compiler.close();
  };
}
