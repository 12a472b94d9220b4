// The handheld's scores, with their backup.
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { MAX_SCORES } from '../../../../../assembly/snake/abi.js';
import { visible } from '../../../../common/visible.js';
import { Core } from '../../../../snake/core.js';
import type { Delivery } from '../../../../snake/deliveries.js';
import { snakeOf } from '../../../../snake/description.js';
import { RemoteCore } from '../../../../snake/remote-core.js';
import {
  formatBackup,
  FULL,
  MAX_BACKUP_BYTES,
  type Maze,
  readBackup,
  tablesOf,
} from '../../../../snake/scores/backup.js';
import { headingOf } from '../../../../snake/scores/print.js';
import type { Table } from '../../../../snake/scores/ranking.js';
import { restoreBackup } from '../../../../snake/scores/restore.js';
import type { HandheldScore } from '../../../../snake/scores/words.js';
import { download } from '../dom.js';
import { home } from '../games.js';
import { checkSize, readFile } from '../read-file.js';
import { useJob } from './job.js';

const BACKUP_NAME = 'snake-scores.json';

function mazes(): Maze[] {
  return snakeOf(home.value) ? new Core(home.value).builtInLevels() : [];
}

export function ScoresPanel(): JSX.Element {
  const { start, outcome } = useJob('scores-outcome');
  const [tables, setTables] = useState<Table[]>();
  const picker = useRef<HTMLInputElement>(null);
  const reading =
    ({ restored, backsUp }: { restored?: HandheldScore[]; backsUp?: boolean }): Delivery =>
    async (link, { say }) => {
      const core = new RemoteCore(link, home.value);
      const { identity } = await core.game();
      if (restored) await restoreBackup(core, restored, mazes(), say);
      const scores = await core.scores();
      setTables(tablesOf(scores, mazes()));
      if (!scores.length) say('It has no scores yet.');
      if (scores.length >= MAX_SCORES && !backsUp) say(`${FULL} “Back up” keeps them all.`);
      if (!backsUp) return;
      download(BACKUP_NAME, formatBackup(scores, identity));
      say(`Saved as ${BACKUP_NAME}.`);
    };
  const restore = async (file: File): Promise<Delivery> => {
    checkSize(file, MAX_BACKUP_BYTES, 'a backup');
    return reading({ restored: readBackup(await readFile(file), file.name) });
  };
  return (
    <section>
      <h2>Scores</h2>
      <div class="toolbar">
        <button id="read-scores" onClick={() => start(() => reading({}))}>
          Show
        </button>
        <button id="back-up" onClick={() => start(() => reading({ backsUp: true }))}>
          Back up
        </button>
        <button onClick={() => picker.current!.click()}>Restore…</button>
        <input
          id="backup-file"
          type="file"
          accept=".json"
          hidden
          ref={picker}
          onChange={({ currentTarget }) => {
            const [file] = currentTarget.files!;
            if (file) start(() => restore(file));
            currentTarget.value = '';
          }}
        />
        {outcome}
      </div>
      <div id="handheld-scores" class="cards">
        {tables?.map((table) => (
          <div>
            <b>{headingOf(table)}</b>
            <ol>
              {table.entries.map(({ score, name = '' }) => (
                <li>
                  {score} <span class="hint">{visible(name)}</span>
                </li>
              ))}
            </ol>
          </div>
        ))}
      </div>
    </section>
  );
}
