// What the page and a GIF agree on, where a cell has many pixels.
import { Shape } from '../../assembly/snake/abi.js';
import { isOwnThing, type ModeLook, thingOf } from './description.js';
import type { GameState, Point } from './state.js';

/** A mode's own thing is a disc unless it says otherwise, so that it is never invisible. */
export function shapeOf(look: ModeLook, ink: number): Shape {
  return thingOf(look, ink).shape || (isOwnThing(ink) ? Shape.Disc : Shape.None);
}

/**
 * For each segment, the steps to those that it is joined to. A mode may move the head anywhere,
 * and segments that are not neighbours are not joined.
 */
export function linksOf({ snake, width, height }: GameState, { wraps }: ModeLook): Point[][] {
  const short = (gap: number, side: number): number =>
    wraps && side > 2 && Math.abs(gap) === side - 1 ? -Math.sign(gap) : gap;
  return snake.map(([x, y], index) =>
    [snake[index + 1], snake[index - 1]]
      .filter(Boolean)
      .map(([toX, toY]): Point => [short(toX - x, width), short(toY - y, height)])
      .filter(([dx, dy]) => Math.abs(dx) + Math.abs(dy) === 1),
  );
}
