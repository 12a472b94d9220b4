// The user's drawings, each with its own history for undo.
import { objectionTo } from '../../../../common/errors.js';
import { levelFromRows } from '../../../../snake/levels/parse.js';
import { Documents } from '../workshop/documents.js';
import type { Rows } from './drawing.js';

const STEPS_KEPT = 200;

function isPicture(text: string): boolean {
  let read: string | undefined;
  objectionTo(() => (read = levelFromRows({ name: '', rows: text.split('\n') }).rows.join('\n')));
  return read === text;
}

export const drawings = new Documents('drawing', isPicture);

const histories = new Map<string, { undo: string[]; redo: string[] }>();

export function history(): { undo: string[]; redo: string[] } {
  const { id } = drawings.current.value!;
  if (!histories.has(id)) histories.set(id, { undo: [], redo: [] });
  return histories.get(id)!;
}

/** One step of undo. */
export function change(rows: Rows): void {
  const [before, text] = [drawings.current.value!.text, rows.join('\n')];
  if (text === before) return;
  const { undo, redo } = history();
  if (undo.push(before) > STEPS_KEPT) undo.shift();
  redo.length = 0;
  drawings.edit(text);
}

export function travel(way: 'undo' | 'redo'): void {
  const text = history()[way].pop();
  if (text === undefined) return;
  history()[way === 'undo' ? 'redo' : 'undo'].push(drawings.current.value!.text);
  drawings.edit(text);
}
