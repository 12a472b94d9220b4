// The rules of a round. They are fair because nothing here can tell the snakes apart: turn the
// arena upside down, and each has exactly what the other had.
import { random } from 'pocket-snake/kit';
import { columns, rows } from './layout';
import { Direction, Snake, turned } from './snake';

export enum Thing {
  Empty,
  Food,
  Wall,
  Body,
}

/** A cell is one number, counted row by row. The wall round the arena has cells too. */
export const pitch = columns + 2;
export const cellCount = pitch * (rows + 2);
export const things = new Int8Array(cellCount);
/** What a step in each direction adds to a cell. */
export const strides = [-pitch, 1, pitch, -1];

const area = columns * rows;
export const isSmall = area < 128;
const START_LENGTH = 3;
const FOOD_GROWTH = isSmall ? 1 : 3;
const FOOD_TRIES = 20;
/** After this the tails stay put, so that every round comes to an end. */
export const SUDDEN_DEATH_STEP = min(60 + area / 2, 200);

export const one = new Snake();
export const two = new Snake();
export const snakes = [one, two];
/** The latest pair's cells. Either may have been eaten since. */
export const foods = [0, 0];
export let steps = 0;
/** In the latest step. */
export let wasHeadOn: bool = false;
export let wasFoodEaten = false;

function opposite(cell: i32): i32 {
  return cellCount - 1 - cell;
}

function rivalOf(snake: Snake): Snake {
  return snake == one ? two : one;
}

/** Food comes in pairs, in opposite cells. If there is no room, the next step tries again. */
function placeFood(): void {
  if (things[foods[0]] == Thing.Food || things[foods[1]] == Thing.Food) return;
  for (let tries = 0; tries < FOOD_TRIES; tries++) {
    const cell = (1 + random(rows)) * pitch + 1 + random(columns);
    const other = opposite(cell);
    if (cell == other || things[cell] != Thing.Empty || things[other] != Thing.Empty) continue;
    foods[0] = cell;
    foods[1] = other;
    things[cell] = things[other] = Thing.Food;
    return;
  }
}

function advance(snake: Snake, cell: i32): void {
  if (things[cell] == Thing.Food) snake.growth += FOOD_GROWTH;
  things[cell] = Thing.Body;
  snake.addHead(cell);
}

export function startRound(): void {
  things.fill(Thing.Wall);
  for (let y = 1; y <= rows; y++) things.fill(Thing.Empty, y * pitch + 1, y * pitch + 1 + columns);
  one.reset(Direction.Right);
  two.reset(turned(one.heading, 2));
  const tail = (1 + rows / 4) * pitch + 1 + columns / 12;
  for (let cell = tail; cell < tail + START_LENGTH; cell++) {
    advance(one, cell);
    advance(two, opposite(cell));
  }
  steps = 0;
  placeFood();
}

function movesTail(snake: Snake): bool {
  return snake.growth == 0 && steps < SUDDEN_DEATH_STEP;
}

/** For the coming step. A head may follow right behind a tail that moves. */
export function isBlocked(cell: i32): bool {
  if (things[cell] < Thing.Wall) return false;
  return !(cell == one.tail && movesTail(one)) && !(cell == two.tail && movesTail(two));
}

/** Whether heads that go for these cells meet: in one cell, or by trying to change places. */
export function meetHeadOn(snake: Snake, cell: i32, rivalsCell: i32): bool {
  if (cell == rivalsCell) return !isBlocked(cell);
  return cell == rivalOf(snake).head && rivalsCell == snake.head;
}

/** Both snakes at once: all is decided before anything moves. After a crash, nothing does. */
export function step(): void {
  for (const snake of snakes) {
    snake.takeTurn();
    snake.target = snake.head + strides[snake.heading];
  }
  wasHeadOn = meetHeadOn(one, one.target, two.target);
  for (const snake of snakes) {
    snake.hasCrashed = wasHeadOn ? snake.length <= rivalOf(snake).length : isBlocked(snake.target);
  }
  if (one.hasCrashed || two.hasCrashed) return;

  for (const snake of snakes) {
    if (movesTail(snake)) {
      things[snake.tail] = Thing.Empty;
      snake.length -= 1;
    }
    snake.growth = max(0, snake.growth - 1);
  }
  wasFoodEaten = things[one.target] == Thing.Food || things[two.target] == Thing.Food;
  for (const snake of snakes) advance(snake, snake.target);
  steps += 1;
  placeFood();
}
