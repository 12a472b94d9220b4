// Draws at random over every edge of a small screen, beside a plain model. The status says what was drawn.
import { beforeAll, expect, it } from 'vitest';
import { Surface } from '../../../assembly/console/abi.js';
import type { Game } from '../../../host/console/game.js';
import { KitPlayer } from '../../support/kit-player.js';
import { ownGame } from '../../support/own-games.js';

const [WIDTH, HEIGHT] = [9, 6];
const SPRITE = ['##.#', '.#..', '##.#'];
const WORDS = ['#...#.###', '##.##...#', '#.#.#...#', '#...#..#.', '#...#..#.'];
const SOURCE = `import { random, screen, Sprite, time } from 'pocket-snake/kit';
const sprite = new Sprite('\\n\\n9r.9\\n.r..\\n\\n##.W\\n', [1, 2, 3, 4, 5, 6, 7, 8, 9]);
export function update(): void {
  const shape = time.frames % 6;
  const x = random(22) - 10, y = random(14) - 6, a = random(16) - 3, b = random(12) - 3;
  screen.clear();
  if (shape == 0) screen.fill(x, y, a, b);
  if (shape == 1) screen.outline(x, y, a, b);
  if (shape == 2) screen.line(x, y, a, b);
  if (shape == 3) sprite.draw(x, y);
  if (shape == 4) screen.text('M7', x, y);
  if (shape == 5) screen.set(x, y);
  let lit = 0;
  for (let row = -1; row <= screen.height; row++)
    for (let column = -1; column <= screen.width; column++) if (screen.get(column, row)) lit++;
  screen.status = [shape, x, y, a, b, lit, random(0), random(-3)].join(' ');
}`;

const isIn = (value, from, length) => value >= from && value < from + length;
const stamped = (rows) => (x, y) => (column, row) => rows[row - y]?.[column - x] === '#';

/** One pixel for each step along the longer way, the nearest to the true line. A tie goes onward. */
function onLine(x, y, toX, toY) {
  if (Math.abs(toY - y) > Math.abs(toX - x))
    return (column, row) => onLine(y, x, toY, toX)(row, column);
  if (x > toX) return onLine(toX, toY, x, y);
  const risen = (column) => Math.round(((column - x) * Math.abs(toY - y)) / (toX - x || 1));
  return (column, row) =>
    column >= x && column <= toX && row === y + Math.sign(toY - y) * risen(column);
}

const filled = (x, y, width, height) => (column, row) =>
  isIn(column, x, width) && isIn(row, y, height);
const outlined = (x, y, width, height) => (column, row) =>
  filled(x, y, width, height)(column, row) &&
  !filled(x + 1, y + 1, width - 2, height - 2)(column, row);
const MODELS = [filled, outlined, onLine, stamped(SPRITE), stamped(WORDS), stamped(['#'])];

let game: Game;
beforeAll(async () => void (game = await ownGame(SOURCE)));

it('shows just the part of a shape that is on the screen, and reads back just that', () => {
  const player = new KitPlayer(game, { width: WIDTH, height: HEIGHT, surface: Surface.Screen });
  for (let frame = 0; frame < 9000; frame++) {
    const said = player.run(33).status()!;
    const [shape, x, y, a, b, ...results] = said.split(' ').map(Number);
    const isLit = MODELS[shape](x, y, a, b);
    const wanted = Array.from({ length: WIDTH * HEIGHT }, (_, at) =>
      isLit(at % WIDTH, Math.floor(at / WIDTH)) ? '#' : '.',
    ).join('');
    const shown = [...player.machine.picture().inks].map((ink) => (ink ? '#' : '.')).join('');
    expect(`${shown} ${results}`, said).toBe(`${wanted} ${wanted.split('#').length - 1},0,0`);
  }
});
