// What a console calls, in a game that is made with the kit. host/console/compiler/kit.ts joins it to the user's file.
import { ABI_VERSION, Button, CALL_LIMIT_MS, Change, Fact, LONGEST_WAIT_MS, Surface } from '../abi';
import { Clock, since, wakeIn } from '../clock';
import { hasLeds, openPort } from '../frame';
import { isAsleep, stayAwake, updateBrightness } from '../idle';
import { announce } from '../port';
import { setRandomState } from '../random';
import { collectGarbage } from '../runtime';
import { continueTune, silence } from '../sound';
import {
  bytesWritten,
  finishStatus,
  say,
  startDescription,
  startStatus,
  tellNumber,
} from '../words';
import { allowTidying } from './colours';
import { forgetButtons, noteButtons, takeButtons } from './input';
import { saveChanges } from './numbers';
import { Play } from './play';

/** As Snake has it until its owner chooses. */
const BRIGHTNESS = 48;
const MIN_FRAME_MS = 10;
const MAX_FRAME_MS = 2000;

/** Runs every file's top-level statements. Until then, only variables that start as constants have values. */
declare function start(): void;

let hasStarted: bool = false;
let isPaused: bool = false;
let lastFrameAt: u32 = 0;
let nextFrameAt: u32 = 0;

export function abiVersion(): i32 {
  return ABI_VERSION;
}

export function boot(
  now: u32,
  columns: i32,
  rows: i32,
  shownOn: Surface,
  seed: u32,
  held: i32,
): usize {
  const port = openPort(columns, rows, shownOn);
  Clock.now = now;
  setRandomState(seed);
  forgetButtons(held);
  stayAwake();
  return port;
}

export function describeAs(
  identity: string,
  title: string,
  width: i32,
  height: i32,
  players: i32,
): i32 {
  startDescription(identity, title);
  tellNumber(Fact.Width, width);
  tellNumber(Fact.Height, height);
  if (players > 1) tellNumber(Fact.Players, players);
  return bytesWritten();
}

export function report(): void {
  startStatus(0);
  say(isPaused || isAsleep ? 'Paused · {A} resumes' : Play.status);
  finishStatus();
}

function resume(): void {
  isPaused = false;
  lastFrameAt = nextFrameAt = Clock.now;
}

function takeInput(button: Button, held: i32): void {
  const wasStopped = isPaused || isAsleep;
  const isPress = button > Button.None && button <= Button.TwoB && button != Button.Suspend;
  if (isPress) stayAwake();
  if (isPress && wasStopped) {
    forgetButtons(held);
    resume();
  } else if (button == Button.Suspend || button == Button.Pause) {
    isPaused = true;
    silence();
  } else {
    noteButtons(button, held);
  }
}

/** Takes the time and the buttons. Says whether a frame is due. */
export function startTick(now: u32, button: Button, held: i32): bool {
  Clock.now = now;
  Clock.wait = LONGEST_WAIT_MS;
  if (!hasStarted) {
    // Only now are the size, the seed and the save all there.
    hasStarted = true;
    start();
    resume();
  }
  takeInput(button, held);
  if (hasLeds()) {
    const wasAsleep = isAsleep;
    updateBrightness(BRIGHTNESS);
    if (isAsleep && !wasAsleep) silence();
  }
  if (isPaused || isAsleep || i32(nextFrameAt - now) > 0) return false;

  collectGarbage();
  takeButtons();
  allowTidying();
  // A console that was away without saying so, as a laptop is with its lid shut, costs little time.
  Play.ms += nextFrameAt - lastFrameAt + min<u32>(since(nextFrameAt), CALL_LIMIT_MS);
  lastFrameAt = now;
  return true;
}

export function finishFrame(frameMs: i32): void {
  const period = max(MIN_FRAME_MS, min(frameMs, MAX_FRAME_MS));
  // A late frame does not shift the next, but frames that were missed are not made up.
  nextFrameAt = (since(nextFrameAt) < u32(period) ? nextFrameAt : Clock.now) + period;
  Play.frames++;
  announce(Change.Picture);
}

/** Returns how long the console may wait. */
export function finishTick(identity: string): i32 {
  saveChanges(identity);
  continueTune();
  if (!isPaused && !isAsleep) wakeIn(nextFrameAt - Clock.now);
  return Clock.wait;
}
