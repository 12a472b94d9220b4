// A Snake's save in its parts. docs/formats.md has the layout, and assembly/snake/storage/save.ts writes it.
import { ScoreWord } from '../../../../../assembly/snake/abi.js';

const MARK = 'SNK';
const VERSION = 1;
const SCORE_COUNT_AT = 4;
const LEVEL_LENGTH_AT = 6;
const SETTINGS_AT = 8;
const SCORES_AT = 24;
const SCORE_BYTES = ScoreWord.Count * 4;

export const NO_GAME: Uint8Array = new Uint8Array();

export interface SnakeSave {
  settings: Uint8Array;
  /** The words of `ScoreWord` for each. */
  scores: number[][];
  level: Uint8Array;
  /** One that is paused or between rounds. It may be empty. */
  game: Uint8Array;
}

/** The same for one game's score under any initials. */
export function gameOfScore(words: number[]): string {
  return `${words[ScoreWord.Table]} ${words[ScoreWord.Points]} ${words[ScoreWord.Player] >> 16}`;
}

export function parseSave(bytes: Uint8Array): SnakeSave | 'damaged' | 'newer' {
  if (String.fromCharCode(...bytes.subarray(0, MARK.length)) !== MARK) return 'damaged';
  if (bytes[MARK.length] > VERSION) return 'newer';
  if (bytes[MARK.length] !== VERSION || bytes.length < SCORES_AT) return 'damaged';
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  const count = view.getUint16(SCORE_COUNT_AT, true);
  const levelAt = SCORES_AT + count * SCORE_BYTES;
  const gameAt = levelAt + view.getUint16(LEVEL_LENGTH_AT, true);
  if (gameAt > bytes.length) return 'damaged';
  const words = new Int32Array(bytes.slice(SCORES_AT, levelAt).buffer);
  return {
    settings: bytes.slice(SETTINGS_AT, SCORES_AT),
    scores: Array.from({ length: count }, (_, index) => [
      ...words.subarray(index * ScoreWord.Count, (index + 1) * ScoreWord.Count),
    ]),
    level: bytes.slice(levelAt, gameAt),
    game: bytes.slice(gameAt),
  };
}

export function formatSave({ settings, scores, level, game }: SnakeSave): Uint8Array {
  return Uint8Array.from([
    ...new TextEncoder().encode(MARK),
    VERSION,
    ...new Uint8Array(Uint16Array.of(scores.length, level.length).buffer),
    ...settings,
    ...new Uint8Array(Int32Array.from(scores.flat()).buffer),
    ...level,
    ...game,
  ]);
}
