// Publishes the game's state for hosts. It is filled on request, so a step pays nothing for it.
import { finishStatus, reportWords as words, say, startStatus } from '../console/words';
import { AFTER_NAME, Ink, Offer, Report, Stage } from './abi';
import { grid, height, width } from './rules/board';
import { cellOf, food } from './rules/cells';
import { head, headSlot, length, ring, ringSize } from './rules/snake';
import { Game, isOver } from './rules/state';
import { Choice } from './shell/choice';
import { cursorOnScreen, sayScreen } from './shell/screens';
import { pilot, stage } from './shell/stage';
import { scoreCount, scores } from './storage/scores';

function offers(): i32 {
  return (
    (Game.mode.hasLadder ? Offer.Ladder : 0) |
    (Game.mode.onPress ? Offer.Action : 0) |
    (stage == Stage.Round ? Offer.Skip : 0)
  );
}

export function report(): void {
  const status = Game.mode.status;
  if (status && !isOver()) Game.words = status();

  words[Report.Stage] = stage == Stage.Round ? Stage.Ready : stage;
  words[Report.Mode] = Game.mode.number;
  words[Report.Width] = width;
  words[Report.Height] = height;
  words[Report.Status] = Game.status;
  words[Report.Score] = Game.score;
  words[Report.FoodValue] = Game.foodValue;
  words[Report.StepMs] = Game.stepMs;
  words[Report.Steps] = Game.steps;
  words[Report.Length] = length;
  words[Report.Food] = food;
  words[Report.Bonus] = cellOf(Ink.Bonus);
  words[Report.BonusStepsLeft] = Game.bonusStepsLeft;
  words[Report.Seed] = Game.seed;
  words[Report.Grid] = changetype<i32>(grid);
  words[Report.Ring] = changetype<i32>(ring);
  words[Report.RingSize] = ringSize;
  words[Report.HeadSlot] = headSlot;
  words[Report.Journal] = Game.journal;
  words[Report.MoveCount] = Game.moveCount;
  words[Report.Scores] = i32(scores);
  words[Report.ScoreCount] = scoreCount;
  words[Report.Head] = head;
  words[Report.Level] = i32(Choice.level);
  words[Report.Pilot] = pilot;
  words[Report.Words] = changetype<i32>(Game.words);
  words[Report.WordsLength] = Game.words.length * 2;
  words[Report.FirstStepMs] = Choice.stepMs;
  words[Report.Offers] = offers();
  words[Report.Cursor] = cursorOnScreen();
  words[Report.LevelId] = Game.levelId;
  startStatus(Report.Count);
  say(Game.mode.name);
  say(AFTER_NAME);
  sayScreen();
  finishStatus();
}
