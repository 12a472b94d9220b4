import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { playOnScreen } from '../../../host/apps/terminal/play/flow.js';
import { withSession } from '../../../host/apps/terminal/session.js';
import { widthOf } from '../../../host/common/width.js';
import { loadGame } from '../../../host/node/assets.js';
import { dataFolder } from '../../../host/node/storage/data-folder.js';
import { ScoreFile } from '../../../host/node/storage/score-file.js';
import { Core } from '../../../host/snake/core.js';
import { formatScores } from '../../../host/snake/scores/format.js';
import { ScoreKeeper } from '../../../host/snake/scores/keeper.js';
import { describeTables } from '../../../host/snake/scores/print.js';
import { FakeTerminal } from '../../support/fake-terminal.js';
import { snake, startSnake } from '../../support/snake-command.js';

const KEY = { mode: 'classic', width: 8, height: 8 };

function open(folder = dataFolder()) {
  const warnings: string[] = [];
  const warn = (message: string) => void warnings.push(message);
  const file = new ScoreFile(folder, warn);
  return { file, warnings, keeper: new ScoreKeeper(file, warn) };
}

/** A game whose food lies just ahead of the snake. */
function easyGame() {
  const core = new Core(loadGame());
  for (let seed = 0; ; seed++) {
    core.newGame({ mode: 'classic', width: 12, height: 12, stepMs: 200, seed });
    const { snake, food } = core.state();
    if (food?.[0] === snake[0][0] + 1 && food[1] === snake[0][1]) return { core, seed };
  }
}

async function eatOnce(keeper: ScoreKeeper) {
  const { core, seed } = easyGame();
  const terminal = new FakeTerminal(100, 36);
  const choices = { mode: 'classic', size: { width: 12, height: 12 }, seed } as const;
  void withSession(terminal, (session) => playOnScreen(session, core, choices, keeper));
  await terminal.type('xxd');
  await terminal.wait(250);
  return terminal;
}

test('keeps five for each table, and the earlier of equals leads', () => {
  const { file } = open();
  const places = [0, 30, 30, 50, 10, 20, 10, 40].map((score) => file.add(KEY, { score }));
  expect(places).toEqual([undefined, 1, 2, 1, 4, 4, undefined, 2]);
  expect(file.add({ ...KEY, level: 'maze' }, { score: 1 })).toBe(1);
  expect(file.read()[0].entries.map(({ score }) => score)).toEqual([50, 40, 30, 30, 20]);
});

test('games that end together in several processes all count', async () => {
  const names = ['a', 'b', 'c', 'd', 'e'];
  const game = `play --plain --mode classic --size 12x12 --step-ms 50 --seed ${easyGame().seed}`;
  const players = names.map((name) => startSnake([...game.split(' '), '--name', name]));
  await Promise.all(players.map(({ stdout }) => once(stdout, 'data')));
  for (const { stdin } of players) stdin.end('d');
  await Promise.all(players.map((player) => once(player, 'close')));
  const { tables } = JSON.parse(snake(['scores', '--json']).stdout);
  expect(tables[0].entries.map(({ name }: { name: string }) => name).sort()).toEqual(names);
});

test.each(['utf8', 'utf16le'] as const)('reads a %s copy with a BOM and CRLF', (encoding) => {
  const { file } = open();
  const tables = [{ ...KEY, entries: [{ score: 5, name: '蛇' }] }];
  writeFileSync(file.path, `\ufeff${formatScores(tables).replaceAll('\n', '\r\n')}`, encoding);
  expect(file.read()).toEqual(tables);
});

test('sets each damaged file aside under a name of its own', () => {
  const { file, warnings } = open();
  for (const text of ['{', '{"version":1}']) {
    writeFileSync(file.path, text);
    expect(file.read()).toEqual([]);
  }
  expect(readdirSync(dataFolder())).toEqual(['scores.json.damaged-1', 'scores.json.damaged-2']);
  expect(warnings).toHaveLength(2);
});

test('never overwrites a newer file', () => {
  const { file } = open();
  writeFileSync(file.path, '{"version":3}');
  expect(() => file.add(KEY, { score: 5 })).toThrow('newer');
  expect(readFileSync(file.path, 'utf8')).toBe('{"version":3}');
});

test('a folder that cannot be written does not stop play', async () => {
  writeFileSync(join(dataFolder(), 'file'), '');
  const { keeper, warnings } = open(join(dataFolder(), 'file', 'home'));
  const terminal = await eatOnce(keeper);
  await terminal.wait(5000);
  expect(terminal.text()).toContain('Play again');
  expect(warnings[0]).toContain('SNAKE_HOME');
});

test('the screen shows the stored best and the place', async () => {
  const { file, keeper } = open();
  file.add({ ...KEY, width: 12, height: 12 }, { score: 900 });
  const terminal = await eatOnce(keeper);
  await terminal.wait(5000);
  expect(terminal.text()).toMatch(/Best +900/);
  expect(terminal.text()).toContain('Number 2 in the top five');
});

test("the best on a level is that level's, not the empty board's", () => {
  const { file, keeper } = open();
  const key = { ...KEY, width: 12, height: 12 };
  file.add(key, { score: 900 });
  file.add({ ...key, level: 'maze' }, { score: 70 });
  keeper.follow(easyGame().core.summary(), { level: 'maze' });
  expect(keeper.best).toBe(70);
});

test('Ctrl-C records the game once', async () => {
  const { file, keeper } = open();
  const terminal = await eatOnce(keeper);
  await terminal.type('\x03');
  expect(file.read()[0].entries).toHaveLength(1);
  await terminal.wait(5000);
  expect(file.read()[0].entries).toHaveLength(1);
});

test('names line up, and control characters stay text', () => {
  const date = '2026-01-02T12:00:00Z';
  const entries = ['蛇使い', 'Ada', '\x1b[2J'].map((name) => ({ score: 5, name, date }));
  const text = describeTables([{ ...KEY, entries }]);
  expect(text).not.toContain('\x1b');
  expect(new Set(text.split('\n').slice(1).map(widthOf)).size).toBe(1);
});
