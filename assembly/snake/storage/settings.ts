// The owner's choices, each a small number.
import { Fixed } from '../../console/arrays';
import { LADDER_REACH } from '../abi';
import { levelCount } from '../levels/catalogue';
import { modeCount, modes, usualModeIndex } from '../rules/mode';

/** The order is the saved order: only ever append. */
export enum Setting {
  Mode,
  /** 0 is the slowest rung. */
  Speed,
  /** 0 is the mode's own board. */
  Level,
  /** 0 fills the display; 1 is the mode's desktop size. */
  FullSize,
  Brightness,
  Sound,
  /** Then the second and the third. */
  FirstInitial,
  /** Not a choice: the number of the usual mode in the game that saved these. */
  UsualMode = FirstInitial + 3,
}

export const INITIALS = 3;
export const SETTINGS_BYTES = 16;
const LETTERS = 26;
const RUNGS = 2 * LADDER_REACH + 1;
const BRIGHTNESS_LEVELS = 8;

const settings = changetype<Fixed<u8>>(memory.data(SETTINGS_BYTES));
export const settingsAddress = changetype<usize>(settings);

export function choicesOf(which: Setting): i32 {
  if (which == Setting.Mode) return modeCount;
  if (which == Setting.Speed) return RUNGS;
  if (which == Setting.Level) return 1 + levelCount();
  if (which == Setting.Brightness) return BRIGHTNESS_LEVELS;
  return which >= Setting.FirstInitial ? LETTERS : 2;
}

export function setting(which: Setting): i32 {
  return settings[which];
}

export function setSetting(which: Setting, value: i32): void {
  settings[which] = value;
}

/** Wraps round at either end. */
export function changeSetting(which: Setting, by: i32): void {
  const choices = choicesOf(which);
  settings[which] = (setting(which) + by + choices) % choices;
}

function chooseUsualMode(): void {
  settings[Setting.Mode] = usualModeIndex;
  settings[Setting.UsualMode] = modes[usualModeIndex].number;
}

/** Brings saved values into range. Says whether they are this game's, and not another Snake's. */
export function checkSettings(): bool {
  const areOwn = settings[Setting.UsualMode] == modes[usualModeIndex].number;
  if (!areOwn) chooseUsualMode();
  for (let which = 0; which < Setting.UsualMode; which++) changeSetting(which, 0);
  return areOwn;
}

export function resetSettings(): void {
  memory.fill(settingsAddress, 0, SETTINGS_BYTES);
  chooseUsualMode();
  settings[Setting.Speed] = LADDER_REACH;
  settings[Setting.Brightness] = BRIGHTNESS_LEVELS / 2 - 1;
  settings[Setting.Sound] = 1;
}
