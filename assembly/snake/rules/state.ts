import { Mode, Status } from '../abi';

/** The game's plain numbers. Static fields compile to globals, the cheapest thing to reach. */
export class Game {
  static mode: Mode = Mode.Classic;
  static levelId: i32 = 0;
  static seed: u32 = 0;
  static status: Status = Status.Quit;
  static score: i32 = 0;
  static foodValue: i32 = 0;
  static stepMs: i32 = 0;
  static steps: i32 = 0;
  static foodsEaten: i32 = 0;
  static journal: u32 = 0;
  static moveCount: i32 = 0;
}

export function isOver(): bool {
  return Game.status > Status.Paused;
}
