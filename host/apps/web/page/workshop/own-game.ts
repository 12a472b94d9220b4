// The user's projects, and the latest game that was built from one. It needs no compiler.
import { computed, signal } from '@preact/signals';
import CRC32 from 'crc-32';
import * as z from 'zod';
import { type Game, openGame } from '../../../../console/game.js';
import { fromBase64, toBase64 } from '../base64.js';
import { readRecord, writeRecord } from '../storage/records.js';
import { Documents, type Work } from './documents.js';

const ITEM = 'own-game';

const schema = z
  .object({ project: z.string(), name: z.string(), sourceCrc: z.number(), wasm: z.base64() })
  .transform(({ wasm, name, ...rest }) => ({ ...rest, game: openGame(fromBase64(wasm), name) }));

export const projects = new Documents('project');

const latest = signal(readRecord(ITEM, schema));

/** Of the project that is open. It is stale if the source has changed since. */
export const ownGame = computed(() => {
  const [work, built] = [projects.current.value, latest.value];
  if (!work || built?.project !== work.id) return undefined;
  return { name: work.name, game: built.game, isStale: built.sourceCrc !== CRC32.str(work.text) };
});

export function keepOwnGame({ id, name, text }: Work, game: Game): void {
  const facts = { project: id, sourceCrc: CRC32.str(text) };
  latest.value = { ...facts, game };
  writeRecord(ITEM, { ...facts, name, wasm: toBase64(game.bytes) });
}
