// Snake's saves in their parts, and games that differ from Snake in one export.
import {
  formatSave,
  parseSave,
  type SnakeSave,
} from '../../../../host/apps/web/page/storage/snake-save.js';
import type { FakeStorage } from './bare-tab.js';

export const NONE = new Uint8Array();
export const [SPEED, LIGHT] = [1, 4];

/** On `classic` 8x8. */
export const score = (points: number, initials = 0, id = 1) => [
  0x080800,
  points,
  initials | (id << 16),
];

export function settingsWith(changes: Record<number, number> = {}) {
  return Object.assign(Uint8Array.of(0, 5, 0, 0, 3, 1, ...Array(10).fill(0)), changes);
}

export function partsWith(parts: Partial<SnakeSave> = {}): SnakeSave {
  return { settings: settingsWith(), scores: [], level: NONE, game: NONE, ...parts };
}

export const saveWith = (parts?: Partial<SnakeSave>) => formatSave(partsWith(parts));
export const base64 = (bytes: Uint8Array) => Buffer.from(bytes).toString('base64');
export const bytesOf = (text: string) => Uint8Array.from(Buffer.from(text, 'base64'));

export function savedIn(storage: FakeStorage, name: string) {
  return parseSave(bytesOf(storage.all[name])) as SnakeSave;
}

/** The module with that export under another name. */
export function withoutExport(module: Uint8Array, name: string) {
  const bytes = Buffer.from(module);
  bytes.write('_', bytes.indexOf(`${String.fromCharCode(name.length)}${name}\0`) + 1);
  return Uint8Array.from(bytes);
}
