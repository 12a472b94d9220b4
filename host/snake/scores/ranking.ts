// Tables of best scores, wherever they are kept. It uses nothing of Node's.
import { TABLE_PLACES } from '../../../assembly/snake/abi.js';

/** Games compete only with others that have the same key. */
export interface TableKey {
  mode: string;
  width: number;
  height: number;
  level?: string;
}

export interface Entry {
  score: number;
  name?: string;
  /** ISO 8601. A handheld has no calendar. */
  date?: string;
}

export interface Table extends TableKey {
  /** Best first. */
  entries: Entry[];
}

function compareKeys(a: TableKey, b: TableKey): number {
  const compare = (first = '', second = ''): number => +(first > second) - +(first < second);
  return (
    compare(a.mode, b.mode) || a.width - b.width || a.height - b.height || compare(a.level, b.level)
  );
}

export function entriesOf(tables: readonly Table[], key: TableKey): Entry[] {
  return tables.find((table) => compareKeys(table, key) === 0)?.entries ?? [];
}

export function bestOf(tables: readonly Table[], key: TableKey): number {
  return entriesOf(tables, key)[0]?.score ?? 0;
}

/** `place` counts from 1, and is absent if the score earns none. The earlier of equals leads. */
export function rank(
  tables: readonly Table[],
  key: TableKey,
  entry: Entry,
): { tables: Table[]; place?: number } {
  const rivals = entriesOf(tables, key);
  const ahead = rivals.filter(({ score }) => score >= entry.score).length;
  if (entry.score <= 0 || ahead >= TABLE_PLACES) return { tables: [...tables] };

  const { mode, width, height, level } = key;
  const entries = [...rivals.slice(0, ahead), entry, ...rivals.slice(ahead, TABLE_PLACES - 1)];
  const others = tables.filter((table) => compareKeys(table, key) !== 0);
  return {
    tables: [...others, { mode, width, height, level, entries }].sort(compareKeys),
    place: ahead + 1,
  };
}
