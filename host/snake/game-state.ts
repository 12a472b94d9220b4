// What `snake run` prints. The API exports it, so it must need no types but the language's own.
import type { ModeName, StatusName } from './names.js';

export type Point = [x: number, y: number];

export interface GameState {
  mode: ModeName;
  width: number;
  height: number;
  status: StatusName;
  score: number;
  foodValue: number;
  stepMs: number;
  steps: number;
  /** Head first. */
  snake: Point[];
  food: Point | null;
  bonus: { at: Point; stepsLeft: number } | null;
  walls: Point[];
  /** By name, while any is on the board: a mode's own things, and food or bonuses if there are several. */
  things?: Record<string, Point[]>;
  /** A mode's own: its status line or, once it has ended the game, its ending. */
  words?: string;
}
