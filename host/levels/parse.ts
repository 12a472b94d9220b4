import { MAX_SIDE } from '../../assembly/abi/console.js';
import { MAX_CELLS } from '../../assembly/abi/game.js';
import { UsageError } from '../errors.js';
import { quote } from '../text/visible.js';
import { FLOOR, FOOD, type Level, START, WALL } from '../core/level.js';
import { findPicture, type Row } from './picture.js';

/** Far more than the largest picture needs in any encoding. */
export const MAX_LEVEL_FILE_BYTES = 256 * 1024;

const MARKS = new Map(
  Object.entries({ [WALL]: '#□', [FLOOR]: '. ', [START]: '@Ss●', [FOOD]: '$★' }).flatMap(
    ([mark, characters]) => [...characters].map((character) => [character, mark]),
  ),
);
const LIMITS = `A side is at most ${MAX_SIDE} cells, and a level at most ${MAX_CELLS} cells.`;

function checkSize(rows: Row[], width: number): void {
  const long = rows.find(({ cells }) => cells.length > MAX_SIDE);
  if (long)
    throw new UsageError(
      `line ${long.line}, column ${long.cells[MAX_SIDE].column}: this row is too long. ${LIMITS}`,
    );
  const extra = rows[Math.min(MAX_SIDE, Math.floor(MAX_CELLS / width))];
  if (extra)
    throw new UsageError(
      `line ${extra.line}: at ${width}x${rows.length} the level is too large. ${LIMITS}`,
    );
}

function readLevel(source: string, name: string): Level {
  const { title, rows, leastWidth = 0 } = findPicture(source);
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), leastWidth);
  if (!rows.length)
    throw new UsageError(
      'there is no picture in it. Draw one with # for walls and @ for the start.',
    );

  const origins = new Map<string, string>();
  const marks = rows.map(({ line, cells }) =>
    cells.map(({ character, column }) => {
      const mark = MARKS.get(character);
      const here = `line ${line}, column ${column}`;
      if (character === '\t')
        throw new UsageError(`${here}: a tab has no fixed width. Use spaces or dots for floor.`);
      if (!mark) {
        throw new UsageError(
          `${here}: unknown character ${quote(character)}. Use # for wall, a space or . for floor, @ or S for the start, and $ for food.`,
        );
      }
      if (mark !== START && mark !== FOOD) return mark;
      if (origins.has(mark)) {
        throw new UsageError(
          `${here}: a second ${mark === START ? 'start' : 'food'}; the first is at ${origins.get(mark)}. Keep one of the two.`,
        );
      }
      origins.set(mark, here);
      return mark;
    }),
  );
  checkSize(rows, width);
  const start = origins.get(START);
  if (!start) throw new UsageError('there is no start. Put @ or S where the snake begins.');
  return {
    name: title ?? name,
    rows: marks.map((row) => row.join('').padEnd(width, FLOOR)),
    origins: { start, food: origins.get(FOOD) },
  };
}

/** Whether the snake can get anywhere depends on the mode, so the core judges that in `newGame`. */
export function parseLevel(source: string, fileName: string): Level {
  try {
    return readLevel(source, fileName.replace(/(?<=.)\.[^.]*$/, ''));
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    throw new UsageError(`The level ${quote(fileName)} cannot be played: ${error.message}`);
  }
}
