// The desktop's scores on disk.
import { join } from 'node:path';
import { decodeBytes } from '../../common/decode.js';
import { Failure, UsageError } from '../../common/errors.js';
import { visible } from '../../common/visible.js';
import { formatScores, parseScores } from '../../snake/scores/format.js';
import { type Entry, rank, type Table, type TableKey } from '../../snake/scores/ranking.js';
import { withLock } from '../lock.js';
import { describeTrouble, readIfPresent, setAside, type Warn, writeWhole } from './data-folder.js';

/** Its methods throw a `Failure` if the file cannot be used. */
export class ScoreFile {
  readonly path: string;

  constructor(
    folder: string,
    private readonly warn: Warn,
  ) {
    this.path = join(folder, 'scores.json');
  }

  read(): Table[] {
    return this.explaining(() => this.parse() ?? withLock(this.path, () => this.parseOrSetAside()));
  }

  /** Returns the place that the entry earned, if any. */
  add(key: TableKey, entry: Entry): number | undefined {
    return this.explaining(() =>
      withLock(this.path, () => {
        const { tables, place } = rank(this.parseOrSetAside(), key, entry);
        if (place) writeWhole(this.path, formatScores(tables));
        return place;
      }),
    );
  }

  /** Gives undefined for a damaged file. */
  private parse(): Table[] | undefined {
    const bytes = readIfPresent(this.path);
    const tables = bytes ? parseScores(decodeBytes(bytes)) : [];
    if (tables !== 'newer') return tables === 'damaged' ? undefined : tables;
    throw new UsageError(
      `${visible(this.path)} is from a newer Pocket Snake, so it is left as it is and no scores are added. Update Pocket Snake, or set SNAKE_HOME to another folder.`,
    );
  }

  /** Only under the lock, or it might move a file that another process has just mended. */
  private parseOrSetAside(): Table[] {
    const tables = this.parse();
    if (tables) return tables;
    const aside = visible(setAside(this.path));
    this.warn(`The scores were damaged, so they start afresh. The old file is kept as ${aside}.`);
    return [];
  }

  private explaining<T>(action: () => T): T {
    try {
      return action();
    } catch (error) {
      if (error instanceof Failure) throw error;
      throw new Failure(describeTrouble('keep scores', this.path, error));
    }
  }
}
