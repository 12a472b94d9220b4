// Works out what a backup adds to a handheld's scores, before any of them is touched.
import { MAX_SCORES, TABLE_PLACES } from '../../../assembly/snake/abi.js';
import { modeNumbered, type SnakeDescription } from '../description.js';
import { type HandheldScore, numberOfMode } from './words.js';

export interface Merge {
  added: HandheldScore[];
  /** The handheld's own, which better ones push out of their top five. */
  beaten: HandheldScore[];
  /** Good enough for their tables, but another table would have to lose a score for them. */
  leftOut: HandheldScore[];
  /** Of modes that the handheld's game does not have. */
  foreign: HandheldScore[];
}

function tableOf({ mode, width, height, levelId }: HandheldScore): string {
  return `${mode} ${width} ${height} ${levelId}`;
}

/** Each table with both sides' scores, best first. A game that both have counts once. */
function jointTables(scores: HandheldScore[]): HandheldScore[][] {
  const tables = new Map<string, HandheldScore[]>();
  const seen = new Set<string>();
  for (const score of scores) {
    const table = tableOf(score);
    const game = `${table} ${score.score} ${score.game}`;
    if (seen.has(game)) continue;
    seen.add(game);
    if (!tables.get(table)?.push(score)) tables.set(table, [score]);
  }
  return [...tables.values()].map((table) => table.sort((a, b) => b.score - a.score));
}

/** Where room is short, it goes to each table's best first. */
export function planMerge(
  own: HandheldScore[],
  backup: HandheldScore[],
  snake: SnakeDescription,
): Merge {
  const merge: Merge = { added: [], beaten: [], leftOut: [], foreign: [] };
  const offered: HandheldScore[] = [];
  for (const score of backup) {
    const number = numberOfMode(snake, score.mode);
    if (number === undefined) merge.foreign.push(score);
    else offered.push({ ...score, mode: modeNumbered(snake, number).name });
  }
  const isOwn = new Set(own);
  const tables = jointTables([...own, ...offered]).map((all) => ({
    all,
    kept: all.filter((score) => isOwn.has(score)),
  }));
  let room = MAX_SCORES - own.length;
  for (let place = 0; place < TABLE_PLACES; place++) {
    for (const { all, kept } of tables) {
      const score = all[place];
      if (!score || isOwn.has(score)) continue;
      if (kept.length === TABLE_PLACES) merge.beaten.push(kept.pop()!);
      else if (room-- <= 0) {
        merge.leftOut.push(score);
        continue;
      }
      kept.unshift(score);
      merge.added.push(score);
    }
  }
  return merge;
}
