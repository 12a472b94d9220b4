import { BUILT_IN_BOARDS } from '../../boards/built-in.js';
import { describeBoard, listBoards } from '../../boards/describe.js';
import { loadBoard } from '../../boards/load.js';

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
