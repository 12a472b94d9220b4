import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Button } from '../../../assembly/console/abi.js';
import { Stage } from '../../../assembly/snake/abi.js';
import { Canvas } from '../../../host/apps/terminal/canvas.js';
import { ColourLevel } from '../../../host/apps/terminal/colour.js';
import { handheldButton } from '../../../host/apps/terminal/handheld/controls.js';
import { drawLeds } from '../../../host/apps/terminal/handheld/draw-leds.js';
import { type BoardPlay, playOnDisplay } from '../../../host/apps/terminal/handheld/loop.js';
import { bootBoard, consoleOfBoard } from '../../../host/apps/terminal/handheld/play-board.js';
import { withSession } from '../../../host/apps/terminal/session.js';
import { builtInBoard } from '../../../host/hardware/boards/built-in.js';
import { loadGame } from '../../../host/node/assets.js';
import { BoardSave } from '../../../host/node/storage/board-save.js';
import { dataFolder } from '../../../host/node/storage/data-folder.js';
import type { GameChoices } from '../../../host/snake/choices.js';
import { FakeTerminal } from '../../support/fake-terminal.js';

const NAME = 'ws2812-16x16';

async function start(choices: GameChoices = {}, extras: Partial<BoardPlay> = {}) {
  const terminal = new FakeTerminal();
  const save = new BoardSave(dataFolder(), NAME, () => {});
  const { core, play } = bootBoard(loadGame(), consoleOfBoard(builtInBoard(NAME)!), choices, save, {
    now: 0,
  });
  void withSession(terminal, (session) => playOnDisplay(session, core, { ...play, ...extras }));
  await terminal.wait();
  return { terminal, core, save };
}

test.each([
  [80, '· ● · ·'],
  [6, '·▀··'],
])('a lopsided picture is readable with no colour in %i columns', (columns, row) => {
  const rgb = new Uint8Array(4 * 2 * 3).fill(255, 3, 6);
  const canvas = new Canvas(columns, 24, ColourLevel.None);
  drawLeds(canvas, { width: 4, height: 2, rgb }, { title: 'T', status: 'S', keys: [] });
  expect(canvas.lines().join('\n')).toContain(row);
});

test('left is a turn on a board that has turn buttons', () => {
  expect(handheldButton('left', 'pad')).toBe(Button.Left);
  expect(handheldButton('A', 'turns')).toBe(Button.TurnLeft);
});

test.each(['\x1b\x1b', '\x03'])('a game left with %j resumes', async (key) => {
  const { terminal } = await start({ mode: 'wrap' });
  await terminal.type('w');
  await terminal.wait(650);
  await terminal.type(key);
  await terminal.wait(100);
  const { core } = await start();
  expect(core.summary()).toMatchObject({ status: 'paused', mode: 'wrap', width: 16, steps: 3 });
});

test('Esc pauses a moving game, and B ends a paused one only when it is pressed again', async () => {
  const { terminal, core } = await start({ mode: 'wrap' });
  await terminal.type('ц');
  await terminal.pressEscape();
  expect([terminal.isRaw, core.summary().status]).toEqual([true, 'paused']);
  await terminal.type('x');
  expect(terminal.text()).toContain('Press X again');
  expect(core.summary().status).toBe('paused');
  await terminal.type('x');
  expect(core.summary().status).toBe('quit');
});

test('a save that the game refuses is set aside', async () => {
  const { path } = (await start()).save;
  writeFileSync(path, 'other');
  await start();
  expect(readFileSync(`${path}.damaged-1`, 'utf8')).toBe('other');
});

test('takes presses from elsewhere, and sends pictures there', async () => {
  let press: (button: Button, held: number) => void = () => {};
  let pictures = 0;
  const { core } = await start(
    {},
    {
      presses: { listen: (onChange) => ((press = onChange), () => {}) },
      sink: { show: () => void pictures++, sound() {} },
    },
  );
  pictures = 0;
  press(Button.A, 0);
  expect(core.summary().stage).toBe(Stage.Ready);
  expect(pictures).toBe(1);
});

const repeats = (count: number, ms: number) => new Array<number>(count).fill(ms);

test.each([
  ['a held B slows the game', [0, 500, ...repeats(20, 33)], 60],
  ['so does one that repeats slowly', [0, 660, ...repeats(4, 90)], 30],
  ['a tap after a hold is a tap', [0, 250, ...repeats(5, 33), 300], 0],
  ['quick taps speed it', [0, 200, 120], -90],
  ['so do keys that come together', [0, 300, 0], -90],
])('%s', async (_, gaps, change) => {
  const { terminal, core } = await start({ mode: 'wrap' });
  await terminal.type('w');
  const before = core.summary().stepMs;
  for (const gap of gaps) {
    await terminal.wait(gap);
    await terminal.type('x');
  }
  expect(core.summary().stepMs - before).toBe(change);
});
