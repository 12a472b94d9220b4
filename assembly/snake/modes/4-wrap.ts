import { Ink } from '../abi';
import { height, width } from '../rules/board';
import { placeAtRandom, removeEvery } from '../rules/cells';
import { registerMode } from '../rules/mode';
import { Game } from '../rules/state';

const FOODS_PER_BONUS = 5;

registerMode({
  name: 'wrap',
  about: 'No walls, and a bonus to race for',
  width: 27,
  height: 25,
  stepMs: 200,
  foodValue: 10,
  hasLadder: true,
  wraps: true,

  onEat: (thing) => {
    if (thing == Ink.Bonus) Game.score += Game.foodValue + Game.bonusStepsLeft;
  },

  onStep: () => {
    if (--Game.bonusStepsLeft == 0) removeEvery(Ink.Bonus);
  },

  onServe: () => {
    placeAtRandom(Ink.Food);
    if (!Game.foodsEaten || Game.foodsEaten % FOODS_PER_BONUS) return;
    removeEvery(Ink.Bonus);
    placeAtRandom(Ink.Bonus);
    Game.bonusStepsLeft = width + height;
  },
});
