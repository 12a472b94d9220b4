// Steers on an empty board, where it cannot lose: it takes only steps that the trail allows, or a
// whole route that ends with a body which the trail allows.
import { food } from '../rules/cells';
import { head, length, ringSize } from '../rules/snake';
import { corner, Exit, inLane, offsetOf, understudy } from './lanes';
import { exitOf, findRoute } from './route';
import { extendTrail, judge, traceBody, trailTime } from './trail';

/** After this many boardfuls of steps without food, it stops planning and tours the board. */
const PATIENCE = 2;

enum Plan {
  None,
  /** No bold route was safe, so a careful one is to be looked for. */
  NeedsCare,
  /** Each step is judged as it comes. */
  Careful,
  /** Judged as a whole, so it must be followed to its end. */
  Bold,
  /** The trail is never forgotten, so no cell is visited twice before all have been. */
  Tour,
}

let plan: Plan = Plan.None;
let stepsLeft: i32 = 0;

export function forgetPlan(): void {
  plan = Plan.None;
}

function endsSafely(steps: i32): bool {
  // The tail stays where it is on the step that eats.
  const forgotten = steps - 1;
  for (let cell = inLane(head); steps--;) {
    if (!judge(cell, exitOf(steps), forgotten)) return false;
    cell += offsetOf(cell, exitOf(steps));
    extendTrail(cell);
  }
  return true;
}

export function needsPlanning(): bool {
  return plan <= Plan.NeedsCare;
}

/** One search at most, so that a caller can spread the work over several calls. */
export function planFurther(hunger: i32): void {
  traceBody();
  if (hunger >= PATIENCE * ringSize) {
    plan = Plan.Tour;
    stepsLeft = 0;
    return;
  }
  const bold = plan == Plan.None;
  stepsLeft = findRoute(bold);
  if (!bold) plan = Plan.Careful;
  else plan = stepsLeft && endsSafely(stepsLeft) ? Plan.Bold : Plan.NeedsCare;
}

function allows(cell: i32, exit: Exit): bool {
  return judge(cell, exit, plan == Plan.Tour ? 0 : trailTime - length) != 0;
}

/** The cell to step onto. There must be a plan. */
export function plannedCell(): i32 {
  const from = inLane(head);
  let exit = stepsLeft ? exitOf(--stepsLeft) : Exit.Circle;
  // One of the two exits is always allowed.
  if (plan != Plan.Bold && !allows(from, exit)) {
    exit ^= 1;
    stepsLeft = 0;
  }
  const to = from + offsetOf(from, exit);
  extendTrail(to);
  if (plan == Plan.Careful && (!stepsLeft || !allows(to, exitOf(stepsLeft - 1)))) plan = Plan.None;
  return to == corner && food == understudy ? understudy : to;
}
