// The scores as text. It uses nothing of Node's.
import * as z from 'zod';
import { TABLE_PLACES } from '../../../assembly/snake/abi.js';
import { type Members, readJson } from '../../common/json/read.js';
import { JsonFault } from '../../common/json/tokens.js';
import { listOf, versionNumber } from '../../common/json/values.js';
import type { Table } from './ranking.js';

/** A reader of version 1 would take other games' tables for the stock game's, so they need this one. */
const SCORES_VERSION = 2;

const count = z.number().int().positive();
const entry = z.object({
  score: count,
  name: z.string().optional(),
  date: z.iso.datetime({ offset: true }).optional(),
});
const table = z.object({
  game: z.string().optional(),
  mode: z.string(),
  width: count,
  height: count,
  level: z.string().optional(),
  entries: listOf(entry).transform((entries) =>
    entries.sort((a, b) => b.score - a.score).slice(0, TABLE_PLACES),
  ),
});
const tableList = listOf(table);

export function parseScores(text: string): Table[] | 'damaged' | 'newer' {
  let json: Members;
  try {
    // A comma left by deleting a score should not cost all the others.
    json = Object(readJson(text, { isHandWritten: true }).value);
  } catch (error) {
    if (error instanceof JsonFault) return 'damaged';
    throw error;
  }
  const version = versionNumber(json.version);
  // Even 1.5, because a newer file is left as it is and a damaged one is moved.
  if (version > 1 && version !== SCORES_VERSION) return 'newer';
  return (version >= 1 && tableList.safeParse(json.tables).data) || 'damaged';
}

export function formatScores(tables: readonly Table[]): string {
  const version = tables.some(({ game }) => game !== undefined) ? SCORES_VERSION : 1;
  return `${JSON.stringify({ version, tables }, null, 2)}\n`;
}
