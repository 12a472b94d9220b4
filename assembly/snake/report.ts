// Publishes the game's state for hosts. It is filled on request, so a step pays nothing for it.
import { Report } from './abi';
import { Fixed } from '../console/arrays';
import { grid, height, width } from './rules/board';
import { bonus, bonusStepsLeft, food } from './rules/food';
import { head, headSlot, length, ring, ringSize } from './rules/snake';
import { Game } from './rules/state';
import { Choice } from './shell/choice';
import { pilot } from './shell/pilot';
import { stage } from './shell/stage';
import { scoreCount, scores } from './storage/scores';

export const words = changetype<Fixed<i32>>(memory.data(Report.Count * 4, 4));

export function report(): void {
  words[Report.Stage] = stage;
  words[Report.Mode] = Game.mode;
  words[Report.Width] = width;
  words[Report.Height] = height;
  words[Report.Status] = Game.status;
  words[Report.Score] = Game.score;
  words[Report.FoodValue] = Game.foodValue;
  words[Report.StepMs] = Game.stepMs;
  words[Report.Steps] = Game.steps;
  words[Report.Length] = length;
  words[Report.Food] = food;
  words[Report.Bonus] = bonus;
  words[Report.BonusStepsLeft] = bonusStepsLeft;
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
}
