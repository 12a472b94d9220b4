// The image that is put on a Pico: the firmware, a board, a game, and the games that come with it.
import { checkForHandheld } from '../console/fit.js';
import type { Game } from '../console/game.js';
import { Machine } from '../console/machine.js';
import { ramForCode } from '../console/room.js';
import { screenOf } from '../hardware/boards/console.js';
import { type Microcontroller, MICROCONTROLLERS } from '../hardware/boards/microcontrollers.js';
import type { Board } from '../hardware/boards/schema.js';
import { buildImage } from '../hardware/boards/uf2.js';
import type { NamedGame } from '../hardware/image/bundle.js';
import { isSameName, nameOf } from '../hardware/link/library.js';

/** What is the same in every image. */
export interface Supplies {
  firmware(microcontroller: Microcontroller): Uint8Array;
  builtIn: NamedGame[];
  chooser: Uint8Array;
}

/** `game` runs first. The built-in games come with it, but for one of the same name. */
export function imageFrom(
  { firmware, builtIn, chooser }: Supplies,
  board: Board,
  game: Game,
  microcontrollers = MICROCONTROLLERS,
): Uint8Array {
  checkForHandheld(game, ramForCode(screenOf(board)));
  // A handheld has nothing to fall back on if its flashed game cannot even start.
  const trial = new Machine(game, screenOf(board));
  trial.tick(0);
  trial.picture();
  const name = nameOf(game);
  const bundled = builtIn.filter((each) => !isSameName(each.name, name));
  const games = { game: game.bytes, name, bundled, chooser };
  return buildImage(
    ...microcontrollers.map((microcontroller) => ({
      microcontroller,
      firmware: firmware(microcontroller),
      board,
      ...games,
    })),
  );
}
