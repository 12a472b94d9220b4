// Changes to the picture of a level. It always has its one start.
import { MAX_SIDE } from '../../../../../assembly/console/abi.js';
import { MAX_CELLS } from '../../../../../assembly/snake/abi.js';
import { UsageError } from '../../../../common/errors.js';
import type { Size } from '../../../../console/picture.js';
import type { Point } from '../../../../snake/game-state.js';
import { FLOOR, FOOD, START } from '../../../../snake/levels/level.js';

export type Rows = string[];

export function sizeOfRows(rows: Rows): Size {
  return { width: rows[0].length, height: rows.length };
}

/** Both ends and all between, since a quick pointer skips cells. */
export function lineOf([fromX, fromY]: Point, [toX, toY]: Point): Point[] {
  const steps = Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY));
  const along = (from: number, to: number, step: number): number =>
    Math.round(from + ((to - from) * step) / (steps || 1));
  return Array.from({ length: steps + 1 }, (_, step) => [
    along(fromX, toX, step),
    along(fromY, toY, step),
  ]);
}

/** A level has only one of it. */
export function isSingle(mark: string): boolean {
  return mark === START || mark === FOOD;
}

/** The start and the food move there. With `mirrors`, a wall or floor goes to all four quarters. */
export function marked(rows: Rows, [x, y]: Point, mark: string, mirrors = false): Rows {
  const { width, height } = sizeOfRows(rows);
  if (rows[y]?.[x] === undefined || (isSingle(mark) && rows[y][x] === START)) return rows;
  const isMirrored = mirrors && !isSingle(mark);
  const [columns, lines] = isMirrored
    ? [
        [x, width - 1 - x],
        [y, height - 1 - y],
      ]
    : [[x], [y]];
  return rows.map((row, line) => {
    const cells = [...(isSingle(mark) ? row.replace(mark, FLOOR) : row)];
    if (lines.includes(line))
      for (const column of columns) if (cells[column] !== START) cells[column] = mark;
    return cells.join('');
  });
}

/** It is cut or filled out at the right and the bottom. */
export function resized(rows: Rows, { width, height }: Size): Rows {
  const isSide = (side: number): boolean => Number.isInteger(side) && side >= 1 && side <= MAX_SIDE;
  if (!isSide(width) || !isSide(height) || width * height > MAX_CELLS) {
    throw new UsageError(
      `A level cannot be ${width}x${height}. A side is 1 to ${MAX_SIDE} cells, and a level at most ${MAX_CELLS} cells.`,
    );
  }
  const next = Array.from({ length: height }, (_, y) =>
    (rows[y] ?? '').slice(0, width).padEnd(width, FLOOR),
  );
  return next.some((row) => row.includes(START)) ? next : marked(next, [0, 0], START);
}
