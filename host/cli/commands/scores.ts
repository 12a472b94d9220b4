import { dataFolder } from '../../scores/data-folder.js';
import { describeTables } from '../../scores/print.js';
import { ScoreFile } from '../../scores/score-file.js';
import { printJson } from '../output.js';

export interface ScoresOptions {
  json?: boolean;
}

export async function scores({ json }: ScoresOptions): Promise<void> {
  const tables = new ScoreFile(dataFolder(), console.error).read();
  if (json) await printJson({ tables });
  else console.log(describeTables(tables));
}
