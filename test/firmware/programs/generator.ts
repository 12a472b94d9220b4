// A whole program from a seed. It runs clean for some ticks, and may then trap in one chosen way.
import { Dice } from './dice.js';
import {
  i32,
  MEMORY_BYTES,
  NO_RESULT,
  Op,
  op,
  type Program,
  type Routine,
  TYPES,
} from './encoding.js';
import {
  Global,
  HAZARDS,
  type Plan,
  RoutineWriter,
  tidyNan,
  WINDOW_BYTES,
} from './routine-writer.js';

export const TICKS = 6;
const SAFE_TICKS = 4;
/** How many calls of one tick do their work. Any more return at once. */
const FUEL = 12;
const GLOBALS_AT = 0x4000;
const MAIN = 1;

/** Calls the main routine, and then puts the globals in the memory. */
function tickRoutine(dice: Dice, { signatures, globals }: Plan): Routine {
  const turn = op(Op.getGlobal, Global.Turn);
  const code = [
    ...[turn, i32(SAFE_TICKS), op(Op.geU), op(Op.setGlobal, Global.IsArmed)],
    ...[turn, i32(1), op(Op.add), op(Op.setGlobal, Global.Turn)],
    ...[i32(FUEL), op(Op.setGlobal, Global.Fuel)],
    ...signatures[MAIN].params.map((type) => dice.constant(type)),
    op(Op.call, MAIN),
    ...globals.flatMap((type, at) => [
      ...[i32(GLOBALS_AT + 8 * at), op(Op.getGlobal, Global.Count + at)],
      ...tidyNan(type, TYPES.indexOf(type)),
      op(Op.store + TYPES.indexOf(type), 0, 0),
    ]),
  ];
  return { ...signatures[0], locals: TYPES, code };
}

/** Seeds in a row take the hazards in turn, and then none. */
export function generateProgram(seed: number): Program {
  const dice = new Dice(Math.imul(seed, 0x9e3779b1));
  const types = (count: number) => dice.several(count, () => dice.pick(TYPES));
  const signature = (result: number) => ({ params: types(dice.pick([0, 1, 2, 3, 5, 9])), result });
  const callees = dice.several(3 + dice.below(2), () =>
    signature(dice.pick([...TYPES, NO_RESULT])),
  );
  const signatures = [
    { params: [], result: NO_RESULT },
    signature(NO_RESULT),
    ...callees,
    signature(NO_RESULT),
  ];
  const entries = callees.map((_, at) => MAIN + 1 + at);
  const plan: Plan = {
    signatures,
    globals: [...TYPES, ...types(dice.below(12))],
    table: [...entries, undefined, ...entries],
    endless: signatures.length - 1,
    hazard: HAZARDS[(seed >>> 0) % (HAZARDS.length + 2)],
  };
  const routines = signatures.map((signature, number) => {
    if (!number) return tickRoutine(dice, plan);
    if (number !== plan.endless)
      return new RoutineWriter(dice, plan, number).write(number === MAIN ? 8 : 3, number === MAIN);
    const code = [...signature.params.map((_, at) => op(Op.get, at)), op(Op.call, number)];
    return { ...signature, locals: types(dice.below(30)), code };
  });
  return {
    routines,
    table: plan.table,
    globals: [
      ...dice.several(Global.Count, () => i32(0)),
      ...plan.globals.map((type) => dice.constant(type)),
    ],
    data: [0, MEMORY_BYTES - WINDOW_BYTES].map((address) => ({
      address,
      bytes: dice.several(WINDOW_BYTES, () => dice.below(256)),
    })),
  };
}
