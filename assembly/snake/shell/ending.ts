// After a game: the finale, the result, perhaps a record with initials, and the offer of another.
import { Button } from '../../console/abi';
import { Ink, Mode, Stage, Status } from '../abi';
import { bannerMs, drawBanner, SCROLL_MS, startBanner } from '../../console/banner';
import { LETTER_A } from '../../console/font';
import { hasLeds } from '../../console/frame';
import { usePalette } from '../display/palette';
import { writeCharacter, writeNumber } from '../../console/text';
import { height, width } from '../rules/board';
import { Game } from '../rules/state';
import { save } from '../storage/save';
import { addScore, NO_ROOM, tableOf } from '../storage/scores';
import { drawFinale, drawRings, resetFinale } from './finale';
import { drawInitials, packedInitials, pressInInitials, resetInitials } from './initials';
import { pilot } from './pilot';
import { playTune, Tune } from '../../console/sound';
import { setStage, stage, stageAge } from './stage';

const RECORD_RINGS_MS = 700;
/** A press this soon after a crash was meant for the game. */
const DEAF_MS = 400;

/** The place that still waits for its initials, `NO_ROOM` until that has been said, or 0. */
let newPlace: i32 = 0;
let offersAnother: bool = false;

function recordScore(): i32 {
  const table = tableOf(Game.mode, width, height, Game.levelId);
  const place = addScore(table, Game.score, packedInitials() | (Game.seed << 16));
  save();
  return place;
}

export function beginEnding(): void {
  if (Game.status != Status.Quit) playTune(Game.status == Status.Won ? Tune.Fanfare : Tune.Crash);
  // Kept at once, under the last initials, in case the power goes before new ones are entered.
  newPlace = hasLeds() && !pilot ? recordScore() : 0;
  resetFinale();
  setStage(hasLeds() ? Stage.Finale : Stage.Result);
}

function showResult(offer: bool): void {
  offersAnother = offer;
  usePalette(Mode.Classic);
  setStage(Stage.Result);
  // The reasons are in the order of `Status`.
  startBanner('AGAIN?|WALL|BITE|QUIT|YOU WIN!', offer ? 0 : 1 + Game.status - Status.Wall);
  if (offer) writeCharacter(LETTER_A);
  else writeNumber(Game.score);
}

function moveOn(): void {
  if (stage == Stage.Finale) {
    showResult(false);
  } else if (stage == Stage.Record) {
    resetInitials();
    setStage(Stage.Initials);
  } else if (newPlace == NO_ROOM) {
    newPlace = 0;
    setStage(Stage.Result);
    startBanner('SCORES FULL', 0);
  } else if (newPlace) {
    playTune(Tune.Fanfare);
    setStage(Stage.Record);
    startBanner('RECORD!|TOP', i32(newPlace > 1));
    writeNumber(newPlace == 1 ? Game.score : newPlace);
  } else {
    showResult(!offersAnother);
  }
}

/** Says whether the ending is over, and the press is the answer to "again?". */
export function pressInEnding(button: Button): bool {
  if (stage == Stage.Initials) {
    playTune(Tune.Click);
    setStage(Stage.Initials);
    if (pressInInitials(button)) {
      recordScore();
      newPlace = 0;
      showResult(true);
    }
    return false;
  }
  if (button != Button.A && button != Button.B) return false;
  if (stage == Stage.Finale && stageAge() < DEAF_MS) return false;
  if (stage == Stage.Result && !newPlace) return true;
  moveOn();
  return false;
}

export function animateEnding(): void {
  if (stage == Stage.Finale) {
    if (drawFinale(stageAge() / SCROLL_MS)) return;
    moveOn();
  }
  const lead = stage == Stage.Record ? RECORD_RINGS_MS : 0;
  if (stage != Stage.Initials && stageAge() >= lead + bannerMs()) moveOn();

  const age = stageAge();
  if (stage == Stage.Initials) drawInitials(age / SCROLL_MS);
  else if (stage == Stage.Result)
    drawBanner(age, offersAnother || Game.status == Status.Won ? Ink.Green : Ink.Red, false);
  else if (age < RECORD_RINGS_MS) drawRings(age / SCROLL_MS);
  else drawBanner(age - RECORD_RINGS_MS, Ink.Accent, false);
}
