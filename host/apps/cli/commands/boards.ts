import { BUILT_IN_BOARDS } from '../../../hardware/boards/built-in.js';
import { describeBoard, listBoards } from '../../../hardware/boards/print.js';
import { loadBoard } from '../../../node/load-board.js';

export interface BoardsOptions {
  json?: boolean;
}

export function boards(name: string | undefined, { json }: BoardsOptions): void {
  const board = name === undefined ? undefined : loadBoard(name);
  let text;
  if (json) text = JSON.stringify(board ?? BUILT_IN_BOARDS, null, 2);
  else text = board ? describeBoard(board) : listBoards(BUILT_IN_BOARDS);
  process.stdout.write(`${text}\n`);
}
