// The image that `flash` and `emulate` put on a Pico.
import { objectionTo, UsageError } from '../../common/errors.js';
import { quotePath } from '../../common/visible.js';
import { checkGame } from '../../console/check.js';
import type { Game } from '../../console/game.js';
import { Machine } from '../../console/machine.js';
import { screenOf } from '../../hardware/boards/console.js';
import type { Board } from '../../hardware/boards/schema.js';
import { buildImage } from '../../hardware/boards/uf2.js';
import { obtainFirmware } from '../../node/firmware.js';

export function imageFor(board: Board, game: Game): Uint8Array {
  const objection = objectionTo(() => checkGame(game.bytes));
  if (objection)
    throw new UsageError(`A handheld cannot run ${quotePath(game.source)}. ${objection}`);
  // A handheld has nothing to fall back on if its flashed game cannot even start.
  const trial = new Machine(game, screenOf(board));
  trial.tick(0);
  trial.picture();
  return buildImage({ firmware: obtainFirmware(), board, game: game.bytes });
}
