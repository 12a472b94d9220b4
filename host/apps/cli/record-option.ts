// `--record`, for every way that a command can end.
import { FATAL_SIGNALS } from '../../node/process.js';
import { type Destination, RecordingFiles } from '../../node/storage/recording-files.js';
import type { Core } from '../../snake/core.js';
import type { Playable } from '../../snake/runner.js';
import { nodeIo } from '../terminal/node-io.js';

/** Signals are left to the caller, who may have a terminal to give back first. */
export function startRecording(core: Core, destination: Destination): RecordingFiles {
  const files = new RecordingFiles(core.game, core, destination);
  // A closed pipe or a crash ends the process without unwinding.
  process.once('exit', () => {
    files.finish();
    if (files.hasFailed) process.exitCode ||= 1;
  });
  return files;
}

/** Records what `game` is given. A game elsewhere is followed on `core`, which plays the same. */
export function recordedGame(game: Playable, core: Core, destination: Destination): Playable {
  let files: RecordingFiles | undefined;
  return {
    async newGame(setup): Promise<void> {
      if (game !== core) await game.newGame(setup);
      core.newGame(setup);
      files = startRecording(core, destination);
      files.observe();
      for (const signal of FATAL_SIGNALS) {
        process.once(signal, () => {
          files?.finish();
          nodeIo().job.die(signal);
        });
      }
    },
    async move(move): Promise<void> {
      if (game !== core) await game.move(move);
      core.move(move);
      files?.observe();
    },
    state: () => game.state(),
    summary: () => core.summary(),
  };
}
