// Rewrites a module so that it counts its own instructions, and traps when a call has run too many.
// Nothing else can stop an endless loop on a page, or on the thread that reads Ctrl-C.
import { Cursor } from './cursor.js';
import { Op, walkExpression } from './instructions.js';
import { PREAMBLE, Section, type Sections } from './outline.js';

/** The count runs down in this global. */
export const FUEL = 'pocket-snake:fuel';
/** The start function becomes this export, so that its failure leaves the memory to be looked at. */
export const START = 'pocket-snake:start';

/** A fill or a copy does the work of about this many instructions, if it is a long one. */
const BULK_COST = 40;
const I32 = 0x7f;
const EXPORTED = { function: 0, global: 3 };
const SECTION_ORDER = [1, 2, 3, 4, 5, 13, 6, 7, 8, 9, 12, 10, 11];
const ENDS_A_RUN = new Set([Op.Loop, Op.If, Op.Else, Op.End, Op.BranchIf]);

export interface Metered {
  bytes: Uint8Array<ArrayBuffer>;
  /** Where an offset in the new module's code lay in the first one's. */
  firstOffset(offset: number): number;
}

/** LEB128, in a form that reads the same signed or not. */
export function encode(value: number): number[] {
  return value < 0x40 ? [value] : [(value & 0x7f) | 0x80, ...encode(value >>> 7)];
}

/** Each run of instructions with no branch out pays first. Loops and functions also test the count. */
function meterBody(body: Uint8Array, fuel: number[]): { code: number[]; origins: number[] } {
  const cursor = new Cursor(body);
  cursor.list(() => [cursor.number(), cursor.byte()]);
  const code: number[] = [];
  const origins: number[] = [];
  const add = (byte: number, origin: number): void =>
    void (origins[code.push(byte) - 1] = body.byteOffset + origin);
  let copied = 0;
  const copy = (): void => {
    for (; copied < cursor.at; copied++) add(body[copied], copied);
  };
  const [get, set] = [Op.GlobalGet, Op.GlobalSet].map((op) => [op, ...fuel]);
  const test = [...get, Op.Const, 0, Op.Less, Op.If, 0x40, Op.Unreachable, Op.End];

  copy();
  let cost = 0;
  let tests = true;
  walkExpression(cursor, (op) => {
    cost += op === Op.Prefix ? BULK_COST : 1;
    if (!ENDS_A_RUN.has(op)) return;
    const payment =
      cost > 1 || tests ? [...get, Op.Const, ...encode(cost), Op.Subtract, ...set] : [];
    for (const byte of tests ? [...payment, ...test] : payment) add(byte, copied);
    copy();
    [cost, tests] = [0, op === Op.Loop];
  });
  return { code, origins };
}

function withItems(section: Uint8Array | undefined, items: number[][]): number[] {
  const cursor = new Cursor(section ?? Uint8Array.of(0));
  const count = cursor.number();
  return [
    ...encode(count + items.length),
    ...(section?.subarray(cursor.at) ?? []),
    ...items.flat(),
  ];
}

function exported(name: string, kind: number, index: number[]): number[] {
  return [name.length, ...new TextEncoder().encode(name), kind, ...index];
}

/** For a valid module that imports no globals. Throws `UnreadFeature` for code it cannot follow. */
export function meter(sections: Sections): Metered {
  const countOf = (id: Section): Cursor => new Cursor(sections.get(id) ?? Uint8Array.of(0));
  const fuel = encode(countOf(Section.Global).number());
  const start = sections.get(Section.Start);
  const code = countOf(Section.Code);
  const bodies = code.list(() => meterBody(code.sized(), fuel));

  const changed = new Map<Section, ArrayLike<number>>(sections);
  changed.delete(Section.Start);
  changed.set(
    Section.Global,
    withItems(sections.get(Section.Global), [[I32, 1, Op.Const, 0, Op.End]]),
  );
  changed.set(
    Section.Export,
    withItems(sections.get(Section.Export), [
      exported(FUEL, EXPORTED.global, fuel),
      ...(start ? [exported(START, EXPORTED.function, [...start])] : []),
    ]),
  );

  const parts: ArrayLike<number>[] = [];
  let length = 0;
  const append = (part: ArrayLike<number>): void => {
    parts.push(part);
    length += part.length;
  };
  const bodyStarts: number[] = [];
  append(PREAMBLE);
  for (const id of SECTION_ORDER) {
    const contents = changed.get(id);
    if (!contents) continue;
    if (id !== Section.Code) {
      append([id, ...encode(contents.length)]);
      append(contents);
      continue;
    }
    const count = encode(bodies.length);
    const sizes = bodies.map(({ code }) => encode(code.length).length + code.length);
    append([id, ...encode(sizes.reduce((sum, size) => sum + size, count.length)), ...count]);
    for (const { code } of bodies) {
      append(encode(code.length));
      bodyStarts.push(length);
      append(code);
    }
  }

  const bytes = new Uint8Array(length);
  parts.reduce((at, part) => (bytes.set(part, at), at + part.length), 0);
  return {
    bytes,
    firstOffset(offset) {
      const index = bodyStarts.findLastIndex((start) => start <= offset);
      return bodies[index]?.origins[offset - bodyStarts[index]] ?? 0;
    },
  };
}
