// Hands each press to the stage that it is for, and moves between stages.
import { Button } from '../../console/abi';
import { Pilot, Stage, Status } from '../abi';
import { hasLeds } from '../../console/frame';
import { Game } from '../rules/state';
import { pressInEnding } from './ending';
import { gesture, Gesture, watch, watchedButton } from '../../console/hold';
import { isAsleep, stayAwake } from '../../console/idle';
import { openMenu, pressInMenu } from './menu';
import { pilot } from './pilot';
import { pressInGame, showGame, startChosenGame } from './play';
import { pressInSelfTest } from './self-test';
import { setStage, sideways, stage } from './stage';
import { showTitle } from './title';

const LETTER_REPEAT_MS = 110;
const SLOWER_REPEAT_MS = 450;

/** After power-on: the game that was paused, or else the title. */
export function showOpening(): void {
  showTitle();
  if (Game.status == Status.Paused) showGame(Stage.Game);
}

function pressInTitle(button: Button): void {
  if (button == Button.A) {
    startChosenGame();
  } else if (hasLeds() && button <= Button.TurnRight) {
    openMenu();
    if (sideways(button)) pressInMenu(button);
  }
}

function dispatch(button: Button): void {
  if (pilot == Pilot.Demo) {
    showTitle();
    if (button == Button.A) startChosenGame();
  } else if (stage == Stage.Game) {
    // While the snake moves, B is the whole speed ladder: a tap is faster, a hold slower.
    if (button == Button.B && Game.status == Status.Playing) watch(button);
    else pressInGame(button);
  } else if (stage == Stage.Ready) {
    if (button == Button.B) showTitle();
    else pressInGame(button);
  } else if (stage == Stage.Title) {
    pressInTitle(button);
  } else if (stage == Stage.Menu) {
    if (button == Button.A) startChosenGame();
    else if (button == Button.Quit || pressInMenu(button)) showTitle();
  } else if (stage == Stage.SelfTest) {
    pressInSelfTest(button);
    if (button == Button.A) watch(button);
  } else if (pressInEnding(button)) {
    if (button == Button.A) startChosenGame();
    else showTitle();
  } else if (stage == Stage.Initials && button != Button.A && button != Button.B) {
    watch(button);
  }
}

export function press(button: Button): void {
  if (button == Button.Suspend) {
    if (pilot == Pilot.Demo) showTitle();
    else if (stage == Stage.Game) pressInGame(button);
    return;
  }
  const wasAsleep = isAsleep;
  stayAwake();
  if (wasAsleep) setStage(stage);
  else dispatch(button);
}

export function followHeldButton(held: i32): void {
  const button = watchedButton;
  const inGame = stage == Stage.Game;
  const what = gesture(held, inGame ? SLOWER_REPEAT_MS : LETTER_REPEAT_MS);
  if (what == Gesture.None) return;
  if (inGame) {
    if (button == Button.B) pressInGame(what == Gesture.Tap ? Button.Faster : Button.Slower);
  } else if (what == Gesture.Repeat) {
    if (stage == Stage.SelfTest) showOpening();
    else if (stage == Stage.Initials) pressInEnding(button);
  }
}
