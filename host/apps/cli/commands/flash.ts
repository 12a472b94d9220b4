import { Failure, UsageError } from '../../../common/errors.js';
import { quotePath } from '../../../common/visible.js';
import { BUILT_IN_BOARDS } from '../../../hardware/boards/built-in.js';
import { describeDisplay } from '../../../hardware/boards/describe.js';
import { MICROCONTROLLERS } from '../../../hardware/boards/microcontrollers.js';
import { THIS_COMPUTER } from '../../../node/flashing/computer.js';
import { flashPico } from '../../../node/flashing/flash-pico.js';
import { loadBoard } from '../../../node/load-board.js';
import { askForBootDrive } from '../../../node/ports/boot-drive.js';
import { writeUserFile } from '../../../node/user-files.js';
import { imageFor } from '../../../node/handheld-image.js';
import { gameNamed } from '../load-game.js';

export interface FlashOptions {
  game?: string;
  board?: string;
  chip?: string;
  out?: string;
  drive?: string;
  port?: string;
}

async function askForBoard(): Promise<string> {
  if (!process.stdin.isTTY || !process.stderr.isTTY) {
    const names = BUILT_IN_BOARDS.map(({ name }) => name).join(', ');
    throw new UsageError(
      `No board was named, and there is no terminal to ask in. Add --board with a board file or one of ${names}.`,
    );
  }
  const { select } = await import('@clack/prompts');
  const answer = await select({
    message: 'Which display does the handheld have?',
    options: BUILT_IN_BOARDS.map(({ name, display }) => ({
      value: name,
      hint: describeDisplay(display),
    })),
    output: process.stderr,
  });
  if (typeof answer === 'string') return answer;
  throw new Failure('No board was chosen, so nothing was written. `snake boards` describes them.');
}

export async function flash(options: FlashOptions): Promise<void> {
  const { board: name, chip, out, drive, port } = options;
  const game = await gameNamed(options.game);
  const board = loadBoard(name ?? (await askForBoard()));
  const microcontrollers = MICROCONTROLLERS.filter((each) => each.name === (chip ?? each.name));
  const image = imageFor(board, game, microcontrollers);
  if (out === undefined) {
    const job = { image, drive, port, restart: askForBootDrive };
    return flashPico(job, THIS_COMPUTER, process.stderr);
  }
  writeUserFile(out, image);
  const drives = microcontrollers.map(({ product, drive }) => `a ${product}'s ${drive} drive`);
  process.stderr.write(`Wrote ${quotePath(out)}. Copy it to ${drives.join(' or ')}.\n`);
}
