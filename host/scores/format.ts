// The scores as text. It uses nothing of Node's.
import { z } from 'zod';
import { TABLE_PLACES } from '../../assembly/abi/game.js';
import type { Table } from './ranking.js';

const SCORES_VERSION = 1;

const count = z.number().int().positive();
const entry = z.object({
  score: count,
  name: z.string().optional(),
  date: z.iso.datetime({ offset: true }).optional(),
});
const table = z.object({
  mode: z.string(),
  width: count,
  height: count,
  level: z.string().optional(),
  entries: z
    .array(entry)
    .transform((entries) => entries.sort((a, b) => b.score - a.score).slice(0, TABLE_PLACES)),
});
const current = z.object({ version: z.literal(SCORES_VERSION), tables: z.array(table) });
const newer = z.object({ version: z.number().gt(SCORES_VERSION) });

export function parseScores(text: string): Table[] | 'damaged' | 'newer' {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return 'damaged';
  }
  if (newer.safeParse(json).success) return 'newer';
  return current.safeParse(json).data?.tables ?? 'damaged';
}

export function formatScores(tables: readonly Table[]): string {
  return `${JSON.stringify({ version: SCORES_VERSION, tables }, null, 2)}\n`;
}
