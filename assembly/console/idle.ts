// Left alone, the LEDs dim and then go dark.
import { Change, Port } from './abi';
import { Fixed } from './arrays';
import { announce, port } from './port';
import { Setting, setting } from '../snake/storage/settings';
import { Clock, hasPassed } from './clock';

const DIM_AFTER_MS = 45_000;
const SLEEP_AFTER_MS = 120_000;
const DIM_DIVISOR = 4;
/** Steps that look even to the eye. */
const BRIGHTNESS = changetype<Fixed<u8>>(memory.data<u8>([8, 16, 28, 48, 76, 116, 176, 255]));

let lastPressAt: u32 = 0;
export let isAsleep: bool = false;

export function stayAwake(): void {
  lastPressAt = Clock.now;
  isAsleep = false;
}

export function hasIdledFor(ms: i32): bool {
  return hasPassed(lastPressAt, ms);
}

export function updateBrightness(): void {
  let brightness: i32 = BRIGHTNESS[setting(Setting.Brightness)];
  if (isAsleep || hasIdledFor(DIM_AFTER_MS)) {
    isAsleep = isAsleep || hasIdledFor(SLEEP_AFTER_MS);
    brightness = isAsleep ? 0 : brightness / DIM_DIVISOR;
  }
  if (port[Port.Brightness] != brightness) announce(Change.Picture);
  port[Port.Brightness] = brightness;
}
