// Faster play earns more for each food.
import {
  LADDER_FASTEST_MS,
  LADDER_RUNG_MS,
  LADDER_SLOWEST_MS,
  MAX_STEP_MS,
  MIN_STEP_MS,
  Mode,
  ModeFact,
} from '../abi';
import { modeFact } from './modes';
import { Game } from './state';

export function allowsStepMs(mode: Mode, stepMs: i32): bool {
  if (!modeFact(mode, ModeFact.HasLadder)) return stepMs >= MIN_STEP_MS && stepMs <= MAX_STEP_MS;
  return (
    stepMs >= LADDER_FASTEST_MS &&
    stepMs <= LADDER_SLOWEST_MS &&
    (stepMs - LADDER_FASTEST_MS) % LADDER_RUNG_MS == 0
  );
}

export function setStepMs(stepMs: i32): void {
  const mode = Game.mode;
  const rungsUp = (modeFact(mode, ModeFact.StepMs) - stepMs) / LADDER_RUNG_MS;
  Game.stepMs = stepMs;
  Game.foodValue =
    modeFact(mode, ModeFact.FoodValue) + rungsUp * modeFact(mode, ModeFact.HasLadder);
}

/** Says whether there was a rung to move to. */
export function climb(rungs: i32): bool {
  const stepMs = Game.stepMs - rungs * LADDER_RUNG_MS;
  if (!modeFact(Game.mode, ModeFact.HasLadder) || !allowsStepMs(Game.mode, stepMs)) return false;
  setStepMs(stepMs);
  return true;
}
