// A handheld's scores as tables, and as a backup file.
import * as z from 'zod';
import { MAX_SIDE } from '../../../assembly/console/abi.js';
import { decodeBytes } from '../../common/decode.js';
import { UsageError } from '../../common/errors.js';
import { lineAndColumn, type Members, readJson } from '../../common/json/read.js';
import { JsonFault } from '../../common/json/tokens.js';
import { describeOddVersion, isNewer, listOf, versionNumber } from '../../common/json/values.js';
import { quotePath, visible } from '../../common/visible.js';
import { RELEASED_SNAKE } from '../description.js';
import { bearsMark } from '../levels/level.js';
import { rank, type Table } from './ranking.js';
import type { HandheldScore } from './words.js';

const FORMAT = 'pocket-snake-handheld-scores';
/** Version 1 is of the stock game, and knows only these modes. */
const VERSION = 2;
const FIRST_MODE_NAMES = RELEASED_SNAKE.modes.map(({ name }) => name);
export const FULL =
  'The handheld is full, so a new score takes the last place of its fullest table.';
export const MAX_BACKUP_BYTES = 256 * 1024;

const side = z.int().min(1).max(MAX_SIDE);
const backupWith = (mode: z.ZodType<string>): z.ZodType<{ scores: HandheldScore[] }> =>
  z.object({
    scores: listOf(
      z.object({
        mode,
        width: side,
        height: side,
        levelId: z.int().min(0).max(0xff),
        score: z.int32().positive(),
        initials: z.string().regex(/^[A-Z]{3}$/, 'expected three letters from A to Z'),
        game: z.int().min(0).max(0xffff),
      }),
    ),
  });

export type Maze = { name: string; bytes: Uint8Array };

/** An owner's level has just its number. */
function levelName(kept: HandheldScore, mazes: Maze[]): string | undefined {
  if (!kept.levelId) return undefined;
  return mazes.find(({ bytes }) => bearsMark(bytes, kept))?.name ?? String(kept.levelId);
}

export function tablesOf(
  scores: readonly HandheldScore[],
  mazes: Maze[] = [],
  game?: string,
): Table[] {
  return scores.reduce<Table[]>((tables, kept) => {
    const { mode, width, height, score, initials } = kept;
    const key = { game, mode, width, height, level: levelName(kept, mazes) };
    return rank(tables, key, { score, name: initials }).tables;
  }, []);
}

/** `identity` is that of the game, unless it is the stock one. */
export function formatBackup(scores: readonly HandheldScore[], identity?: string): string {
  const isStock =
    identity === undefined && scores.every(({ mode }) => FIRST_MODE_NAMES.includes(mode));
  const version = isStock ? 1 : VERSION;
  return `${JSON.stringify({ format: FORMAT, version, identity, scores }, null, 2)}\n`;
}

function parseBackup(text: string, path: string): HandheldScore[] {
  const foreign = new UsageError(
    `${quotePath(path)} is not a backup of a handheld's scores. Name a file that \`snake scores --backup\` wrote.`,
  );
  if (!text.includes(FORMAT)) throw foreign;
  const json = readJson(text);
  const { format, version }: Members = Object(json.value);
  if (format !== FORMAT) throw foreign;
  if (isNewer(version, VERSION))
    throw new UsageError(`${quotePath(path)} is from a newer Pocket Snake. Update this one.`);
  const isFirst = versionNumber(version) === 1;
  if (!isFirst && versionNumber(version) !== VERSION)
    throw new JsonFault(
      json.offsetOf(['version']),
      describeOddVersion(version, 'identity' in Object(json.value) ? VERSION : 1),
    );
  const { data, error } = backupWith(
    isFirst ? z.enum(FIRST_MODE_NAMES) : z.string().max(1000),
  ).safeParse(json.value);
  if (data) return data.scores;
  const [{ path: where, message }] = error.issues;
  throw new JsonFault(
    json.offsetOf(where),
    `${where.join('.')}: ${visible(message)}. Correct it, or make a new backup.`,
  );
}

export function readBackup(bytes: Uint8Array, path: string): HandheldScore[] {
  const text = decodeBytes(bytes);
  try {
    return parseBackup(text, path);
  } catch (error) {
    if (!(error instanceof JsonFault)) throw error;
    const problem = error.isCutOff ? 'The file is cut off. Get a whole copy of it.' : error.message;
    throw new UsageError(
      `Cannot read the backup ${quotePath(path)}, ${lineAndColumn(text, error.offset)}: ${problem}`,
    );
  }
}
