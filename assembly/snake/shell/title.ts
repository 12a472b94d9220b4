// The title, and the demo that follows it.
import { Button } from '../../console/abi';
import { drawBanner, beatAt, startBanner } from '../../console/banner';
import { fillBox, frameHeight, frameWidth, hasLeds } from '../../console/frame';
import { textScale, write } from '../../console/text';
import { Ink, Pilot, Stage, Status } from '../abi';
import { usePalette } from '../display/palette';
import { modes } from '../rules/mode';
import { Game } from '../rules/state';
import { Choice, choose, chooseFromSettings } from './choice';
import { openMenu, pressInMenu } from './menu';
import { showGame, startChosenGame } from './play';
import { setPilot, setStage, sideways, stageAge } from './stage';

export const TITLE = 'Snake';
const CRAWLER_LENGTH = 4;
const DEMO_AFTER_MS = 12_000;
const DEMO_RUNGS_FASTER = 3;

export function showTitle(): void {
  setPilot(Pilot.Player);
  setStage(Stage.Title);
  usePalette();
  if (!hasLeds()) return;
  chooseFromSettings();
  startBanner(TITLE);
  write(Choice.mode.name);
}

/** After power-on: the game that was paused, or else the title. */
export function showOpening(): void {
  showTitle();
  if (Game.status == Status.Paused) showGame(Stage.Game);
}

export function pressInTitle(button: Button): void {
  if (button == Button.A) {
    startChosenGame();
  } else if (hasLeds() && button <= Button.TurnRight) {
    openMenu();
    if (sideways(button)) pressInMenu(button);
  }
}

/** A small snake crawls along the bottom row, after a food. */
export function drawTitle(): void {
  const age = stageAge();
  if (age >= DEMO_AFTER_MS) {
    choose(modes[0], false, DEMO_RUNGS_FASTER);
    setPilot(Pilot.Demo);
    startChosenGame();
    return;
  }
  const scale = textScale();
  const columns = frameWidth / scale;
  const y = frameHeight - scale;
  const headX = (beatAt(age) / 2) % (columns + CRAWLER_LENGTH);
  drawBanner(age, Ink.Body, false);
  if (headX < columns - 2) fillBox((columns - 2) * scale, y, scale, scale, Ink.Food);
  fillBox((headX - CRAWLER_LENGTH + 1) * scale, y, CRAWLER_LENGTH * scale, scale, Ink.Body);
  fillBox(headX * scale, y, scale, scale, Ink.Head);
}
