import { MAX_SCORES } from '../../../../assembly/snake/abi.js';
import { quotePath } from '../../../common/visible.js';
import { loadGame } from '../../../node/assets.js';
import { withLink } from '../../../node/ports/connect.js';
import { dataFolder } from '../../../node/storage/data-folder.js';
import { ScoreFile } from '../../../node/storage/score-file.js';
import { readUserFile, writeUserFile } from '../../../node/user-files.js';
import { Core } from '../../../snake/core.js';
import { RemoteCore, TOO_OLD_TO_ASK } from '../../../snake/remote-core.js';
import {
  formatBackup,
  FULL,
  MAX_BACKUP_BYTES,
  readBackup,
  tablesOf,
} from '../../../snake/scores/backup.js';
import { restoreBackup } from '../../../snake/scores/restore.js';
import { describeTables } from '../../../snake/scores/print.js';
import type { Table } from '../../../snake/scores/ranking.js';
import { pathOf, type PortChoice } from '../choices.js';
import { printJson, printMessage } from '../output.js';

export interface ScoresOptions {
  json?: boolean;
  port?: PortChoice;
  backup?: string;
  restore?: string;
}

async function handheldTables({ port, backup, restore }: ScoresOptions): Promise<Table[]> {
  const restored =
    restore === undefined
      ? undefined
      : readBackup(readUserFile(restore, 'backup', MAX_BACKUP_BYTES), restore);
  const mazes = new Core(loadGame()).builtInLevels();
  const { kept, identity } = await withLink(pathOf(port), async (link) => {
    const core = new RemoteCore(link, loadGame());
    const { identity, isGuessed } = await core.game();
    if (isGuessed) printMessage(TOO_OLD_TO_ASK);
    if (restored && !(await restoreBackup(core, restored, mazes, printMessage)))
      process.exitCode = 1;
    return { kept: await core.scores(), identity };
  });
  if (backup !== undefined) {
    writeUserFile(backup, Buffer.from(formatBackup(kept, identity)));
    printMessage(`Wrote ${quotePath(backup)}. --restore puts its scores back.`);
  } else if (kept.length >= MAX_SCORES) {
    printMessage(`${FULL} --backup FILE keeps them all.`);
  }
  return tablesOf(kept, mazes, identity);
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
