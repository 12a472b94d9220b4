// A game that is ready to run: its module, made safe to call, and what it says of itself.
import CRC32 from 'crc-32';
import { MAX_PIXELS, MAX_SIDE } from '../../assembly/console/abi.js';
import { visible } from '../common/visible.js';
import { formatProblem, type Place } from './compiler/advice.js';
import { findPlace, type Origin } from './compiler/places.js';
import type { Description } from './description.js';
import { Machine } from './machine.js';
import type { Size } from './picture.js';
import { meter } from './wasm/meter.js';
import { bodiesOf, namesOf } from './wasm/names.js';
import { splitSections } from './wasm/outline.js';

/** Far more than a handheld takes, so that a build with debug information still plays here. */
export const MAX_MODULE_BYTES = 1024 * 1024;

export interface Explanation {
  place: Place;
  text: string;
}

export interface Game {
  /** As a handheld is sent them. */
  bytes: Uint8Array;
  /** Tells one build from another, here as on a handheld. */
  crc: number;
  /** Counts a handheld's cycles. Only a `Machine` can run it. */
  module: WebAssembly.Module;
  /** What messages call it, such as the path that the user gave. */
  source: string;
  /** It is the one that comes with this program, whose scores and saves carry no game's name. */
  isStock?: boolean;
  /** Modules from before there were descriptions have none. */
  description?: Description;
  /** For a game that was compiled here: the line that a trap came from, with its place and text. */
  explain?(error: Error, reason: string): Explanation | undefined;
  /** Such as `in game.ts:12` or `in onStep`, for an offset in its code, if that much is known. */
  locate(offset: number): string | undefined;
}

/** The bytes must be a valid module: see `checkGame`. It is started once, to describe itself. */
export function openGame(bytes: Uint8Array, source = 'snake.wasm', origin?: Origin): Game {
  // A copy starts its buffer, so that offsets in it are the module's.
  const copy = Uint8Array.from(bytes);
  const names = namesOf(copy);
  const metered = meter(splitSections(copy), names);
  const module = new WebAssembly.Module(metered.bytes);
  const locate = (offset: number): string | undefined => {
    const place = origin && findPlace(origin, [offset]);
    const name = names.get(bodiesOf(copy).findLastIndex((body) => body.byteOffset <= offset));
    const words = place ? `${place.file}:${place.line}` : name;
    return words && `in ${visible(words)}`;
  };
  const game: Game = { bytes, crc: CRC32.buf(bytes) >>> 0, module, source, locate };
  if (origin) {
    game.explain = ({ stack = '' }, message): Explanation | undefined => {
      const calls = [...stack.matchAll(/wasm-function\[\d+\]:(0x[\da-f]+)/g)];
      const place = findPlace(
        origin,
        calls.map(([, offset]) => metered.firstOffset(Number(offset))),
      );
      return place && { place, text: formatProblem({ place, message }, origin.sources) };
    };
  }
  if (exportsOf(game).includes('describe')) game.description = new Machine(game).describe();
  return game;
}

export function exportsOf({ module }: Game): string[] {
  return WebAssembly.Module.exports(module).map(({ name }) => name);
}

/** A module with no description goes by the name of its file. */
export function identityOf({ description, source }: Game): string {
  return description?.identity ?? source.replace(/^.*[/\\]|\.wasm$/gis, '');
}

export const USUAL_SIZE: Size = { width: 16, height: 16 };

/** The picture that it asks for where no board decides. Undefined if that is more than any may have. */
export function ownSizeOf({ description }: Game): Size | undefined {
  const { width, height } = description?.size ?? USUAL_SIZE;
  const fits = Math.max(width, height) <= MAX_SIDE && width * height <= MAX_PIXELS;
  return fits ? { width, height } : undefined;
}

/** A CRC as users see it. */
export function hexOf(crc: number): string {
  return (crc >>> 0).toString(16).padStart(8, '0');
}
