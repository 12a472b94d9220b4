// The owner's choices, each a small number.
import { LADDER_FASTEST_MS, LADDER_RUNG_MS, LADDER_SLOWEST_MS, MODE_COUNT } from '../abi';
import { Fixed } from '../../console/arrays';
import { levelCount } from '../levels/catalogue';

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
}

export const INITIALS = 3;
export const SETTINGS_BYTES = 16;
const LETTERS = 26;
const RUNGS = (LADDER_SLOWEST_MS - LADDER_FASTEST_MS) / LADDER_RUNG_MS + 1;
const BRIGHTNESS_LEVELS = 8;

const settings = changetype<Fixed<u8>>(memory.data(SETTINGS_BYTES));
export const settingsAddress = changetype<usize>(settings);

export function choicesOf(which: Setting): i32 {
  if (which == Setting.Mode) return MODE_COUNT;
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

/** Brings saved values into range. */
export function checkSettings(): void {
  for (let which = 0; which < Setting.FirstInitial + INITIALS; which++) changeSetting(which, 0);
}

export function resetSettings(): void {
  memory.fill(settingsAddress, 0, SETTINGS_BYTES);
  settings[Setting.Speed] = RUNGS / 2;
  settings[Setting.Brightness] = BRIGHTNESS_LEVELS / 2 - 1;
  settings[Setting.Sound] = 1;
}
