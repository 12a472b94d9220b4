import { MAX_SIDE } from '../../../assembly/console/abi.js';
import { MAX_CELLS } from '../../../assembly/snake/abi.js';
import { UsageError } from '../../common/errors.js';
import { quote } from '../../common/visible.js';
import { FLOOR, FOOD, type Level, START, WALL } from './level.js';
import { findPicture, type LevelPicture, literalPicture, type Row } from './picture.js';

/** Far more than the largest picture needs in any encoding. */
export const MAX_LEVEL_FILE_BYTES = 256 * 1024;

const MARKS = new Map(
  Object.entries({ [WALL]: '#□', [FLOOR]: '. ', [START]: '@Ss●', [FOOD]: '$★' }).flatMap(
    ([mark, characters]) => [...characters].map((character) => [character, mark]),
  ),
);
const LIMITS = `A side is at most ${MAX_SIDE} cells, and a level at most ${MAX_CELLS} cells.`;

/** `origins` gathers where the start and the food stand. */
function readRow({ line, cells }: Row, origins: Map<string, string>): string {
  const marks = cells().map(({ character, column }, index) => {
    const mark = MARKS.get(character);
    const here = `line ${line}, column ${column}`;
    if (character === '\t')
      throw new UsageError(`${here}: a tab has no fixed width. Use spaces or dots for floor.`);
    if (!mark) {
      throw new UsageError(
        `${here}: unknown character ${quote(character)}. Use # for wall, a space or . for floor, @ or S for the start, and $ for food.`,
      );
    }
    if (index === MAX_SIDE) throw new UsageError(`${here}: this row is too long. ${LIMITS}`);
    if (mark !== START && mark !== FOOD) return mark;
    if (origins.has(mark)) {
      throw new UsageError(
        `${here}: a second ${mark === START ? 'start' : 'food'}; the first is at ${origins.get(mark)}. Keep one of the two.`,
      );
    }
    origins.set(mark, here);
    return mark;
  });
  return marks.join('');
}

function readLevel({ title, rows, leastWidth = 0, doubts }: LevelPicture, fileName: string): Level {
  if (!rows.length)
    throw new UsageError(
      'there is no picture in it. Draw one with # for walls and @ for the start.',
    );
  const origins = new Map<string, string>();
  let width = leastWidth;
  const marks = rows.map((row, index) => {
    const text = readRow(row, origins);
    width = Math.max(width, text.length);
    const height = index + 1;
    if (height > MAX_SIDE || width * height > MAX_CELLS) {
      throw new UsageError(
        `line ${row.line}: at ${width}x${height} the level is too large. ${LIMITS}`,
      );
    }
    return text;
  });
  const start = origins.get(START);
  if (!start) throw new UsageError('there is no start. Put @ or S where the snake begins.');
  const reading = `The level ${quote(fileName)} was read as ${width}x${rows.length}.`;
  return {
    name: title ?? fileName.replace(/(?<=.)\.[^.]*$/, ''),
    rows: marks.map((row) => row.padEnd(width, FLOOR)),
    origins: { start, food: origins.get(FOOD) },
    ...(doubts.length > 0 && { note: [reading, ...doubts].join(' ') }),
  };
}

function naming(name: string, read: () => Level): Level {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    throw new UsageError(`The level ${quote(name)} cannot be played: ${error.message}`);
  }
}

/** Whether the snake can get anywhere depends on the mode, so the core judges that in `newGame`. */
export function parseLevel(source: string, fileName: string): Level {
  return naming(fileName, () => {
    if (source.length <= MAX_LEVEL_FILE_BYTES) return readLevel(findPicture(source), fileName);
    throw new UsageError(
      `it is too large, at over ${MAX_LEVEL_FILE_BYTES} characters. Check that it is the right file.`,
    );
  });
}

/** Checks the rows of a recording or of a program, and guesses nothing about them. */
export function levelFromRows({ name, rows }: Pick<Level, 'name' | 'rows'>): Level {
  return naming(name, () => readLevel({ ...literalPicture(rows), title: name }, name));
}
