// A Pico's image, from the parts that are built on this computer.
import type { Game } from '../console/game.js';
import type { Microcontroller } from '../hardware/boards/microcontrollers.js';
import type { Board } from '../hardware/boards/schema.js';
import { nameOf } from '../hardware/link/library.js';
import { imageFrom, type Supplies } from '../snake/handheld-image.js';
import { builtInNames, loadBuiltIn, readChooser } from './built-in-games.js';
import { obtainFirmware } from './firmware.js';

export function readSupplies(): Supplies {
  const builtIn = builtInNames()
    .map(loadBuiltIn)
    .map((game) => ({ name: nameOf(game), bytes: game.bytes }));
  return { firmware: obtainFirmware, builtIn, chooser: readChooser() };
}

export function imageFor(board: Board, game: Game, chips?: Microcontroller[]): Uint8Array {
  return imageFrom(readSupplies(), board, game, chips);
}
