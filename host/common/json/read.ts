// Reads every JSON file that users bring. JSON.parse does not say where a mistake is on every
// engine, and both it and jsonc-parser take hundreds of megabytes over a few megabytes of nonsense.
import { findFence, STRAY_FENCE, withoutFence } from '../fence.js';
import { JsonFault, Tokens } from './tokens.js';

const MAX_DEPTH = 200;
const MAX_VALUES = 1_000_000;
/** A fault after this many values is blamed on the list or object that holds it. */
const MAX_PLACES = 50_000;

export type Members = Record<string, unknown>;
export type ItemTaker = (item: unknown, offset: number) => void;

export interface JsonOptions {
  /** Allows comments and trailing commas. */
  isHandWritten?: boolean;
  maxValues?: number;
  /** Called before each outermost member. A taker gets a list's items, which are then not kept. */
  beforeMember?(key: string, earlier: Members): ItemTaker | undefined;
}

export interface Json {
  value: unknown;
  /** Where a value stands or, if it is missing, the nearest thing that should hold it. */
  offsetOf(path: readonly PropertyKey[]): number;
}

class Reader implements Json {
  readonly value: unknown;
  private readonly start: number;
  private readonly places = new Map<unknown, Map<PropertyKey, number>>();
  private values = 0;

  constructor(
    private readonly tokens: Tokens,
    private readonly options: JsonOptions,
  ) {
    tokens.peek();
    this.start = tokens.offset;
    this.value = this.read(0);
    if (tokens.peek() !== undefined)
      throw tokens.fault('The JSON has already ended. Remove this, or an extra } before it.');
  }

  offsetOf(path: readonly PropertyKey[]): number {
    let { value, start: offset } = this;
    for (const key of path) {
      offset = this.places.get(value)?.get(key) ?? offset;
      value = Object(value)[key];
    }
    return offset;
  }

  private read(depth: number, taker?: ItemTaker): unknown {
    const { tokens } = this;
    const next = tokens.peek();
    if (depth > MAX_DEPTH)
      throw tokens.fault('This is nested too deeply. Check that it is the right file.');
    if (next === '{') return this.object(depth);
    if (next === '[') return this.list(depth, taker);
    if (next === '"') return tokens.string();
    if (next === undefined || ',:]}'.includes(next))
      throw tokens.fault('A value should come here.');
    return tokens.word();
  }

  private object(depth: number): Members {
    const { tokens } = this;
    const members: Members = {};
    this.eachUntil('}', () => {
      if (tokens.peek() !== '"')
        throw tokens.fault('A key in straight double quotes should come here.');
      const key = tokens.string();
      if (!tokens.take(':')) throw tokens.fault('A colon is missing before this.');
      const taker = depth === 0 ? this.options.beforeMember?.(key, members) : undefined;
      this.count(members, key);
      const value = this.read(depth + 1, taker);
      if (key !== '__proto__') members[key] = value;
    });
    return members;
  }

  private list(depth: number, taker?: ItemTaker): unknown[] {
    const items: unknown[] = [];
    this.eachUntil(']', () => {
      const { offset } = this.tokens;
      if (taker) return taker(this.read(depth + 1), offset);
      this.count(items, items.length);
      items.push(this.read(depth + 1));
    });
    return items;
  }

  private eachUntil(close: string, readOne: () => void): void {
    const { tokens } = this;
    tokens.offset++;
    while (!tokens.take(close)) {
      readOne();
      const next = tokens.peek();
      if (next === close) continue;
      if (next === undefined || next === '}' || next === ']')
        throw tokens.fault(`A closing ${close} is missing.`);
      const comma = tokens.offset;
      if (!tokens.take(',')) throw tokens.fault('A comma is missing before this.');
      if (!this.options.isHandWritten && tokens.peek() === close)
        throw new JsonFault(comma, 'Nothing follows this comma. Remove it.');
    }
  }

  private count(holder: object, key: PropertyKey): void {
    const { tokens, places } = this;
    tokens.peek();
    if (++this.values > (this.options.maxValues ?? MAX_VALUES))
      throw tokens.fault('There are too many values. Check that it is the right file.');
    if (this.values <= MAX_PLACES)
      places.set(holder, (places.get(holder) ?? new Map()).set(key, tokens.offset));
  }
}

/** Throws a `JsonFault` at the first mistake. */
export function readJson(text: string, options: JsonOptions = {}): Json {
  const bare = withoutFence(text);
  try {
    return new Reader(new Tokens(bare, options.isHandWritten ?? false), options);
  } catch (error) {
    const fence = error instanceof JsonFault ? findFence(bare) : -1;
    throw fence < 0 ? error : new JsonFault(fence, STRAY_FENCE);
  }
}

export function lineAndColumn(text: string, offset: number): string {
  let line = 1;
  let start = 0;
  for (let at = 0; at < offset; at++) {
    if (text[at] !== '\n' && (text[at] !== '\r' || text[at + 1] === '\n')) continue;
    line++;
    start = at + 1;
  }
  return `line ${line}, column ${offset - start + 1}`;
}
