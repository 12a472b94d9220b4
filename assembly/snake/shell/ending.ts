// After a game: the finale, the result, perhaps a record with initials, and the offer of another.
import { Button } from '../../console/abi';
import { bannerMs, beatAt, drawBanner, startBanner } from '../../console/banner';
import { LETTER_A } from '../../console/font';
import { hasLeds } from '../../console/frame';
import { Gesture, watch } from '../../console/hold';
import { addHint } from '../../console/page';
import { hasPixels } from '../../console/scene';
import { playTune, Sound } from '../../console/sound';
import { writeCharacter, writeNumber } from '../../console/text';
import { Ink, NO_ROOM, Pilot, Stage, Status } from '../abi';
import { usePalette } from '../display/palette';
import { Game } from '../rules/state';
import { save } from '../storage/save';
import { addScore } from '../storage/scores';
import { drawLastMoments, drawRings, resetFinale } from './finale';
import { editInitials, packedInitials, resetInitials } from './initials';
import { tableOfGame } from './panel';
import { startChosenGame } from './play';
import { CLICK, DEAF_MS, pilot, setStage, stageAge } from './stage';
import { showTitle } from './title';

const FANFARE = 'C6 E6 G6 C7 G6 C7 C7';
const RECORD_RINGS_MS = 700;
const LETTER_REPEAT_MS = 110;

/** The place that still waits for its initials, `NO_ROOM` until that has been said, or 0. */
export let newPlace: i32 = 0;
let offersAnother: bool = false;

export function sentenceFor(status: Status): string {
  if (status == Status.Wall) return 'You hit a wall.';
  if (status == Status.Self) return 'You bit yourself.';
  if (status == Status.Won) return 'Congratulations, you filled the board!';
  return status == Status.Quit ? 'You quit.' : 'You lost.';
}

function recordScore(): i32 {
  const place = addScore(tableOfGame(), Game.score, packedInitials() | (Game.seed << 16));
  save();
  return place;
}

export function beginEnding(): void {
  const hasOwnTune = Game.words.length && Sound.isFresh;
  if (Game.status != Status.Quit && !hasOwnTune)
    playTune(Game.status == Status.Won ? FANFARE : 'G F E D C C C');
  // Kept at once, under the last initials, in case the power goes before new ones are entered.
  newPlace = hasLeds() && !pilot ? recordScore() : 0;
  resetFinale();
  setStage(hasLeds() ? Stage.Finale : Stage.Result);
}

function showResult(offer: bool): void {
  // A display of pixels has room to say both at once.
  offer = offer && !hasPixels();
  offersAnother = offer;
  usePalette();
  setStage(Stage.Result);
  // The reasons are in the order of `Status`.
  if (offer) startBanner('AGAIN?');
  else if (Game.words.length) startBanner(Game.words);
  else if (hasPixels() && Game.status != Status.Won) startBanner(sentenceFor(Game.status));
  else startBanner('WALL|BITE|QUIT|YOU WIN!|LOST', Game.status - Status.Wall);
  if (offer) writeCharacter(LETTER_A);
  else writeNumber(Game.score);
}

function leaveResult(): void {
  if (newPlace == NO_ROOM) {
    newPlace = 0;
    setStage(Stage.Result);
    startBanner('SCORES FULL');
  } else if (newPlace) {
    playTune(FANFARE);
    setStage(Stage.Record);
    startBanner('RECORD!|TOP', i32(newPlace > 1));
    writeNumber(newPlace == 1 ? Game.score : newPlace);
  } else {
    showResult(!offersAnother);
  }
}

function askForInitials(): void {
  resetInitials();
  setStage(Stage.Initials);
}

function isAOrB(button: Button): bool {
  return button == Button.A || button == Button.B;
}

export function pressInFinale(button: Button): void {
  if (isAOrB(button) && stageAge() >= DEAF_MS) showResult(false);
}

export function pressInResult(button: Button): void {
  if (!isAOrB(button)) return;
  if (newPlace) leaveResult();
  else if (button == Button.A) startChosenGame();
  else showTitle();
}

export function pressInRecord(button: Button): void {
  if (isAOrB(button)) askForInitials();
}

function changeInitials(button: Button): void {
  playTune(CLICK);
  setStage(Stage.Initials);
  if (!editInitials(button)) return;
  recordScore();
  newPlace = 0;
  showResult(true);
}

export function pressInInitials(button: Button): void {
  changeInitials(button);
  if (!isAOrB(button)) watch(button, LETTER_REPEAT_MS);
}

export function holdInInitials(button: Button, gesture: Gesture): void {
  if (gesture == Gesture.Repeat) changeInitials(button);
}

export function drawFinale(): void {
  if (!drawLastMoments(beatAt(stageAge()))) showResult(false);
}

export function drawResult(): void {
  if (pilot == Pilot.Demo) return showTitle();
  if (stageAge() >= bannerMs()) leaveResult();
  drawBanner(stageAge(), offersAnother || Game.status == Status.Won ? Ink.Green : Ink.Red, false);
  if (hasPixels() && !newPlace) addHint('A AGAIN\tB TITLE', Ink.Faint);
}

export function drawRecord(): void {
  const age = stageAge();
  if (age < RECORD_RINGS_MS) drawRings(beatAt(age));
  else if (age < RECORD_RINGS_MS + bannerMs()) drawBanner(age - RECORD_RINGS_MS, Ink.Accent, false);
  else askForInitials();
}
