// The settings and the score table, one item at a time. Left, right and B are enough for all of it.
import { Button } from '../../console/abi';
import { drawBanner, drawGauge, startBanner } from '../../console/banner';
import { playTune } from '../../console/sound';
import { SPACE, write, writeCharacter, writeNumber } from '../../console/text';
import { Ink, LevelField, ScoreWord, Stage, TABLE_PLACES } from '../abi';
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

/** The items are the settings up to sound, and then the scores. */
const SCORES_ITEM = Setting.Sound + 1;
const HEADINGS = 'MODE|SPEED|MAZE|SIZE|LIGHT|SOUND|BEST';
const NONE_OR_OWN = 'NONE|OWN';

let item: i32 = 0;
let scorePlace: i32 = 0;
let valueChanged: bool = false;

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

function writeSetting(value: i32): void {
  if (item == Setting.Mode) write(Choice.mode.name);
  else if (item == Setting.Level) writeLevelName(value);
  else if (item == Setting.FullSize) write('FIT|BIG', value);
  else if (item == Setting.Sound) write('OFF|ON', value);
  else writeNumber(value + 1);
}

function showItem(changed: bool): void {
  valueChanged = changed;
  setStage(Stage.Menu);
  playTune(CLICK);
  startBanner(HEADINGS, item);
  if (item == SCORES_ITEM) writeScore();
  else writeSetting(setting(item));
}

export function openMenu(): void {
  item = Setting.Mode;
  scorePlace = 0;
  showItem(false);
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
  showItem(by != 0);
}

export function drawMenu(): void {
  drawBanner(stageAge(), Ink.Accent, valueChanged);
  if (item == SCORES_ITEM) drawGauge(scorePlace, TABLE_PLACES, Ink.Green);
  else drawGauge(setting(item), choicesOf(item), Ink.Green);
}
