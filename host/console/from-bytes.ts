// A module that a user brings, as a file or as a fresh build.
import { areSame } from '../common/bytes.js';
import { objectionTo, UsageError } from '../common/errors.js';
import { quotePath } from '../common/visible.js';
import { checkPlayable } from './check.js';
import type { Origin } from './compiler/places.js';
import { type Game, openGame } from './game.js';
import { MAGIC } from './wasm/outline.js';

export function looksLikeModule(name: string, start: Uint8Array): boolean {
  return /\.wasm$/i.test(name) || MAGIC.every((byte, at) => byte === start[at]);
}

/** `home` is the program's own game, which stays itself however it arrives. */
export function gameFromBytes(bytes: Uint8Array, name: string, home: Game, origin?: Origin): Game {
  if (areSame(bytes, home.bytes)) return home;
  const objection = objectionTo(() => checkPlayable(bytes));
  if (objection) throw new UsageError(`Cannot play ${quotePath(name)}. ${objection}`);
  return openGame(bytes, name, origin);
}
