// The window's best scores, in the format of the desktop's file.
import { formatScores, parseScores } from '../../../../snake/scores/format.js';
import type { ScoreStore } from '../../../../snake/scores/keeper.js';
import {
  type Entry,
  entriesOf,
  rank,
  type Table,
  type TableKey,
} from '../../../../snake/scores/ranking.js';
import { setAside, startsAfresh } from './damaged.js';
import { isItemKept, readItem, setStorageProblem, watchItems, writeItem } from './items.js';

const ITEM = 'scores';
const PROBLEMS = {
  afresh:
    'The stored scores were damaged, so they have been set aside and the tables start afresh.',
  damaged:
    'The stored scores are damaged and there is no room to set them aside, so new ones are not kept. Free some space.',
  newer:
    'The stored scores are from a newer Pocket Snake, so they are left alone and new ones are not kept. Update Pocket Snake.',
};

/** Undefined if what is stored must not be replaced. */
function storedTables(): Table[] | undefined {
  const text = readItem(ITEM);
  let tables = text === undefined ? [] : parseScores(text);
  if (tables === 'damaged' && setAside(ITEM)) tables = [];
  const problem = typeof tables === 'string' ? tables : startsAfresh(ITEM) && 'afresh';
  setStorageProblem(ITEM, problem ? PROBLEMS[problem] : '');
  return typeof tables === 'string' ? undefined : tables;
}

export class BrowserScores implements ScoreStore {
  /** This page's own, to put back if a tab that had not yet seen them writes over them. */
  private earned: { key: TableKey; entry: Entry; isSameGame?: boolean }[] = [];
  private areAllWritten = true;

  constructor() {
    watchItems((name) => {
      if (name !== ITEM) return;
      // Whoever clears the site's data wants them gone.
      if (this.areAllWritten && readItem(ITEM) === undefined) this.earned = [];
      this.write();
    });
  }

  /** False while new scores would not outlive the page. */
  get isKept(): boolean {
    return !!storedTables() && isItemKept(ITEM);
  }

  /** Always afresh, since another tab may have added some. */
  read(): Table[] {
    return this.withEarned(storedTables() ?? []);
  }

  add(key: TableKey, entry: Entry, isSameGame?: boolean): number | undefined {
    const { tables, place } = rank(this.read(), key, entry, isSameGame);
    if (place) this.earned.push({ key, entry, isSameGame });
    this.write(tables);
    return place;
  }

  private withEarned(stored: Table[]): Table[] {
    return this.earned.reduce((tables, { key, entry, isSameGame }) => {
      const isThere = entriesOf(tables, key).some(
        ({ score, date }) => score === entry.score && date === entry.date,
      );
      return isThere ? tables : rank(tables, key, entry, isSameGame).tables;
    }, stored);
  }

  private write(tables = this.read()): void {
    const stored = storedTables();
    const text = formatScores(tables);
    this.areAllWritten = !!stored;
    if (!stored || text === formatScores(stored)) return;
    writeItem(ITEM, text);
    setStorageProblem(ITEM, '');
  }
}
