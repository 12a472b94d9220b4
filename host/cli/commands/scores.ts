import { Core } from '../../core/core.js';
import { withLink } from '../../link/connect.js';
import { RemoteCore } from '../../link/remote-core.js';
import { dataFolder } from '../../scores/data-folder.js';
import { readBackup, tablesOf, writeBackup } from '../../scores/handheld.js';
import { describeTables } from '../../scores/print.js';
import type { Table } from '../../scores/ranking.js';
import { ScoreFile } from '../../scores/score-file.js';
import { loadGame } from '../../system/assets.js';
import { quotePath } from '../../text/visible.js';
import { printJson } from '../output.js';
import { pathOf, type PortChoice } from '../port-option.js';

export interface ScoresOptions {
  json?: boolean;
  port?: PortChoice;
  backup?: string;
  restore?: string;
}

async function handheldTables({ port, backup, restore }: ScoresOptions): Promise<Table[]> {
  const restored = restore === undefined ? undefined : readBackup(restore);
  const kept = await withLink(pathOf(port), async (link) => {
    const core = new RemoteCore(link);
    if (restored) await core.addScores(restored);
    return core.scores();
  });
  if (restored) console.error("Merged the backup with the handheld's scores.");
  if (backup !== undefined) {
    writeBackup(backup, kept);
    console.error(`Wrote ${quotePath(backup)}. --restore puts its scores back.`);
  }
  return tablesOf(kept, new Core(loadGame()).builtInLevels());
}

export async function scores(options: ScoresOptions): Promise<void> {
  const { json, port, backup, restore } = options;
  const tables =
    (port ?? backup ?? restore) === undefined
      ? new ScoreFile(dataFolder(), console.error).read()
      : await handheldTables(options);
  if (json) await printJson({ tables });
  else console.log(describeTables(tables));
}
