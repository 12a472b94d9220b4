// The other modes' look: a rounded snake and glowing food on a dark chequered floor.
import { Ink } from '../../../../../assembly/snake/abi.js';
import { type GameState, type Point, stepBetween } from '../../../../snake/state.js';
import { type Brush, colourOf, forEachCell } from './brush.js';

const CHEQUERS = ['rgb(110 160 220 / 0.11)', 'rgb(110 160 220 / 0.15)'];

function fillDisc({ context }: Brush, colour: string, [x, y]: Point, radius: number): void {
  context.fillStyle = colour;
  context.beginPath();
  context.arc(x + 0.5, y + 0.5, radius, 0, 2 * Math.PI);
  context.fill();
}

function paintWall(brush: Brush, x: number, y: number): void {
  const { context } = brush;
  context.fillStyle = colourOf(brush, Ink.Wall);
  context.beginPath();
  context.roundRect(x + 0.04, y + 0.04, 0.92, 0.92, 0.14);
  context.fill();
  context.fillStyle = '#ffffff28';
  context.fillRect(x + 0.16, y + 0.14, 0.68, 0.1);
}

function paintFood(brush: Brush, ink: Ink, [x, y]: Point): void {
  const { context, cell } = brush;
  context.shadowColor = colourOf(brush, ink);
  context.shadowBlur = cell * 0.7;
  fillDisc(brush, colourOf(brush, ink), [x, y], ink === Ink.Bonus ? 0.46 : 0.37);
  context.shadowBlur = 0;
  fillDisc(brush, '#ffffff90', [x - 0.12, y - 0.12], 0.11);
}

function paintSnake(brush: Brush, snake: Point[]): void {
  const { context } = brush;
  context.strokeStyle = colourOf(brush, Ink.Body);
  context.lineWidth = 0.74;
  context.lineCap = 'round';
  context.beginPath();
  snake.forEach(([x, y], index) => {
    for (const neighbour of [snake[index - 1], snake[index + 1]].filter(Boolean)) {
      const [dx, dy] = stepBetween([x, y], neighbour);
      context.moveTo(x + 0.5, y + 0.5);
      context.lineTo(x + 0.5 + dx / 2, y + 0.5 + dy / 2);
    }
  });
  context.stroke();
  for (const segment of snake) fillDisc(brush, '#00000022', segment, 0.14);

  const [head, neck] = snake;
  const [dx, dy] = neck ? stepBetween(neck, head) : [0, -1];
  fillDisc(brush, colourOf(brush, Ink.Head), head, 0.47);
  for (const side of [-0.2, 0.2]) {
    const eye: Point = [head[0] + 0.14 * dx + side * dy, head[1] + 0.14 * dy + side * dx];
    fillDisc(brush, '#0b0f15', eye, 0.09);
  }
}

export function paintNight(brush: Brush, { snake }: GameState): void {
  const { context, picture } = brush;
  context.fillStyle = colourOf(brush, Ink.Floor);
  context.fillRect(0, 0, picture.width, picture.height);
  forEachCell(brush, (_, x, y) => {
    context.fillStyle = CHEQUERS[(x + y) % 2];
    context.fillRect(x, y, 1, 1);
  });
  forEachCell(brush, (ink, x, y) => {
    if (ink === Ink.Wall) paintWall(brush, x, y);
    if (ink === Ink.Food || ink === Ink.Bonus) paintFood(brush, ink, [x, y]);
  });
  paintSnake(brush, snake);
}
