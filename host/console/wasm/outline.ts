// What a WebAssembly file holds, found without running any of it.
import { Cursor, cursorOver, CutOff } from './cursor.js';
import { type Arity, type Frame, frameOf } from './frame.js';
import { isFloat, UnreadFeature, valueType, walkExpression } from './instructions.js';

export const MAGIC = Uint8Array.of(0, 0x61, 0x73, 0x6d);
export const PREAMBLE = Uint8Array.of(...MAGIC, 1, 0, 0, 0);

export enum Section {
  Type = 1,
  Function = 3,
  Table,
  Memory,
  Global,
  Export,
  Start,
  Element,
  Code,
  Data,
  Tag = 13,
}

const FUNCTION_TYPE = 0x60;
const FUNCTION_REFERENCE = 0x70;
const FUNCTION_EXPORT = 0;
const HAS_MAXIMUM = 1;
const IS_SHARED = 2;
const IS_PASSIVE = 1;

export type Sections = Map<Section, Uint8Array>;

export interface Limits {
  initial: number;
  maximum?: number;
}

export interface FunctionOutline {
  /** For messages: an export's name, or the name section's, or else its number. */
  label: string;
  /** In the order of the export section. */
  exportedAs: string[];
  /** Such as `(i32, i32) -> i32`. */
  signature: string;
  /** Parameters included. */
  locals: number;
  usesFloats: boolean;
  frame: Frame;
}

export interface Outline {
  functions: FunctionOutline[];
  memories: Limits[];
  codeBytes: number;
}

/** Safe on any bytes. Throws `CutOff` if they stop short. */
export function splitSections(bytes: Uint8Array): Sections {
  if (bytes.length <= PREAMBLE.length) throw new CutOff();
  const cursor = new Cursor(bytes.subarray(PREAMBLE.length));
  const sections: Sections = new Map();
  while (cursor.left) sections.set(cursor.byte(), cursor.sized());
  if (sections.get(Section.Function)?.[0] && !sections.has(Section.Code)) throw new CutOff();
  return sections;
}

function readType(cursor: Cursor): Arity & { signature: string } {
  if (cursor.byte() !== FUNCTION_TYPE) throw new UnreadFeature('reference types');
  const parameters = cursor.list(() => valueType(cursor.byte()));
  const results = cursor.list(() => valueType(cursor.byte()));
  const signature = `(${parameters.join(', ')}) -> ${results.join(', ') || 'void'}`;
  return { parameters: parameters.length, results: results.length, signature };
}

function readLimits(cursor: Cursor): Limits {
  const flags = cursor.byte();
  if (flags > HAS_MAXIMUM) throw new UnreadFeature(flags & IS_SHARED ? 'threads' : 'an extension');
  return { initial: cursor.number(), maximum: flags ? cursor.number() : undefined };
}

function readTable(cursor: Cursor): Limits {
  if (cursor.byte() !== FUNCTION_REFERENCE) throw new UnreadFeature('reference types');
  return readLimits(cursor);
}

function skipGlobal(cursor: Cursor): void {
  valueType(cursor.byte());
  cursor.byte();
  walkExpression(cursor);
}

function skipSegmentPlace(cursor: Cursor): void {
  const flags = cursor.number();
  if (flags) throw new UnreadFeature(flags === IS_PASSIVE ? 'passive segments' : 'reference types');
  walkExpression(cursor);
}

function readBody(body: Cursor, label: string): { declared: number; usesFloats: boolean } {
  try {
    const runs = body.list(() => ({ count: body.number(), type: valueType(body.byte()) }));
    let usesFloats = runs.some(({ type }) => isFloat(type));
    walkExpression(body, (_, hasFloat) => (usesFloats ||= hasFloat));
    return { declared: runs.reduce((sum, { count }) => sum + count, 0), usesFloats };
  } catch (error) {
    if (error instanceof UnreadFeature) error.place = label;
    throw error;
  }
}

/** For a valid module with no imports. Throws `UnreadFeature` at the first that it meets. */
export function readOutline(sections: Sections, names = new Map<number, string>()): Outline {
  function items<T>(section: Section, read: (cursor: Cursor) => T): T[] {
    const cursor = cursorOver(sections.get(section));
    return cursor.list(() => read(cursor));
  }

  if (sections.get(Section.Tag)?.[0]) throw new UnreadFeature('exceptions');
  if (items(Section.Table, readTable).length > 1) throw new UnreadFeature('reference types');
  const memories = items(Section.Memory, readLimits);
  items(Section.Global, skipGlobal);
  items(Section.Element, (cursor) => {
    skipSegmentPlace(cursor);
    cursor.list(() => cursor.number());
  });
  items(Section.Data, (cursor) => {
    skipSegmentPlace(cursor);
    cursor.sized();
  });

  const types = items(Section.Type, readType);
  const bodies = items(Section.Code, (cursor) => cursor.sized());
  const exports = items(Section.Export, (cursor) => ({
    name: cursor.name(),
    kind: cursor.byte(),
    index: cursor.number(),
  })).filter(({ kind }) => kind === FUNCTION_EXPORT);
  const arities = items(Section.Function, (cursor) => types[cursor.number()]);
  const functions = arities.map((type, index) => {
    const { parameters, signature } = type;
    const exportedAs = exports.filter((entry) => entry.index === index).map(({ name }) => name);
    const label = exportedAs[0] ?? names.get(index) ?? `number ${index}`;
    const body = readBody(new Cursor(bodies[index]), label);
    const usesFloats = body.usesFloats || isFloat(signature);
    const frame = frameOf(bodies[index], type, types, arities);
    return { label, exportedAs, signature, locals: parameters + body.declared, usesFloats, frame };
  });
  return { functions, memories, codeBytes: sections.get(Section.Code)?.length ?? 0 };
}
