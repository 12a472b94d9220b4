import { MAX_SCORES } from '../../../../assembly/snake/abi.js';
import { quote, quotePath } from '../../../common/visible.js';
import { loadGame } from '../../../node/assets.js';
import { withLink } from '../../../node/ports/connect.js';
import { dataFolder } from '../../../node/storage/data-folder.js';
import { ScoreFile } from '../../../node/storage/score-file.js';
import { readUserFile, writeUserFile } from '../../../node/user-files.js';
import { Core } from '../../../snake/core.js';
import { RemoteCore, TOO_OLD_TO_ASK } from '../../../snake/remote-core.js';
import {
  formatBackup,
  MAX_BACKUP_BYTES,
  readBackup,
  tablesOf,
} from '../../../snake/scores/backup.js';
import { planMerge } from '../../../snake/scores/merge.js';
import { describeTables } from '../../../snake/scores/print.js';
import type { Table } from '../../../snake/scores/ranking.js';
import type { HandheldScore } from '../../../snake/scores/words.js';
import { pathOf, type PortChoice } from '../choices.js';
import { printJson, printMessage } from '../output.js';

export interface ScoresOptions {
  json?: boolean;
  port?: PortChoice;
  backup?: string;
  restore?: string;
}

function asTables(scores: HandheldScore[], game?: string): Table[] {
  return tablesOf(scores, new Core(loadGame()).builtInLevels(), game);
}

function tell(heading: string, scores: HandheldScore[]): void {
  if (scores.length > 0) printMessage(`${heading}\n\n${describeTables(asTables(scores))}\n`);
}

async function merge(core: RemoteCore, backup: HandheldScore[]): Promise<void> {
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
  if (missed === 0) return printMessage("Merged the backup with the handheld's scores.");
  printMessage(`Added ${added.length} of the backup's scores, and left out ${missed}.`);
  process.exitCode = 1;
}

async function handheldTables({ port, backup, restore }: ScoresOptions): Promise<Table[]> {
  const restored =
    restore === undefined
      ? undefined
      : readBackup(readUserFile(restore, 'backup', MAX_BACKUP_BYTES), restore);
  const { kept, identity } = await withLink(pathOf(port), async (link) => {
    const core = new RemoteCore(link, loadGame());
    const { identity, isGuessed } = await core.game();
    if (isGuessed) printMessage(TOO_OLD_TO_ASK);
    if (restored) await merge(core, restored);
    return { kept: await core.scores(), identity };
  });
  if (backup !== undefined) {
    writeUserFile(backup, Buffer.from(formatBackup(kept, identity)));
    printMessage(`Wrote ${quotePath(backup)}. --restore puts its scores back.`);
  } else if (kept.length >= MAX_SCORES) {
    printMessage(
      'The handheld is full, so a new score takes the last place of its fullest table. --backup FILE keeps them all.',
    );
  }
  return asTables(kept, identity);
}

export async function scores(options: ScoresOptions): Promise<void> {
  const { json, port, backup, restore } = options;
  const tables =
    (port ?? backup ?? restore) === undefined
      ? new ScoreFile(dataFolder(), printMessage).read()
      : await handheldTables(options);
  if (json) await printJson({ tables });
  else console.log(describeTables(tables));
}
