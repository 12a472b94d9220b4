// Left alone, the LEDs dim and then go dark.
import { Change, Port } from './abi';
import { Clock, hasPassed } from './clock';
import { announce, port } from './port';

const DIM_AFTER_MS = 45_000;
const SLEEP_AFTER_MS = 120_000;
const DIM_DIVISOR = 4;

let lastPressAt: u32 = 0;
export let isAsleep: bool = false;

export function stayAwake(): void {
  lastPressAt = Clock.now;
  isAsleep = false;
}

function hasIdledFor(ms: i32): bool {
  return hasPassed(lastPressAt, ms);
}

/** `brightness` is for a game that is being played. */
export function updateBrightness(brightness: i32): void {
  if (isAsleep || hasIdledFor(DIM_AFTER_MS)) {
    isAsleep = isAsleep || hasIdledFor(SLEEP_AFTER_MS);
    brightness = isAsleep ? 0 : brightness / DIM_DIVISOR;
  }
  if (port[Port.Brightness] != brightness) announce(Change.Picture);
  port[Port.Brightness] = brightness;
}
