// Decides a player's next press. It looks only at the game, never at the clock, so it plays the
// same game on every host however its thinking is spread out.
import { FIRST_MODES, Move } from '../abi';
import { height, offsets, rowOf, width } from '../rules/board';
import { hasObstacles } from '../rules/cells';
import { head, length, ringSize } from '../rules/snake';
import { Game } from '../rules/state';
import { HAS_LANES, layLanes } from './lanes';
import { forgetPlan, needsPlanning, planFurther, plannedCell } from './planner';
import { wander } from './wanderer';

// Among walls: boardfuls of steps without food before it takes any risk, and before it gives up.
const RECKLESS_AFTER = 2;
const GIVES_UP_AFTER = 4;

/** 0 until it has looked at a new game. */
let knownLength: i32 = 0;
let hunger: i32 = 0;
let decision: Move = Move.None;

export function resetAutopilot(): void {
  knownLength = 0;
  decision = Move.None;
}

export function hasDecided(): bool {
  return decision != Move.None;
}

/** Does one piece of the work toward a decision. */
export function think(): void {
  // The proof of the lanes holds only where nothing but a step moves the snake.
  const hasLanes =
    HAS_LANES && !hasObstacles && Game.mode.number < FIRST_MODES && min(width, height) > 1;
  if (knownLength != length) {
    const isNew = !knownLength;
    knownLength = length;
    hunger = 0;
    forgetPlan();
    if (isNew && hasLanes) {
      layLanes(rowOf(head));
      return;
    }
  }
  if (!hasLanes) {
    decision =
      hunger > GIVES_UP_AFTER * ringSize
        ? Move.Quit
        : Move.Up + wander(hunger > RECKLESS_AFTER * ringSize);
    return;
  }
  if (needsPlanning()) planFurther(hunger);
  if (needsPlanning()) return;
  const offset = plannedCell() - head;
  let direction = 0;
  while (offsets[direction] != offset) direction++;
  decision = Move.Up + direction;
}

/** A direction, or `Move.Quit`. The caller must then take exactly one step. */
export function takeDecision(): Move {
  while (!hasDecided()) think();
  const move = decision;
  decision = Move.None;
  hunger++;
  return move;
}
