import { systemClock } from '../../../common/clock.js';
import { UsageError } from '../../../common/errors.js';
import { visible } from '../../../common/visible.js';
import { Fingers } from '../../../hardware/emulator/fingers.js';
import { Handheld } from '../../../hardware/emulator/handheld.js';
import { RealTime } from '../../../hardware/emulator/real-time.js';
import { FlashFile } from '../../../node/emulation/flash-file.js';
import { Pty } from '../../../node/emulation/pty.js';
import { SerialBridge } from '../../../node/emulation/serial-bridge.js';
import { loadBoard } from '../../../node/load-board.js';
import { FATAL_SIGNALS } from '../../../node/process.js';
import { showEmulated } from '../../terminal/handheld/emulated.js';
import { emulatedLog } from '../../../hardware/emulator/log.js';
import { hasTerminal, nodeIo } from '../../terminal/node-io.js';
import { withSession } from '../../terminal/session.js';
import { imageFor } from '../../../node/handheld-image.js';
import { gameNamed } from '../load-game.js';
import { printLog, printMessage } from '../output.js';

export interface EmulateOptions {
  game?: string;
  board: string;
  flash?: string;
  headless?: boolean;
  pty?: string;
}

/** Returns a function to call after each turn. With no screen, lines tell what the Pico is doing. */
function announcer(handheld: Handheld, isReady: () => boolean, link?: string): () => void {
  let hasSaidReady = false;
  let lastState = handheld.state;
  return () => {
    if (!hasSaidReady && isReady()) {
      hasSaidReady = true;
      console.log(visible(`${handheld.board.name} is ready${link ? ` on ${link}` : ''}`));
    }
    if (handheld.state === 'boot drive' && lastState !== 'boot drive') {
      printMessage(
        'The Pico is in its boot drive, where it has no serial port. Start the emulator again to flash and run it.',
      );
    }
    lastState = handheld.state;
  };
}

export async function emulate(options: EmulateOptions): Promise<void> {
  const board = loadBoard(options.board);
  const game = await gameNamed(options.game);
  const image = imageFor(board, game);
  const file = options.flash === undefined ? undefined : new FlashFile(options.flash);
  if (!options.headless && !hasTerminal()) {
    throw new UsageError(
      'The emulator needs a terminal to draw on, and there is none here. Add --headless to run it unseen.',
    );
  }
  const handheld = new Handheld(board, file?.chip);
  handheld.install(image);
  file?.save();

  const ending = new AbortController();
  const stop = (): void => ending.abort();
  if (options.headless) for (const signal of FATAL_SIGNALS) process.on(signal, stop);
  const pty = options.pty === undefined ? undefined : await Pty.open(options.pty);
  const bridge = pty && new SerialBridge(handheld, pty, () => realTime.wake());
  const fingers = new Fingers(handheld);
  let hasBooted = false;
  const announce = announcer(handheld, () => hasBooted && (bridge?.isReady ?? true), options.pty);
  let log = printLog;
  const passOnLog = emulatedLog(handheld, (line) => log(line));
  const realTime: RealTime = new RealTime(handheld, systemClock, {
    beforeSlice: (ms) => fingers.pass(ms),
    afterTurn() {
      if (pty?.failure) throw pty.failure;
      bridge?.catchUp();
      file?.saveIfDue(systemClock.now());
      passOnLog();
      if (options.headless) announce();
    },
    isBusy: () => bridge?.isBusy ?? false,
  });
  const finish = (): void => {
    pty?.close();
    file?.save();
    file?.release();
  };
  const run = (): Promise<void> =>
    realTime.run(ending.signal).finally(() => {
      stop();
      finish();
    });
  fingers.powerCycle();
  fingers.afterwards(() => (hasBooted = true));
  // A crash elsewhere in the program ends it without unwinding `run`.
  process.once('exit', () => ending.signal.aborted || file?.save());

  if (options.headless) return run();
  await withSession(nodeIo(), (session) => {
    log = session.footer.log;
    session.beforeSignalExit(finish);
    const shown = showEmulated(session, handheld, game, fingers, ending.signal);
    return Promise.all([run(), shown.finally(stop)]);
  });
}
