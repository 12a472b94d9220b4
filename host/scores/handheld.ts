// A handheld's scores as tables, and as a backup file.
import { z } from 'zod';
import { MAX_SIDE } from '../../assembly/abi/console.js';
import { LevelField } from '../../assembly/abi/game.js';
import type { HandheldScore } from '../core/handheld-scores.js';
import { MODE_NAMES } from '../core/names.js';
import { UsageError } from '../errors.js';
import { readUserFile, writeUserFile } from '../system/user-files.js';
import { decodeBytes } from '../text/decode-bytes.js';
import { quotePath, visible } from '../text/visible.js';
import { rank, type Table } from './ranking.js';

const FORMAT = 'pocket-snake-handheld-scores';
const VERSION = 1;
const MAX_BACKUP_BYTES = 256 * 1024;

const side = z.int().min(1).max(MAX_SIDE);
const backup = z.object({
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  scores: z.array(
    z.object({
      mode: z.enum(MODE_NAMES),
      width: side,
      height: side,
      levelId: z.int().min(0).max(0xff),
      score: z.int32().positive(),
      initials: z.string().regex(/^[A-Z]{3}$/, 'expected three letters from A to Z'),
      game: z.int().min(0).max(0xffff),
    }),
  ),
});
const newer = z.object({ format: z.literal(FORMAT), version: z.number().gt(VERSION) });

type Maze = { name: string; bytes: Uint8Array };

/** An id is only a byte, so the size must agree too. An owner's level has just its number. */
function levelName({ levelId, width, height }: HandheldScore, mazes: Maze[]): string | undefined {
  if (!levelId) return undefined;
  const maze = mazes.find(
    ({ bytes }) =>
      bytes[LevelField.Id] === levelId &&
      bytes[LevelField.Width] === width &&
      bytes[LevelField.Height] === height,
  );
  return maze?.name ?? String(levelId);
}

export function tablesOf(scores: readonly HandheldScore[], mazes: Maze[] = []): Table[] {
  return scores.reduce<Table[]>((tables, kept) => {
    const { mode, width, height, score, initials } = kept;
    const key = { mode, width, height, level: levelName(kept, mazes) };
    return rank(tables, key, { score, name: initials }).tables;
  }, []);
}

export function writeBackup(path: string, scores: readonly HandheldScore[]): void {
  const text = JSON.stringify({ format: FORMAT, version: VERSION, scores }, null, 2);
  writeUserFile(path, Buffer.from(`${text}\n`));
}

export function readBackup(path: string): HandheldScore[] {
  const text = decodeBytes(readUserFile(path, 'backup', MAX_BACKUP_BYTES));
  const refuse = (reason: string): UsageError =>
    new UsageError(
      `${quotePath(path)} is not a backup of a handheld's scores (${visible(reason)}). Name a file that \`snake scores --backup\` wrote.`,
    );
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw refuse('it is not JSON');
  }
  if (newer.safeParse(json).success)
    throw new UsageError(`${quotePath(path)} is from a newer Pocket Snake. Update this one.`);
  const { data, error } = backup.safeParse(json);
  if (data) return data.scores;
  const [{ path: where, message }] = error.issues;
  throw refuse(where.length > 0 ? `${where.join('.')}: ${message}` : message);
}
