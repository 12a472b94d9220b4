// Every screen: what it does with a button, what it draws on LEDs, and what it tells a host.
import { Button } from '../../console/abi';
import { Gesture } from '../../console/hold';
import { writeAloud } from '../../console/text';
import { say } from '../../console/words';
import { Stage } from '../abi';
import { Game, isOver } from '../rules/state';
import { animateBoard, holdInGame, pressInGame, pressInReady } from './controls';
import {
  drawFinale,
  drawRecord,
  drawResult,
  holdInInitials,
  newPlace,
  pressInFinale,
  pressInInitials,
  pressInRecord,
  pressInResult,
  sentenceFor,
} from './ending';
import { drawInitials, position, writeInitials } from './initials';
import { drawMenu, menuCursor, pressInMenu, writeItem } from './menu';
import { drawRound, pressInRound } from './round';
import { drawSelfTest, holdInSelfTest, pressInSelfTest } from './self-test';
import { stage } from './stage';
import { drawTitle, pressInTitle } from './title';

// prettier-ignore
export function pressOnScreen(button: Button): void {
  switch (stage) {
    case Stage.Title:    return pressInTitle(button);
    case Stage.Menu:     return pressInMenu(button);
    case Stage.Ready:    return pressInReady(button);
    case Stage.Game:     return pressInGame(button);
    case Stage.Finale:   return pressInFinale(button);
    case Stage.Result:   return pressInResult(button);
    case Stage.Record:   return pressInRecord(button);
    case Stage.Initials: return pressInInitials(button);
    case Stage.SelfTest: return pressInSelfTest(button);
    case Stage.Round:    return pressInRound();
  }
}

/** For a button that a screen has asked to have watched. */
// prettier-ignore
export function holdOnScreen(button: Button, gesture: Gesture): void {
  switch (stage) {
    case Stage.Game:     return holdInGame(button, gesture);
    case Stage.Initials: return holdInInitials(button, gesture);
    case Stage.SelfTest: return holdInSelfTest(gesture);
  }
}

// prettier-ignore
export function drawScreen(): void {
  switch (stage) {
    case Stage.Title:    return drawTitle();
    case Stage.Menu:     return drawMenu();
    case Stage.Ready:
    case Stage.Game:     return animateBoard();
    case Stage.Finale:   return drawFinale();
    case Stage.Result:   return drawResult();
    case Stage.Record:   return drawRecord();
    case Stage.Initials: return drawInitials();
    case Stage.SelfTest: return drawSelfTest();
    case Stage.Round:    return drawRound();
  }
}

/** See `Report.Cursor`. */
export function cursorOnScreen(): i32 {
  if (stage == Stage.Menu) return menuCursor();
  return stage == Stage.Initials ? position : newPlace;
}

/** Only what a host cannot tell from the report's numbers. It makes the sentences itself. */
export function sayScreen(): void {
  writeAloud(true);
  if (stage == Stage.Menu) writeItem();
  else if (stage == Stage.Initials) writeInitials();
  else say(Game.words.length || !isOver() ? Game.words : sentenceFor(Game.status));
  writeAloud(false);
}
