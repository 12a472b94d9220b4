// The scores that the core keeps on a handheld, to and from the words of `ScoreWord`.
import { INITIAL_BITS, Report, ScoreWord } from '../../../assembly/snake/abi.js';
import type { Size } from '../../console/picture.js';
import { modeNumbered, type SnakeDescription } from '../description.js';
import type { ModeName } from '../names.js';

const LETTER_A = 'A'.charCodeAt(0);

export interface HandheldScore extends Size {
  mode: ModeName;
  /** 0 for the mode's own board. */
  levelId: number;
  score: number;
  initials: string;
  /** Tells two games with the same score apart. */
  game: number;
}

export function readScores(
  report: Int32Array,
  memory: ArrayBuffer,
  snake: SnakeDescription,
): HandheldScore[] {
  return Array.from({ length: report[Report.ScoreCount] }, (_, index) => {
    const words = new Uint32Array(
      memory,
      report[Report.Scores] + index * ScoreWord.Count * 4,
      ScoreWord.Count,
    );
    const [mode, width, height, levelId] = new Uint8Array(
      memory,
      words.byteOffset + ScoreWord.Table * 4,
      4,
    );
    const player = words[ScoreWord.Player];
    const letters = [0, 1, 2].map(
      (place) => LETTER_A + ((player >>> (place * INITIAL_BITS)) % 2 ** INITIAL_BITS),
    );
    return {
      mode: modeNumbered(snake, mode).name,
      width,
      height,
      levelId,
      score: words[ScoreWord.Points],
      initials: String.fromCharCode(...letters),
      game: player >>> 16,
    };
  });
}

/** The reverse of `modeNumbered`, stand-ins included. Undefined if the game has no such mode. */
export function numberOfMode({ modes }: SnakeDescription, name: ModeName): number | undefined {
  const standIn = Number(/^mode (\d+)$/.exec(name)?.[1]);
  return (
    modes.find((mode) => mode.name === name)?.number ?? (standIn <= 0xff ? standIn : undefined)
  );
}

/** The arguments of the module's `addScore`. Initials are three letters from A to Z. */
export function scoreWords(
  { mode, width, height, levelId, score, initials, game }: HandheldScore,
  snake: SnakeDescription,
): number[] {
  const number = numberOfMode(snake, mode);
  if (number === undefined) throw new RangeError(`The game has no mode ${mode}.`);
  const table = number | (width << 8) | (height << 16) | (levelId << 24);
  const letters = [...initials].reduceRight(
    (packed, letter) => (packed << INITIAL_BITS) | (letter.charCodeAt(0) - LETTER_A),
    0,
  );
  return [table, score, letters | (game << 16)];
}
