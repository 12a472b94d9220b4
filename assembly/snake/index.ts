// The module's exports. docs/module-interface.md describes how a console uses them.
import { ABI_VERSION, Button, Surface } from '../console/abi';
import { Clock } from '../console/clock';
import { frameFits, hasLeds, openPort, resizeFrame } from '../console/frame';
import { watch } from '../console/hold';
import { stayAwake } from '../console/idle';
import { exchange } from '../console/port';
import { openScene } from '../console/scene';
import { silence } from '../console/sound';
import { Move, Pilot, Refusal, Stage, Status } from './abi';
import { mixInks, usePalette } from './display/palette';
import { useTiles } from './display/tiles';
import { drawBoard } from './display/view';
import { levelCount, setOwnLevel } from './levels/catalogue';
import './modes/generated';
import { modeNumbered, modes } from './rules/mode';
import { isDirection } from './rules/moves';
import { Game } from './rules/state';
import { Choice, chooseFromSettings, chooseLevel } from './shell/choice';
import { makeMove, showGame, startChosenGame, takeStep } from './shell/play';
import { startSelfTest } from './shell/self-test';
import { tick } from './shell/shell';
import { pilot, setPilot, setStage, stage } from './shell/stage';
import { showOpening, showTitle } from './shell/title';
import { loadSave } from './storage/save';
import { setScoreCount } from './storage/scores';
import { resetSettings, setSetting, Setting } from './storage/settings';

export { describe, modeFact } from './describe';
export { builtInLevel } from './levels/catalogue';
export { report } from './report';
export { tick };
export { save } from './storage/save';
export { addScore } from './storage/scores';

/** With this many pixels a side, a display shows each stock mode's desktop board whole. */
const SIDE_FOR_FULL_SIZE = 64;

export function abiVersion(): i32 {
  return ABI_VERSION;
}

/** Powers on and draws a first picture. Returns the address of the port. A held button asks for the self-test. */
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
  Choice.seed = seed;
  Choice.mode = Game.mode = modes[0];
  Game.status = Status.Quit;
  mixInks();
  resetSettings();
  setScoreCount(0);
  setOwnLevel(0);
  silence();
  stayAwake();
  watch(Button.None, 0);
  showTitle();
  if (held) startSelfTest();
  tick(now, Button.None, held);
  return port;
}

/** After `boot`, on a display of pixels. Returns the address of the scene. */
export function scene(width: i32, height: i32): usize {
  const address = openScene(width, height);
  setSetting(Setting.FullSize, i32(min(width, height) >= SIDE_FOR_FULL_SIZE));
  chooseFromSettings();
  usePalette();
  useTiles(2);
  tick(Clock.now, Button.None, 0);
  return address;
}

/** After `boot`: offers a save that lies in the exchange buffer. Says whether it was taken. */
export function restore(length: i32): bool {
  if (!loadSave(length)) return false;
  if (stage != Stage.SelfTest) showOpening();
  return true;
}

/** Starts a game that waits for its first direction. With `hasLevel`, one is in the exchange buffer. */
export function newGame(
  modeNumber: i32,
  columns: i32,
  rows: i32,
  hasLevel: bool,
  stepMs: i32,
  seed: u32,
): Refusal {
  const mode = modeNumbered(modeNumber);
  if (!mode) {
    showTitle();
    return Refusal.Mode;
  }
  Choice.mode = mode;
  Choice.columns = columns;
  Choice.rows = rows;
  Choice.stepMs = stepMs;
  Choice.seed = seed;
  chooseLevel(hasLevel ? exchange : 0);
  setPilot(Pilot.Player);
  const refusal = startChosenGame();
  if (refusal) showTitle();
  return refusal;
}

/** Keeps the level in the exchange buffer as the owner's, and chooses it in the menu. */
export function storeLevel(): void {
  setOwnLevel(exchange);
  setSetting(Setting.Level, levelCount());
}

/** Hands a new game, and those that follow it by "again", to the autopilot. */
export function autopilot(): void {
  if (stage == Stage.Ready) setPilot(Pilot.Autopilot);
}

/** Plays one move with no clock. */
export function move(what: Move): void {
  if (stage == Stage.Round) showGame(Stage.Ready);
  if (stage == Stage.Ready) setStage(Stage.Game);
  if (stage != Stage.Game) return;
  if (what == Move.Step) takeStep();
  else if (!pilot || !isDirection(what)) makeMove(what);
}

/** Changes the size of a screen's frame. Says whether that size is possible. */
export function resize(columns: i32, rows: i32): bool {
  if (hasLeds() || !frameFits(columns, rows)) return false;
  resizeFrame(columns, rows);
  if (stage != Stage.Title) drawBoard();
  return true;
}
