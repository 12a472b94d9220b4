// Rewrites a module so that it counts a handheld's cycles, and traps when a call has run too many.
// Nothing else can stop an endless loop on a page, or on the thread that reads Ctrl-C.
import { CALL_LIMIT_MS } from '../../../assembly/console/abi.js';
import { CYCLES_OF, CYCLES_PER_MS, LOOP_CYCLES, stackShare, WHOLE_STACK } from './costs.js';
import { Cursor, cursorOver, encode } from './cursor.js';
import { NO_RESULT, Op, walkExpression } from './instructions.js';
import { PREAMBLE, readOutline, Section, type Sections } from './outline.js';

/** The globals that are added, by their names as exports. */
export enum Gauge {
  /** Runs down from `FULL_FUEL`. */
  Fuel = 'pocket-snake:fuel',
  /** How much of `WHOLE_STACK` the calls by named functions hold. */
  Depth = 'pocket-snake:depth',
  /** Where a named function first found the call too slow, or too deep: an offset in the first module. */
  SlowAt = 'pocket-snake:slow-at',
  DeepAt = 'pocket-snake:deep-at',
}
const GAUGES = Object.values(Gauge);
/** Many seconds of a handheld's time, and a small part of one here. */
export const FULL_FUEL = 1_500_000_000;
/** The start function becomes this export, so that its failure leaves the memory to be looked at. */
export const START = 'pocket-snake:start';

const I32 = 0x7f;
const EXPORTED = { function: 0, global: 3 };
const SECTION_ORDER = [1, 2, 3, 4, 5, 13, 6, 7, 8, 9, 12, 10, 11];
const ENDS_A_RUN = new Set([Op.Loop, Op.If, Op.Else, Op.End, Op.BranchIf]);

export interface Metered {
  bytes: Uint8Array<ArrayBuffer>;
  /** Where an offset in the new module's code lay in the first one's. */
  firstOffset(offset: number): number;
}

/** Code that reads and writes the gauges, which follow the module's own globals. */
class GaugeCode {
  constructor(private readonly first: number) {}

  index(gauge: Gauge): number[] {
    return encode(this.first + GAUGES.indexOf(gauge));
  }

  change(gauge: Gauge, op: Op, amount: number): number[] {
    const index = this.index(gauge);
    return [Op.GlobalGet, ...index, Op.Const, ...encode(amount), op, Op.GlobalSet, ...index];
  }

  when(gauge: Gauge, op: Op, limit: number, then: number[]): number[] {
    const test = [Op.GlobalGet, ...this.index(gauge), Op.Const, ...encode(limit), op];
    return [...test, Op.If, NO_RESULT, ...then, Op.End];
  }

  /** Unless it already holds one. */
  note(gauge: Gauge, offset: number): number[] {
    const set = [Op.Const, ...encode(offset), Op.GlobalSet, ...this.index(gauge)];
    return this.when(gauge, Op.Less, 1, set);
  }
}

/**
 * Each run of instructions with no branch out pays first. Loops and functions also test the count.
 * Only a named function has `slots`: it also notes where a handheld would have given up.
 */
function meterBody(
  body: Uint8Array,
  gauges: GaugeCode,
  slots?: number,
): { code: number[]; origins: number[] } {
  const cursor = new Cursor(body);
  cursor.list(() => [cursor.number(), cursor.byte()]);
  const code: number[] = [];
  const origins: number[] = [];
  const add = (byte: number, origin: number): void =>
    void (origins[code.push(byte) - 1] = body.byteOffset + origin);
  let copied = 0;
  const copy = (end = cursor.at): void => {
    for (; copied < end; copied++) add(body[copied], copied);
  };
  const insert = (bytes: number[]): void => bytes.forEach((byte) => add(byte, copied));
  const trapIfSpent = gauges.when(Gauge.Fuel, Op.Less, 0, [Op.Unreachable]);

  copy();
  let calls: { start: number; end: number; share: number }[] = [];
  let [start, cost, tests] = [cursor.at, 0, true];
  walkExpression(cursor, (op) => {
    cost += CYCLES_OF[op];
    if (slots !== undefined && (op === Op.Call || op === Op.CallIndirect))
      calls.push({ start, end: cursor.at, share: stackShare(slots) });
    const last = start;
    start = cursor.at;
    if (!ENDS_A_RUN.has(op)) return;

    if (cost) insert(gauges.change(Gauge.Fuel, Op.Subtract, cost));
    if (tests) insert(trapIfSpent);
    if (tests && slots !== undefined) {
      const note = gauges.note(Gauge.SlowAt, body.byteOffset + last);
      insert(gauges.when(Gauge.Fuel, Op.Less, FULL_FUEL - CALL_LIMIT_MS * CYCLES_PER_MS, note));
    }
    for (const call of calls) {
      copy(call.start);
      insert(gauges.change(Gauge.Depth, Op.Add, call.share));
      const note = gauges.note(Gauge.DeepAt, body.byteOffset + call.start);
      insert(gauges.when(Gauge.Depth, Op.Greater, WHOLE_STACK, note));
      copy(call.end);
      insert(gauges.change(Gauge.Depth, Op.Subtract, call.share));
    }
    copy();
    tests = op === Op.Loop;
    [calls, cost] = [[], tests ? LOOP_CYCLES : 0];
  });
  return { code, origins };
}

function withItems(section: Uint8Array | undefined, items: number[][]): number[] {
  const cursor = cursorOver(section);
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
export function meter(sections: Sections, names: Map<number, string>): Metered {
  const gauges = new GaugeCode(cursorOver(sections.get(Section.Global)).number());
  const functions = names.size ? readOutline(sections).functions : [];
  const start = sections.get(Section.Start);
  const code = cursorOver(sections.get(Section.Code));
  const bodies = code
    .list(() => code.sized())
    .map((body, index) =>
      meterBody(body, gauges, names.has(index) ? functions[index].frame.slots : undefined),
    );

  const changed = new Map<Section, ArrayLike<number>>(sections);
  changed.delete(Section.Start);
  changed.set(
    Section.Global,
    withItems(
      sections.get(Section.Global),
      GAUGES.map(() => [I32, 1, Op.Const, 0, Op.End]),
    ),
  );
  changed.set(
    Section.Export,
    withItems(sections.get(Section.Export), [
      ...GAUGES.map((gauge) => exported(gauge, EXPORTED.global, gauges.index(gauge))),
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
