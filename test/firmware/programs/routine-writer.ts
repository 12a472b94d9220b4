// Writes one function of random, valid code that always ends.
import type { Dice } from './dice.js';
import {
  type Code,
  constant,
  F32,
  F64,
  I32,
  i32,
  I64,
  MEMORY_BYTES,
  NO_RESULT,
  Op,
  op,
  type Routine,
  type Signature,
  TYPES,
} from './encoding.js';
import {
  type Access,
  BIT_READERS,
  DIVISIONS,
  LOADS,
  type Operator,
  OPERATORS,
  STORES,
  TRUNCATIONS,
} from './instructions.js';

export const HAZARDS = [
  'unreachable',
  'zero',
  'overflow',
  'nan',
  'truncation',
  'access',
  'bulk',
  'index',
  'null',
  'type',
  'recursion',
] as const;

/** The globals that steer a program. Those after them are the code's own. */
export enum Global {
  Turn,
  IsArmed,
  Fuel,
  Count,
}

/** Loads and stores stay within this much of either end of the memory. */
export const WINDOW_BYTES = 256;

export interface Plan {
  signatures: Signature[];
  globals: number[];
  table: (number | undefined)[];
  /** The routine that calls itself for ever. */
  endless: number;
  /** How the code may go wrong, once `Global.IsArmed` is set. */
  hazard?: (typeof HAZARDS)[number];
}

const DEPTH = 4;
/** Stands for a loop among the labels, since only its counter may branch to it. */
const LOOP = 0;
const isFloat = (type: number) => type === F32 || type === F64;

/** WebAssembly leaves a NaN's bits to the processor, so this makes them all one. */
export function tidyNan(type: number, spareLocal: number): Code {
  if (!isFloat(type)) return [];
  const [get, equals] = [op(Op.get, spareLocal), op(type === F32 ? Op.eqF32 : Op.eqF64)];
  return [op(Op.tee, spareLocal), constant(type, -7.25), get, get, equals, op(Op.select)];
}

/** The firmware takes a float for the integer of its width, and so cannot tell these apart. */
const widthsOf = ({ params, result }: Signature) =>
  [...params, result].map((type) => (isFloat(type) ? type + 2 : type)).join();

export class RoutineWriter {
  private readonly signature: Signature;
  /** The parameters and the locals that the code may set. Loops' counters come after them. */
  private readonly variables: number[];
  private readonly labels: number[];

  /** It calls only routines with higher numbers than its own. */
  constructor(
    private readonly dice: Dice,
    private readonly plan: Plan,
    private readonly number: number,
  ) {
    this.signature = plan.signatures[number];
    const more = dice.several(dice.pick([0, 2, 6, 12, 50]), () => dice.pick(TYPES));
    this.variables = [...this.signature.params, ...TYPES, ...more];
    this.labels = [this.signature.result];
  }

  write(statements: number, endsInHazard: boolean): Routine {
    const { dice, signature, variables } = this;
    const { params, result } = signature;
    const fuel = op(Op.getGlobal, Global.Fuel);
    const code = [
      ...[
        fuel,
        op(Op.eqz),
        op(Op.if, NO_RESULT),
        ...this.any(result, 0),
        op(Op.return),
        op(Op.end),
      ],
      ...[fuel, i32(1), op(Op.sub), op(Op.setGlobal, Global.Fuel)],
      ...variables.flatMap((type, at) =>
        at < params.length || dice.oneIn(4) ? [] : [...this.leaf(type), op(Op.set, at)],
      ),
      ...dice.several(statements, () => this.statement(DEPTH)).flat(),
      ...variables.flatMap((type, at) =>
        dice.oneIn(3) ? this.record(type, [op(Op.get, at)]) : [],
      ),
      ...(endsInHazard ? this.hazard(2) : []),
      ...this.any(result, 2),
    ];
    const counters = dice.several(DEPTH + 1, () => I32);
    return { ...signature, locals: [...variables.slice(params.length), ...counters], code };
  }

  private any(type: number, depth: number): Code {
    return type === NO_RESULT ? this.statement(depth) : this.value(type, depth);
  }

  private statement(depth: number): Code {
    const { dice } = this;
    if (depth <= 0) return [op(Op.nop)];
    const [type, deeper] = [dice.pick(TYPES), depth - 1];
    const store = dice.pick(STORES);
    return dice.pick([
      () => [...this.value(type, depth), op(Op.set, this.variable(type))],
      () => [...this.value(type, deeper), op(Op.setGlobal, this.global(type))],
      () => this.record(type, this.value(type, depth)),
      () => this.record(type, this.value(type, depth)),
      () => this.access(store, deeper, this.bits(store.type, deeper)),
      () => this.bulk(deeper),
      () => this.structure(NO_RESULT, deeper),
      () => this.structure(NO_RESULT, deeper),
      () => this.call(NO_RESULT, deeper) ?? [...this.value(type, deeper), op(Op.drop)],
      () => this.branchIf(deeper),
      () => this.crowd(deeper),
      () => (dice.oneIn(3) ? this.hazard(deeper) : this.structure(NO_RESULT, deeper)),
    ])();
  }

  private value(type: number, depth: number): Code {
    const { dice } = this;
    if (depth <= 0 || dice.oneIn(8)) return this.leaf(type);
    const deeper = depth - 1;
    const operate = () =>
      this.operate(dice.pick(OPERATORS.filter(({ gives }) => gives === type)), deeper);
    if (dice.oneIn(2)) return operate();
    return dice.pick([
      () => [...this.value(type, deeper), op(Op.tee, this.variable(type))],
      () => [...this.values([type, type], deeper), ...this.test(deeper), op(Op.select)],
      () => this.access(dice.pick(LOADS.filter((load) => load.type === type)), deeper),
      () => this.structure(type, deeper),
      () => this.call(type, deeper) ?? operate(),
      () => [...this.value(type, deeper), ...this.statement(deeper)],
    ])();
  }

  private values(types: number[], depth: number) {
    return types.flatMap((type) => this.value(type, depth));
  }

  private leaf(type: number): Code {
    const { dice } = this;
    if (type === I32 && dice.oneIn(40))
      return dice.oneIn(2) ? [op(Op.size, 0)] : [i32(dice.below(3) - 1), op(Op.grow, 0)];
    if (dice.oneIn(2)) return [op(Op.get, this.variable(type))];
    return [dice.oneIn(2) ? op(Op.getGlobal, this.global(type)) : dice.constant(type)];
  }

  /** True about half of the time. */
  private test(depth: number): Code {
    const value = this.value(I32, Math.min(depth, 2));
    return this.dice.oneIn(2) ? value : [...value, i32(1 << this.dice.below(4)), op(Op.and)];
  }

  private bits(type: number, depth: number) {
    return this.tidy(type, this.value(type, depth));
  }

  private tidy(type: number, value: Code) {
    return [...value, ...tidyNan(type, this.variable(type))];
  }

  /** Leaves a value where the comparison of memories will see it. */
  private record(type: number, value: Code): Code {
    const address = i32(WINDOW_BYTES + 8 * this.dice.below(1024));
    return [address, ...this.tidy(type, value), op(Op.store + I32 - type, 0, 0)];
  }

  private indexOf(type: number, types: number[]) {
    return this.dice.pick([...types.keys()].filter((at) => types[at] === type));
  }

  /** Often the same one, so that it is set while reads of it wait on the stack. */
  private variable(type: number) {
    return this.dice.oneIn(2) ? this.variables.indexOf(type) : this.indexOf(type, this.variables);
  }

  private global(type: number) {
    return Global.Count + this.indexOf(type, this.plan.globals);
  }

  private operate(operator: Operator, depth: number): Code {
    const { opcode, takes } = operator;
    const type = takes.at(-1)!;
    const code = this.values(takes, depth);
    if (BIT_READERS.includes(operator)) return [...this.tidy(type, code), op(opcode)];
    if (DIVISIONS.includes(operator)) {
      // Neither 0 nor -1.
      const [and, or] = type === I32 ? [Op.and, Op.or] : [Op.and64, Op.or64];
      code.push(constant(type, -3), op(and), constant(type, 1), op(or));
    }
    if (TRUNCATIONS.includes(operator)) {
      const [abs, min] = type === F32 ? [0x8b, 0x96] : [0x99, 0xa4];
      return [...this.tidy(type, code), op(abs), constant(type, 2e9), op(min), op(opcode)];
    }
    return [...code, op(opcode)];
  }

  /** Leaves room for that many bytes, and often no more. */
  private address(bytes: number, depth: number): Code {
    const { dice } = this;
    const last = MEMORY_BYTES - bytes;
    if (dice.oneIn(3)) return [i32(dice.pick([last, last - dice.below(9), dice.below(64)]))];
    const small = [...this.value(I32, depth), i32(dice.pick([3, 15, 63])), op(Op.and)];
    return dice.oneIn(2) ? small : [i32(last), ...small, op(Op.sub)];
  }

  private access({ opcode, bytes }: Access, depth: number, stored: Code = []): Code {
    const offset = this.dice.pick([0, 0, 1, 3, 4, 8, 12, 130]);
    const alignment = this.dice.below(Math.log2(bytes) + 1);
    return [...this.address(offset + bytes, depth), ...stored, op(opcode, alignment, offset)];
  }

  private bulk(depth: number): Code {
    const length = this.dice.pick([0, 1, 3, 8, 21, 40]);
    const to = this.address(length, depth);
    return this.dice.oneIn(2)
      ? [...to, ...this.address(length, depth), i32(length), op(Op.copy, 0, 0)]
      : [...to, ...this.value(I32, depth), i32(length), op(Op.fill, 0)];
  }

  /** Many values wait on the stack while a call, or anything else, goes on. */
  private crowd(depth: number): Code {
    const types = this.dice.several(2 + this.dice.below(4 * depth + 1), () =>
      this.dice.pick(TYPES),
    );
    return [
      ...this.values(types, 1),
      ...(this.call(NO_RESULT, 1) ?? []),
      ...this.statement(Math.min(depth, 2)),
      ...types
        .reverse()
        .map((type) =>
          this.dice.oneIn(2)
            ? op(Op.set, this.variable(type))
            : op(Op.setGlobal, this.global(type)),
        ),
    ];
  }

  private within(label: number, opening: number[], write: () => Code): Code {
    this.labels.unshift(label);
    const code = [opening, ...write(), op(Op.end)];
    this.labels.shift();
    return code;
  }

  private structure(type: number, depth: number): Code {
    const { dice } = this;
    const body = () => [...this.statement(depth), ...this.any(type, depth)];
    const arm = () => (dice.oneIn(5) ? this.leave(depth) : body());
    const hasElse = type !== NO_RESULT || dice.oneIn(2);
    const counter = this.variables.length + depth;
    return dice.pick([
      () => this.within(type, op(Op.block, type), () => [...this.branchIf(depth), ...arm()]),
      () => [
        ...this.test(depth),
        ...this.within(type, op(Op.if, type), () =>
          hasElse ? [...arm(), op(Op.else), ...arm()] : arm(),
        ),
      ],
      () => [
        ...[i32(1 + dice.below(3)), op(Op.set, counter)],
        ...this.within(LOOP, op(Op.loop, type), () => [
          ...this.statement(depth),
          ...[op(Op.get, counter), i32(1), op(Op.sub), op(Op.tee, counter), op(Op.brIf, 0)],
          ...this.any(type, depth),
        ]),
      ],
      () => [
        ...[i32(dice.below(3)), op(Op.set, counter)],
        ...this.within(NO_RESULT, op(Op.block, NO_RESULT), () =>
          this.within(LOOP, op(Op.loop, NO_RESULT), () => [
            ...[op(Op.get, counter), op(Op.eqz), op(Op.brIf, 1)],
            ...[op(Op.get, counter), i32(1), op(Op.sub), op(Op.set, counter)],
            ...[...this.statement(depth), op(Op.br, 0)],
          ]),
        ),
        ...this.any(type, depth),
      ],
      () => this.cases(type, 2 + dice.below(2), depth),
    ])();
  }

  /** Blocks within blocks, and a table of branches at their heart. */
  private cases(type: number, count: number, depth: number): Code {
    return this.within(type, op(Op.block, type), () => {
      if (count > 1) return [...this.cases(type, count - 1, depth), ...this.statement(depth)];
      const targets = this.targets().filter((label) => this.labels[label] === type);
      const table = this.dice.several(1 + this.dice.below(6), () => this.dice.pick(targets));
      const index = this.value(I32, depth);
      if (!this.dice.oneIn(4)) index.push(i32(7), op(Op.and));
      return [...this.any(type, depth), ...index, op(Op.brTable, table.length - 1, ...table)];
    });
  }

  /** The function's own label is seldom among them, or little of its code would run. */
  private targets() {
    const { labels } = this;
    const count = labels.length - Number(!this.dice.oneIn(8));
    return [...labels.keys()].filter((label) => label < count && labels[label] !== LOOP);
  }

  private branchIf(depth: number): Code {
    const label = this.dice.pick(this.targets());
    if (label === undefined) return [];
    const type = this.labels[label];
    const code = [...this.any(type, depth), ...this.test(depth), op(Op.brIf, label)];
    return type === NO_RESULT ? code : [...code, op(Op.set, this.variable(type))];
  }

  /** It may leave a value behind on the stack, and code after it that never runs. */
  private leave(depth: number): Code {
    const { dice } = this;
    const label = dice.pick(this.targets());
    return [
      ...(dice.oneIn(3) ? this.value(dice.pick(TYPES), 1) : []),
      ...this.any(this.labels[label], depth),
      label === this.labels.length - 1 && dice.oneIn(2) ? op(Op.return) : op(Op.br, label),
      ...(dice.oneIn(4) ? this.any(this.labels[0], 1) : []),
    ];
  }

  private callees() {
    const { signatures, endless } = this.plan;
    return [...signatures.keys()].filter((callee) => callee > this.number && callee !== endless);
  }

  /** Where no result is wanted, any routine will do. */
  private call(type: number, depth: number): Code | undefined {
    const { dice, plan } = this;
    const callee = dice.pick(
      this.callees().filter((at) => type === NO_RESULT || plan.signatures[at].result === type),
    );
    if (callee === undefined) return undefined;
    const { params, result } = plan.signatures[callee];
    const code = this.values(params, Math.min(depth, params.length > 3 ? 1 : 2));
    if (dice.oneIn(2)) code.push(op(Op.call, callee));
    else {
      const entry = () =>
        i32(dice.pick([...plan.table.keys()].filter((at) => plan.table[at] === callee)));
      code.push(entry(), ...(dice.oneIn(2) ? [entry(), ...this.test(1), op(Op.select)] : []));
      code.push(op(Op.callIndirect, callee, 0));
    }
    return result === type ? code : [...code, op(Op.set, this.variable(result))];
  }

  private hazard(depth: number): Code {
    if (!this.plan.hazard) return [];
    const armed = op(Op.getGlobal, Global.IsArmed);
    return [armed, ...this.within(NO_RESULT, op(Op.if, NO_RESULT), () => this.risk(depth))];
  }

  private risk(depth: number): Code {
    const { dice, plan } = this;
    const end = (bytes: number) => MEMORY_BYTES - bytes + 1;
    const beyond = (bytes: number) =>
      i32(dice.pick([end(bytes), end(bytes), end(0), -1, -bytes, 2 ** 31]));
    const apply = ({ opcode, gives }: Operator, ...operands: Code) =>
      this.record(gives, [...operands, op(opcode)]);
    const callee = dice.pick([...new Set(plan.table)].filter((entry) => entry !== undefined));
    const signature = plan.signatures[callee];
    const callEntry = (entry: number) => [
      ...this.values(signature.params, 1),
      ...[i32(entry), op(Op.callIndirect, callee, 0)],
      ...(signature.result === NO_RESULT ? [] : [op(Op.drop)]),
    ];
    switch (plan.hazard) {
      case 'zero': {
        const division = dice.pick(DIVISIONS);
        return apply(division, ...this.value(division.gives, depth), constant(division.gives, 0));
      }
      case 'overflow': {
        const division = dice.pick([DIVISIONS[0], DIVISIONS[4]]);
        const least = division.gives === I64 ? 2n ** 63n : 2n ** 31n;
        return apply(division, constant(division.gives, least), constant(division.gives, -1));
      }
      case 'nan': {
        const truncation = dice.pick(TRUNCATIONS);
        return apply(truncation, constant(truncation.takes[0], NaN));
      }
      case 'truncation': {
        const truncation = dice.pick(TRUNCATIONS);
        const limit = dice.pick([-1, 2 ** 31, 2 ** 32, 2 ** 63, 2 ** 64, -Infinity]);
        return apply(truncation, constant(truncation.takes[0], limit));
      }
      case 'access': {
        const access = dice.pick([...LOADS, ...STORES]);
        const offset = dice.pick([0, 1, 4, 300]);
        const [address, instruction] = [
          beyond(access.bytes + offset),
          op(access.opcode, 0, offset),
        ];
        return LOADS.includes(access)
          ? this.record(access.type, [address, instruction])
          : [address, ...this.bits(access.type, depth), instruction];
      }
      case 'bulk':
        return dice.pick([
          [beyond(9), i32(1), i32(9), op(Op.fill, 0)],
          [i32(8), i32(1), beyond(8), op(Op.fill, 0)],
          [beyond(9), i32(0), i32(9), op(Op.copy, 0, 0)],
          [i32(0), beyond(9), i32(9), op(Op.copy, 0, 0)],
          [i32(8), i32(4), beyond(8), op(Op.copy, 0, 0)],
        ]);
      case 'index':
        return callEntry(dice.pick([plan.table.length, -1, 2 ** 30, 2 ** 31]));
      case 'null':
        return callEntry(plan.table.indexOf(undefined));
      case 'type':
        return callEntry(
          plan.table.findIndex(
            (entry) =>
              entry !== undefined && widthsOf(plan.signatures[entry]) !== widthsOf(signature),
          ),
        );
      case 'recursion':
        return [...this.values(plan.signatures[plan.endless].params, 1), op(Op.call, plan.endless)];
      default:
        return [op(Op.unreachable)];
    }
  }
}
