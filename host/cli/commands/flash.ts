import { writeFileSync } from 'node:fs';
import { BUILT_IN_BOARDS, builtInBoard } from '../../boards/built-in.js';
import { UsageError } from '../../errors.js';
import { buildImage } from '../../image/image.js';
import { readGame } from '../../system/assets.js';
import { obtainFirmware } from '../../system/firmware.js';
import { quote } from '../../text/visible.js';

export interface FlashOptions {
  board: string;
  out: string;
}

export function flash(options: FlashOptions): void {
  const board = builtInBoard(options.board);
  if (!board) {
    const names = BUILT_IN_BOARDS.map(({ name }) => name).join(', ');
    throw new UsageError(`There is no board ${quote(options.board)}. Choose one of ${names}.`);
  }
  writeFileSync(options.out, buildImage({ firmware: obtainFirmware(), board, game: readGame() }));
}
