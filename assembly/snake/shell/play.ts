// A game in real time: buttons and the clock become moves, and moves become pictures and sounds.
import { Button } from '../../console/abi';
import { Move, Refusal, Stage, Status } from '../abi';
import { hasDecided, resetAutopilot, takeDecision, think } from '../autopilot/autopilot';
import { hasLeds } from '../../console/frame';
import { usePalette } from '../display/palette';
import { centreView, drawBoard, drawFood, drawStep } from '../display/view';
import { applyMove, applyStep } from '../rules/moves';
import { Game } from '../rules/state';
import { Outcome } from '../rules/step';
import { heading } from '../rules/turns';
import { save } from '../storage/save';
import { setUpChosenGame } from './choice';
import { Clock, since, wakeIn } from '../../console/clock';
import { moveFor } from './controls';
import { beginEnding } from './ending';
import { pilot } from './pilot';
import { playTune, Tune } from '../../console/sound';
import { setStage, stage } from './stage';

/** A step this late keeps the beat. A later one starts a new beat, so there is no burst. */
const TOLERATED_LATENESS_MS: u32 = 10;
/** The pause sign hides the board, so the player gets a look at it before it moves. */
const RESUME_GRACE_MS = 400;

let lastStepAt: u32 = 0;
let graceMs: i32 = 0;

export function showGame(at: Stage): void {
  setStage(at);
  lastStepAt = Clock.now;
  graceMs = 0;
  Clock.hasNews = true;
  resetAutopilot();
  usePalette(Game.mode);
  centreView();
  drawBoard();
}

export function startChosenGame(): Refusal {
  const refusal = setUpChosenGame();
  if (!refusal) showGame(Stage.Ready);
  return refusal;
}

function react(outcome: Outcome): void {
  Clock.hasNews = true;
  if (outcome == Outcome.Ended) {
    drawBoard();
    beginEnding();
  } else if (outcome == Outcome.Paused) {
    playTune(Tune.Pause);
    setStage(Stage.Game);
    if (hasLeds() && !pilot) save();
  } else if (outcome == Outcome.Resumed) {
    playTune(Tune.Resume);
    drawBoard();
    lastStepAt = Clock.now;
    graceMs = hasLeds() ? RESUME_GRACE_MS : 0;
  } else if (outcome == Outcome.ChangedSpeed) {
    playTune(Tune.Click);
  } else {
    if (outcome != Outcome.LostBonus) playTune(outcome == Outcome.Ate ? Tune.Eat : Tune.Bonus);
    drawFood();
  }
}

function show(outcome: Outcome): void {
  if (outcome == Outcome.Nothing) return;
  if (outcome <= Outcome.AteBonus) {
    lastStepAt = Clock.now;
    graceMs = 0;
    drawStep();
  }
  if (outcome != Outcome.Moved) react(outcome);
}

export function makeMove(move: Move): void {
  show(applyMove(move));
}

/** The autopilot presses a direction as a player would, just before the step. */
export function takeStep(): void {
  if (pilot && Game.status == Status.Playing) {
    const steps = Game.steps;
    Clock.hasNews = true;
    const move = takeDecision();
    if (move != Move.Up + heading) makeMove(move);
    // In rainbow that press was the step.
    if (Game.steps != steps) return;
  }
  makeMove(Move.Step);
}

function setOff(): void {
  setStage(Stage.Game);
  lastStepAt = Clock.now;
}

export function pressInGame(button: Button): void {
  const move = moveFor(button);
  if (pilot && move <= Move.Left) return;
  if (stage == Stage.Ready) {
    if (move == Move.Pause) return;
    if (move >= Move.Up && move <= Move.Left) setOff();
  }
  if (move) makeMove(move);
}

/** Takes a step if one is due. Returns the milliseconds until the next. */
export function keepPace(): i32 {
  let late = Clock.now - lastStepAt;
  const due = u32(Game.stepMs + graceMs);
  if (late < due) return due - late;
  if (pilot) {
    takeStep();
  } else {
    const outcome = inline.always(applyStep());
    if (outcome == Outcome.Moved) inline.always(drawStep());
    else show(outcome);
  }
  late -= due;
  if (late > TOLERATED_LATENESS_MS) late = 0;
  lastStepAt = Clock.now - late;
  graceMs = 0;
  return Game.stepMs - late;
}

/** Thinks between steps, a piece in each call, so that neither a step nor a button waits long. */
export function runAutopilot(): void {
  if (stage == Stage.Ready) setOff();
  if (stage != Stage.Game || Game.status != Status.Playing || hasDecided()) return;
  if (since(lastStepAt) > TOLERATED_LATENESS_MS) think();
  if (!hasDecided()) wakeIn(TOLERATED_LATENESS_MS + 1);
}
