// Draws the arena. What is drawn stays, so a step draws only the few cells that it changed.
import { Colour, display, screen, Tile, time } from 'pocket-snake/kit';
import { cellCount, foods, one, pitch, snakes, Thing, things, two } from './arena';
import { barHeight, cellSize, columns, hasPixels, left, rows, tileSize, top } from './layout';
import { Snake } from './snake';
import { crashTile, foodTile, headTiles, hollowTile, solidTile, wallTile } from './tiles';

// The second is also the darker, for a screen that shows only how bright a pixel is.
export const BLUE = 0x2090ff;
export const ORANGE = 0xd05800;
const BLUE_HEAD = 0xb0e0ff;
const ORANGE_HEAD = 0xffc060;
const FOOD = 0x30ff40;
const WALL = 0x485060;
const CRASH = 0xff2020;

/** LEDs of one colour have only time to tell things apart: food blinks, and one snake flickers. */
export const flickers = !screen.hasColour && !hasPixels;
const FOOD_BLINK_MS = 480;
let flicker = 0;

export function colourOf(snake: Snake): Colour {
  return snake == one ? BLUE : ORANGE;
}

function paint(cell: i32, tile: Tile, colour: Colour): void {
  const x = left + (cell % pitch) * cellSize;
  const y = top + (cell / pitch) * cellSize;
  if (cellSize == 1) tile.draw(x, y, colour);
  else screen.fill(x, y, cellSize, cellSize, colour);
}

function join(cell: i32, to: i32): void {
  display.join(cell % pitch, cell / pitch, to % pitch, to / pitch);
}

function drawSegment(snake: Snake, index: i32): void {
  const cell = snake.cell(index);
  if (index == 0) paint(cell, headTiles[snake.heading], snake == one ? BLUE_HEAD : ORANGE_HEAD);
  else if (snake == two && !screen.hasColour) paint(cell, hollowTile, ORANGE);
  else paint(cell, solidTile, colourOf(snake));
  if (!hasPixels || (snake == two && !screen.hasColour)) return;
  if (index > 0) join(cell, snake.cell(index - 1));
  if (index < snake.length - 1) join(cell, snake.cell(index + 1));
}

function drawSnake(snake: Snake, isShown: bool = true): void {
  for (let index = 0; index < snake.length; index++) {
    if (isShown) drawSegment(snake, index);
    else paint(snake.cell(index), solidTile, 0);
  }
}

export function blinkHead(snake: Snake, isShown: bool): void {
  if (isShown) drawSegment(snake, 0);
  else paint(snake.head, solidTile, 0);
}

function drawFood(): void {
  const isLit = !flickers || time.ms % FOOD_BLINK_MS < FOOD_BLINK_MS / 2;
  for (const food of foods) if (things[food] == Thing.Food) paint(food, foodTile, isLit ? FOOD : 0);
}

/** Every third cell of the second snake is dark, and the gaps run along it. */
export function animate(): void {
  if (!flickers) return;
  flicker = (flicker + 1) % 3;
  for (let index = 1; index < two.length; index++) {
    paint(two.cell(index), solidTile, index % 3 == flicker ? 0 : ORANGE);
  }
  drawFood();
}

export function drawArena(): void {
  const spareAcross = display.width - pitch * tileSize;
  const spareDown = display.height - barHeight - (rows + 2) * tileSize;
  display.place(spareAcross / 2, barHeight + spareDown / 2, columns + 2, rows + 2, tileSize);
  screen.clear();
  for (let cell = 0; cell < cellCount; cell++) {
    if (things[cell] == Thing.Wall) paint(cell, wallTile, WALL);
  }
  for (const snake of snakes) drawSnake(snake);
  drawFood();
}

export function drawStep(): void {
  for (const snake of snakes) {
    // The ring still holds the cell that the tail has left.
    const behind = snake.cell(snake.length);
    if (things[behind] == Thing.Empty) paint(behind, solidTile, 0);
    drawSegment(snake, snake.length - 1);
    drawSegment(snake, 1);
    drawSegment(snake, 0);
  }
  drawFood();
}

/** A snake that has crashed flashes, and so does the place. */
export function drawCrash(isLit: bool): void {
  for (const snake of snakes) if (snake.hasCrashed) drawSnake(snake, isLit);
  for (const snake of snakes) if (snake.hasCrashed) paint(snake.target, crashTile, CRASH);
}
