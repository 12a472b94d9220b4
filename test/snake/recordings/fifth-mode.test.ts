// A mode of the user's own, through `run`, `replay`, the scores and the API.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadGame } from '../../../host/apps/api/index.js';
import { readGame } from '../../../host/node/assets.js';
import { dataFolder } from '../../../host/node/storage/data-folder.js';
import { ScoreFile } from '../../../host/node/storage/score-file.js';
import { completeSetup } from '../../../host/snake/choices.js';
import { Core } from '../../../host/snake/core.js';
import { parseMoves } from '../../../host/snake/moves.js';
import { Playback } from '../../../host/snake/recordings/playback.js';
import { Recorder } from '../../../host/snake/recordings/recorder.js';
import { formatRecording } from '../../../host/snake/recordings/recording.js';
import { ScoreKeeper } from '../../../host/snake/scores/keeper.js';
import { openSnake } from '../../../host/snake/stock.js';
import { fifthModeGame, tinyGame } from '../../support/modules.js';
import { snake } from '../../support/snake-command.js';

const orchard = await fifthModeGame({ isUsual: true });
const edited = await fifthModeGame();

test('it runs, is recorded and replays, with its things and its words', () => {
  const file = join(dataFolder(), 'game.json');
  const played = snake([
    ...'run --seed 1 --moves ..BBB --record'.split(' '),
    file,
    '--game',
    orchard.source,
  ]);
  expect(JSON.parse(played.stdout)).toMatchObject({
    mode: 'orchard',
    status: 'lost',
    score: -2,
    walls: [[0, 0]],
    things: { plum: [[expect.any(Number), expect.any(Number)]] },
    words: 'The tree fell on you.',
  });
  expect(JSON.parse(readFileSync(file, 'utf8'))).toMatchObject({
    version: 2,
    game: { title: 'orchard', identity: 'orchard' },
    moves: '2.3B',
  });
  for (const { source } of [orchard, edited])
    expect(snake(['replay', file, '--json', '--game', source]).stdout).toBe(played.stdout);
  expect(snake(['replay', file, '--json'])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/made by the game "orchard".*--game/s),
  });
});

test('the stock modes print the same beside it, and only the stock game records version 1', () => {
  const [stock, other] = [readGame(), edited.bytes].map((wasm) =>
    loadGame(wasm).start({ mode: 'wrap', seed: 1 }),
  );
  expect(JSON.stringify(other.move('U...'))).toBe(JSON.stringify(stock.move('U...')));
  expect(Object.keys(stock.state()).at(-1)).toBe('walls');
  expect([stock, other].map((game) => JSON.parse(game.recording()).version)).toEqual([1, 2]);
});

test('a mode that is added in a checkout is recorded with the build that has it', () => {
  const checkout = openSnake(edited.bytes);
  const record = (mode: string) => {
    const core = new Core(checkout);
    const recorder = new Recorder(checkout, core);
    core.newGame(completeSetup(core, { mode, seed: 1 }));
    recorder.observe();
    return recorder.recording()!;
  };
  expect(record('wrap').game).toMatchObject({ title: 'Snake' });
  expect(new Playback(checkout, record('orchard')).core.summary().mode).toBe('orchard');
  const file = join(dataFolder(), 'game.json');
  writeFileSync(file, formatRecording(record('orchard')));
  expect(snake(['replay', file, '--json'])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/made by the game "Snake" \(CRC.*--game/s),
  });
});

test('its scores are headed with its game', () => {
  const file = new ScoreFile(dataFolder(), expect.fail);
  file.add({ mode: 'wrap', width: 8, height: 8 }, { score: 1 });
  for (const game of [orchard, edited]) {
    const [core, keeper] = [new Core(game), new ScoreKeeper(file)];
    core.newGame(completeSetup(core, { mode: 'orchard', seed: 1 }));
    for (const move of parseMoves('..Q')) {
      core.move(move);
      keeper.follow(core.summary());
    }
  }
  expect(snake(['scores']).stdout.match(/^\w.*/gm)).toEqual([
    'Snake: wrap 8x8',
    'Snake (edited): orchard 12x8',
    'orchard: orchard 12x8',
  ]);
});

test('`run` needs a Snake', async () => {
  const file = join(dataFolder(), 'tiny.wasm');
  writeFileSync(file, await tinyGame({}));
  expect(snake(['run', '--game', file])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('is not a Snake'),
  });
});
