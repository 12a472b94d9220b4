// What the first release stored on a desktop stays whole when other games are played beside it.
import { cpSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Surface } from '../../assembly/console/abi.js';
import { loadGame } from '../../host/node/assets.js';
import { BoardSave } from '../../host/node/storage/board-save.js';
import { dataFolder } from '../../host/node/storage/data-folder.js';
import { ScoreFile } from '../../host/node/storage/score-file.js';
import { Core } from '../../host/snake/core.js';
import { formatScores } from '../../host/snake/scores/format.js';
import { fifthModeGame } from '../support/modules.js';
import { releasedFile } from './files.js';

const edited = await fifthModeGame();

function home() {
  cpSync(new URL('desktop', import.meta.url), dataFolder(), { recursive: true });
  return dataFolder();
}

test('scores.json is written as it was, until another game adds a table', () => {
  const file = new ScoreFile(home(), expect.fail);
  const [table] = file.read();
  expect(formatScores([table])).toBe(String(releasedFile('desktop/scores.json')));
  expect(file.add({ ...table, game: 'Snake' }, { score: 5 })).toBe(2);
  expect(file.add({ ...table, game: 'orchard' }, { score: 5 })).toBe(1);
  expect(JSON.parse(readFileSync(file.path, 'utf8'))).toEqual({
    version: 2,
    tables: [
      table,
      { ...table, game: 'Snake', entries: [...table.entries, { score: 5 }] },
      { ...table, game: 'orchard', entries: [{ score: 5 }] },
    ],
  });
});

test("a board's save opens in the stock game, and an edited Snake takes only a copy", () => {
  const folder = home();
  for (const game of [edited, loadGame()]) {
    const core = new Core(game, { width: 8, height: 8, surface: Surface.OnOff });
    const save = new BoardSave(folder, 'max7219-8x8', expect.fail, game);
    save.restoreInto(core);
    expect(core.scores()).toMatchObject([{ mode: 'classic', score: 20 }]);
    save.keep(Uint8Array.of(0));
  }
});
