import { loadBoard } from '../../boards/load.js';
import { Fingers } from '../../emulator/fingers.js';
import { FlashFile } from '../../emulator/flash-file.js';
import { Handheld } from '../../emulator/handheld.js';
import { RealTime } from '../../emulator/real-time.js';
import { UsageError } from '../../errors.js';
import { buildImage } from '../../image/image.js';
import { readGame } from '../../system/assets.js';
import { obtainFirmware } from '../../system/firmware.js';
import { showEmulated } from '../../terminal/leds/emulated.js';
import { hasTerminal, nodeIo, systemClock } from '../../terminal/node-io.js';
import { withSession } from '../../terminal/session.js';
import { visible } from '../../text/visible.js';

export interface EmulateOptions {
  board: string;
  flash?: string;
  headless?: boolean;
}

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

function announceReady({ board }: Handheld): void {
  console.log(`${visible(board.name)} is ready`);
}

export async function emulate(options: EmulateOptions): Promise<void> {
  const board = loadBoard(options.board);
  const file = options.flash === undefined ? undefined : new FlashFile(options.flash);
  if (!options.headless && !hasTerminal()) {
    throw new UsageError(
      'The emulator needs a terminal to draw on, and there is none here. Add --headless to run it unseen.',
    );
  }
  const handheld = new Handheld(board, file?.chip);
  handheld.install(buildImage({ firmware: obtainFirmware(), board, game: readGame() }));
  file?.save();

  const fingers = new Fingers(handheld);
  const realTime = new RealTime(handheld, systemClock, {
    beforeSlice: (ms) => fingers.pass(ms),
    afterTurn: () => file?.saveIfDue(systemClock.now()),
  });
  const ending = new AbortController();
  const stop = (): void => ending.abort();
  const run = (): Promise<void> =>
    realTime.run(ending.signal).finally(() => {
      stop();
      file?.save();
    });
  fingers.powerCycle();
  // A crash elsewhere in the program ends it without unwinding `run`.
  process.once('exit', () => ending.signal.aborted || file?.save());

  if (options.headless) {
    for (const signal of STOP_SIGNALS) process.on(signal, stop);
    fingers.afterwards(() => announceReady(handheld));
    return run();
  }
  await withSession(nodeIo(), (session) => {
    session.beforeSignalExit(() => file?.save());
    const shown = showEmulated(session, handheld, fingers, ending.signal);
    return Promise.all([run(), shown.finally(stop)]);
  });
}
