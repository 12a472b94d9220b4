// The board files that the user has opened or set up, and the board that is chosen.
import { computed, signal } from '@preact/signals';
import { objectionTo } from '../../../../common/errors.js';
import { builtInBoard } from '../../../../hardware/boards/built-in.js';
import { parseBoard } from '../../../../hardware/boards/file/parse.js';
import type { Board } from '../../../../hardware/boards/schema.js';
import { chosen, remember } from '../address.js';
import { FIRST_BOARD } from '../handheld/boards.js';
import { readItem, removeItem, writeItem } from '../storage/items.js';
import { Documents, type Work } from './documents.js';

const read = ({ name, text }: Pick<Work, 'name' | 'text'>, source = name): Board =>
  parseBoard(text, { source, defaultName: name });

export const boardFiles = new Documents(
  'board',
  (text) => !objectionTo(() => read({ name: 'board', text })),
);

/** The address holds the choice: a built-in board's name, or a file's id. */
const timesChosen = signal(0);

export function chooseBoard(id: string): void {
  remember('board', id);
  timesChosen.value++;
}

/** A board may be called after its file, whose name the list shortens or numbers. */
const fileNameItem = (id: string): string => `file-name.${id}`;

const boardsOfFiles = computed(() => {
  const [files] = [boardFiles.all.value, timesChosen.value] as const;
  return files.map((file) => {
    const name = readItem(fileNameItem(file.id)) ?? file.name;
    return { id: file.id, board: read({ ...file, name }), file };
  });
});

export function chosenBoard(): { id: string; board: Board; file?: Work } {
  const [wanted = ''] = [chosen('board'), timesChosen.value] as const;
  const builtIn = builtInBoard(wanted) ?? builtInBoard(FIRST_BOARD)!;
  return (
    boardsOfFiles.value.find(({ id }) => id === wanted) ?? { id: builtIn.name, board: builtIn }
  );
}

/** Keeps it and chooses it, or throws and changes nothing. */
export function keepBoard(text: string, fileName: string): Board {
  const name = fileName.replace(/(?<=.)\.[^.]*$/, '');
  read({ name, text }, fileName);
  boardFiles.receive(name, text);
  const { id } = boardFiles.current.value!;
  writeItem(fileNameItem(id), name);
  chooseBoard(id);
  return chosenBoard().board;
}

export function forgetBoard(id: string): void {
  boardFiles.choose(id);
  boardFiles.remove();
  removeItem(fileNameItem(id));
  chooseBoard('');
}
