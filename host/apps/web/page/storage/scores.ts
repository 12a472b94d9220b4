// The window's best scores, in the format of the desktop's file.
import { formatScores, parseScores } from '../../../../snake/scores/format.js';
import type { ScoreStore } from '../../../../snake/scores/keeper.js';
import { type Entry, rank, type Table, type TableKey } from '../../../../snake/scores/ranking.js';
import { isItemKept, readItem, setStorageProblem, writeItem } from './items.js';

const ITEM = 'scores';
const PROBLEMS = {
  damaged:
    "The stored scores are damaged, so they are left alone and new ones are not kept. Clear this site's data to start afresh.",
  newer:
    'The stored scores are from a newer Pocket Snake, so they are left alone and new ones are not kept. Update Pocket Snake.',
};

export class BrowserScores implements ScoreStore {
  /** Stands in for stored scores that must not be replaced. */
  private standIn?: Table[];

  /** False while new scores would not outlive the page. */
  get isKept(): boolean {
    return !this.standIn && isItemKept(ITEM);
  }

  /** Always afresh, since another tab may have added some. */
  read(): Table[] {
    if (this.standIn) return this.standIn;
    const text = readItem(ITEM);
    const tables = text === undefined ? [] : parseScores(text);
    if (typeof tables !== 'string') return tables;
    setStorageProblem(ITEM, PROBLEMS[tables]);
    return (this.standIn = []);
  }

  add(key: TableKey, entry: Entry): number | undefined {
    const { tables, place } = rank(this.read(), key, entry);
    if (this.standIn) this.standIn = tables;
    else if (place) writeItem(ITEM, formatScores(tables));
    return place;
  }
}
