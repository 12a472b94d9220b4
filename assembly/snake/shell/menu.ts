// The settings and the score table, one item at a time. Left, right and B are enough for all of it.
import { Button } from '../../console/abi';
import { drawBanner, drawGauge, startBanner } from '../../console/banner';
import { addLine, lettersAcross, startPage, TAB } from '../../console/page';
import { hasPixels, lineHeight, pixelHeight, textZoom } from '../../console/scene';
import { playTune } from '../../console/sound';
import {
  clearText,
  SPACE,
  stripLength,
  write,
  writeCharacter,
  writeNumber,
} from '../../console/text';
import { Ink, LevelField, SCORES_ITEM, ScoreWord, Stage, TABLE_PLACES } from '../abi';
import { builtInLevel, nameOf } from '../levels/catalogue';
import { levelByte } from '../rules/level';
import { save } from '../storage/save';
import { entryInPlace, scoreWord, tableOf } from '../storage/scores';
import { changeSetting, choicesOf, INITIALS, Setting, setting } from '../storage/settings';
import { Choice, chooseFromSettings } from './choice';
import { writeInitial } from './initials';
import { startChosenGame } from './play';
import { CLICK, setStage, sideways, stageAge } from './stage';
import { showTitle } from './title';

/** The settings up to sound, and then the scores. */
const HEADINGS = 'MODE|SPEED|MAZE|SIZE|LIGHT|SOUND|BEST';
const NONE_OR_OWN = 'NONE|OWN';
const NUMBER_SIGN = 0x23;

let item: i32 = 0;
let scorePlace: i32 = 0;

function writeScore(): void {
  const level = Choice.level;
  const levelId = level ? levelByte(level, LevelField.Id) : 0;
  const entry = entryInPlace(
    tableOf(Choice.mode.number, Choice.columns, Choice.rows, levelId),
    scorePlace,
  );
  if (entry < 0) {
    write(NONE_OR_OWN, 0);
    return;
  }
  writeNumber(scoreWord(entry, ScoreWord.Points));
  writeCharacter(SPACE);
  for (let index = 0; index < INITIALS; index++)
    writeInitial(scoreWord(entry, ScoreWord.Player), index);
}

function writeLevelName(number: i32): void {
  const level = builtInLevel(number);
  if (!level) {
    write(NONE_OR_OWN, i32(number > 0));
    return;
  }
  const name = nameOf(level);
  for (let index = 1; index <= levelByte(name, 0); index++) writeCharacter(levelByte(name, index));
}

function writeValue(which: i32): void {
  const value = setting(which);
  if (which == SCORES_ITEM) writeScore();
  else if (which == Setting.Mode) write(Choice.mode.name);
  else if (which == Setting.Level) writeLevelName(value);
  else if (which == Setting.FullSize) write('FIT|BIG', value);
  else if (which == Setting.Sound) write('OFF|ON', value);
  else writeNumber(value + 1);
}

export function writeItem(): void {
  write(HEADINGS, item);
  writeCharacter(SPACE);
  writeValue(item);
}

export function menuCursor(): i32 {
  return item == SCORES_ITEM ? item + scorePlace : item;
}

function showItem(): void {
  setStage(Stage.Menu);
  playTune(CLICK);
  startBanner(HEADINGS, item);
  writeValue(item);
}

export function openMenu(): void {
  item = Setting.Mode;
  scorePlace = 0;
  showItem();
}

export function pressInMenu(button: Button): void {
  const by = sideways(button);
  if (button == Button.A) {
    startChosenGame();
    return;
  }
  if (!by) {
    item += i32(button == Button.Down || button == Button.B) - i32(button == Button.Up);
    if (item < 0 || item > SCORES_ITEM || button == Button.Quit) return showTitle();
  } else if (item == SCORES_ITEM) {
    scorePlace = (scorePlace + by + TABLE_PLACES) % TABLE_PLACES;
  } else {
    changeSetting(item, by);
    chooseFromSettings();
    save();
  }
  showItem();
}

/** As many items as the display has lines for, with the chosen one lit. */
function drawMenuPage(): void {
  const height = max(lineHeight(textZoom), pixelHeight / (SCORES_ITEM + 1));
  const lines = pixelHeight / height;
  const first = item - (item % lines);
  startPage();
  for (let which = first; which < first + lines && which <= SCORES_ITEM; which++) {
    const isChosen = which == item;
    clearText();
    if (which == SCORES_ITEM && scorePlace) {
      writeCharacter(NUMBER_SIGN);
      writeNumber(scorePlace + 1);
    } else {
      write(HEADINGS, which);
    }
    writeCharacter(TAB);
    const valueStart = stripLength;
    writeValue(which);
    // Where both do not fit, the value matters more.
    const from = stripLength > lettersAcross(textZoom) ? valueStart : 0;
    const paper = isChosen ? Ink.Accent : Ink.Floor;
    addLine(from, stripLength, isChosen ? Ink.Floor : Ink.Text, paper, textZoom, height);
  }
}

export function drawMenu(): void {
  if (hasPixels()) return drawMenuPage();
  drawBanner(stageAge(), Ink.Accent, true);
  if (item == SCORES_ITEM) drawGauge(scorePlace, TABLE_PLACES, Ink.Green);
  else drawGauge(setting(item), choicesOf(item), Ink.Green);
}
