// Puts a backup's scores on a handheld, beside those that it has.
import { MAX_SCORES } from '../../../assembly/snake/abi.js';
import { quote } from '../../common/visible.js';
import type { RemoteCore } from '../remote-core.js';
import { type Maze, tablesOf } from './backup.js';
import { planMerge } from './merge.js';
import { describeTables } from './print.js';
import type { HandheldScore } from './words.js';

/** Says whether every score of the backup found a place. `mazes` give levels their names. */
export async function restoreBackup(
  core: RemoteCore,
  backup: HandheldScore[],
  mazes: Maze[],
  say: (message: string) => void,
): Promise<boolean> {
  const tell = (heading: string, scores: HandheldScore[]): void => {
    if (scores.length > 0) say(`${heading}\n\n${describeTables(tablesOf(scores, mazes))}\n`);
  };
  const { snake } = await core.game();
  const { added, beaten, leftOut, foreign } = planMerge(await core.scores(), backup, snake);
  const lacking = [...new Set(foreign.map(({ mode }) => quote(mode)))].join(' or ');
  tell(
    `The handheld's game has no mode ${lacking}. Push the game that has, and restore again for these:`,
    foreign,
  );
  tell("The backup's better scores push these out of their top five:", beaten);
  tell(`A handheld holds ${MAX_SCORES} scores. These do not fit, and stay in the backup:`, leftOut);
  if (added.length > 0) await core.addScores(added);
  const missed = leftOut.length + foreign.length;
  say(
    missed
      ? `Added ${added.length} of the backup's scores, and left out ${missed}.`
      : "Merged the backup with the handheld's scores.",
  );
  return missed === 0;
}
