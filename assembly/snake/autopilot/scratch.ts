import { Fixed } from '../../console/arrays';
import { exchange } from '../../console/port';
import { GRID_CELLS } from '../rules/board';

/** One byte for each cell, for the length of one search. The exchange buffer is idle meanwhile. */
export const marks = changetype<Fixed<u8>>(exchange);

export function clearMarks(): void {
  memory.fill(exchange, 0, GRID_CELLS);
}
