// The game that the next press of A starts.
import { LADDER_RUNG_MS, LADDER_SLOWEST_MS, LevelField, Mode, ModeFact, Refusal } from '../abi';
import { frameHeight, frameWidth } from '../../console/frame';
import { levelNumbered } from '../levels/catalogue';
import { levelByte, levelLength, MAX_LEVEL_BYTES } from '../rules/level';
import { modeFact } from '../rules/modes';
import { scramble } from '../../console/random';
import { setUpGame } from '../rules/setup';
import { Setting, setting } from '../storage/settings';

const chosenLevel: usize = memory.data(MAX_LEVEL_BYTES, 4);

export class Choice {
  static mode: Mode = Mode.Classic;
  static columns: i32 = 0;
  static rows: i32 = 0;
  /** An address, or 0 for the mode's own board. */
  static level: usize = 0;
  static stepMs: i32 = 0;
  static seed: u32 = 0;
}

/** Keeps a copy, since the exchange buffer is soon reused. */
export function chooseLevel(level: usize): void {
  Choice.level = level ? chosenLevel : 0;
  if (!level) return;
  memory.copy(chosenLevel, level, min(levelLength(level), MAX_LEVEL_BYTES));
  Choice.columns = levelByte(level, LevelField.Width);
  Choice.rows = levelByte(level, LevelField.Height);
}

export function chooseFromSettings(): void {
  const mode = setting(Setting.Mode);
  const fullSize = setting(Setting.FullSize);
  const rungMs = LADDER_SLOWEST_MS - setting(Setting.Speed) * LADDER_RUNG_MS;
  Choice.mode = mode;
  Choice.columns = fullSize ? modeFact(mode, ModeFact.Width) : frameWidth;
  Choice.rows = fullSize ? modeFact(mode, ModeFact.Height) : frameHeight;
  // A mode without the ladder is sped up or slowed in the same proportion.
  Choice.stepMs =
    (modeFact(mode, ModeFact.StepMs) * rungMs) / modeFact(Mode.Classic, ModeFact.StepMs);
  chooseLevel(levelNumbered(setting(Setting.Level)));
}

export function setUpChosenGame(): Refusal {
  const seed = Choice.seed;
  Choice.seed = scramble(seed + 1);
  return setUpGame(Choice.mode, Choice.columns, Choice.rows, Choice.level, Choice.stepMs, seed);
}
