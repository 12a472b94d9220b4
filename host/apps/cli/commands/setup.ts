import { intro, outro } from '@clack/prompts';
import { UsageError } from '../../../common/errors.js';
import { quotePath } from '../../../common/visible.js';
import { Setup } from '../../../hardware/setup/setup.js';
import { obtainFirmware } from '../../../node/firmware.js';
import { FATAL_SIGNALS } from '../../../node/process.js';
import { checkWritable } from '../../../node/user-files.js';
import { BoardFile } from '../../setup/board-file.js';
import { terminalAsker as asker } from '../../setup/terminal-asker.js';
import { type Places, usbBench } from '../../setup/usb-bench.js';
import { imageFor } from '../../../node/handheld-image.js';
import { gameNamed } from '../load-game.js';
import { printMessage } from '../output.js';

export interface SetupOptions extends Places {
  game?: string;
  out?: string;
}

function tellWhatIsLeft({ unkept, leavesUnplayable }: Setup, { path }: BoardFile): void {
  if (unkept) {
    printMessage('No file was written. This board file has what was found so far:');
    process.stdout.write(unkept);
  }
  if (!leavesUnplayable) return;
  const flash = `\`snake flash --board ${path === undefined ? 'FILE' : quotePath(path)}\``;
  printMessage(
    `The handheld keeps its scores, but has no buttons until you run ${flash} or \`snake setup\`.`,
  );
}

export async function setup(options: SetupOptions): Promise<void> {
  if (options.out !== undefined) checkWritable(options.out);
  if (!process.stdin.isTTY || !process.stderr.isTTY) {
    throw new UsageError(
      'Setup asks questions, and there is no terminal to ask in. In a script, use `snake flash --board`.',
    );
  }
  const game = await gameNamed(options.game);
  // Before any question, in case it cannot be had.
  obtainFirmware();

  const file = new BoardFile(asker, options.out);
  const bench = usbBench(options, (board) => imageFor(board, game), asker.tell);
  const session = new Setup(asker, bench, (text) => file.keep(text));
  for (const signal of FATAL_SIGNALS) {
    process.once(signal, () => {
      printMessage('\nSetup was stopped.');
      tellWhatIsLeft(session, file);
      process.kill(process.pid, signal);
    });
  }
  intro('Pocket Snake setup', { output: process.stderr });
  await session.run().finally(() => tellWhatIsLeft(session, file));
  outro('The handheld is ready. Press A to play.', { output: process.stderr });
}
