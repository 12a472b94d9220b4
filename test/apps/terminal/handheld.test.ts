import { readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { Button } from '../../../assembly/console/abi.js';
import { Stage } from '../../../assembly/snake/abi.js';
import { Canvas } from '../../../host/apps/terminal/canvas.js';
import { ColourLevel } from '../../../host/apps/terminal/colour.js';
import {
  handheldButton,
  handheldHints,
  SlipGuard,
} from '../../../host/apps/terminal/handheld/controls.js';
import { drawLeds } from '../../../host/apps/terminal/handheld/draw-leds.js';
import { HeldB } from '../../../host/apps/terminal/handheld/held-b.js';
import { type BoardPlay, playOnDisplay } from '../../../host/apps/terminal/handheld/loop.js';
import { bootBoard, consoleOfBoard } from '../../../host/apps/terminal/handheld/play-board.js';
import { withSession } from '../../../host/apps/terminal/session.js';
import { builtInBoard } from '../../../host/hardware/boards/built-in.js';
import { loadGame } from '../../../host/node/assets.js';
import { BoardSave } from '../../../host/node/storage/board-save.js';
import { dataFolder } from '../../../host/node/storage/data-folder.js';
import type { GameChoices } from '../../../host/snake/choices.js';
import type { Summary } from '../../../host/snake/state.js';
import { FakeTerminal } from '../../support/fake-terminal.js';
import { modeWith, summaryOf } from './board-text.js';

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

// B is a tap, S slows the game, and a dot does nothing.
test.each([
  ['takes back two taps, and then slows every 450 ms', [300, ...repeats(11, 90)], 'BBSSS..S....S'],
  ['may begin to repeat after 150 ms', [150, 33], 'BBS'],
  ['but no sooner', [149, 33, 33], 'BBBB'],
  ['may begin to repeat after a second', [1000, 33], 'BBS'],
  ['but no later', [1001, 33, 33], 'BBBB'],
  ['may repeat every 95 ms', [300, 95], 'BBS'],
  ['but no slower', [300, 96, 33], 'BBBB'],
  ['may repeat every 5 ms', [300, 5], 'BBS'],
  ['takes back taps that came together too', [300, 4, ...repeats(5, 33)], 'BBBSSSS.'],
  ['outlasts a late repeat', [300, 33, 120, 33, 33], 'BBSSS.'],
  ['is over after a pause', [300, 33, 300, 33], 'BBSBB'],
])('a held B %s', (_, gaps, expected) => {
  let now = 0;
  const held = new HeldB({ now: () => now });
  const marks = [0, ...gaps].map((gap) => {
    now += gap;
    return Button[held.translate(Button.B, true)][0].replace('N', '.');
  });
  expect(marks.join('')).toBe(expected);
});

describe('keys that come in the rhythm of a held one', () => {
  function actions(keys: string[], summary?: Summary) {
    let now = 0;
    const guard = new SlipGuard({ now: () => now });
    return keys.map((key, at) => {
      now += at === 1 ? 300 : 33;
      const action = guard.actionFor(key, 'pad', summary);
      return action === 'leave' ? action : Button[action];
    });
  }
  const [playing, paused] = [summaryOf(), summaryOf({ status: 'paused' })];
  const digging = summaryOf({ look: { ...modeWith('classic'), hasAction: true } });
  const [X, ESC] = ['x', 'escape'];

  test.each([
    ['slow a moving game', [X, X, X], playing, 'B B Slower'],
    ['do not after another key', [X, X, 'w', X], playing, 'B B Up B'],
    ['are turns if they steer', ['w', 'w', 'w'], playing, 'Up Up Up'],
    ["are taps where B is the mode's own", [X, X, X], digging, 'B B B'],
    ['are taps in a menu', [X, X, X, ESC], summaryOf({ stage: Stage.Menu }), 'B B B leave'],
    ["are taps in a game of one's own", [X, X, X, ESC], undefined, 'B B B leave'],
    [
      'leave a moving game at the second Esc running',
      [ESC, 'w', ESC, ESC],
      playing,
      'Suspend Up Suspend leave',
    ],
    [
      'end a paused game at the second B running',
      [X, ' ', X, 'tab', ESC],
      paused,
      'None A None B leave',
    ],
  ])('%s', (_, keys, summary, expected) => expect(actions(keys, summary).join(' ')).toBe(expected));
});

test('the hints name the keys that this handheld has', () => {
  const keysOf = (...given: Parameters<typeof handheldHints>) =>
    handheldHints(...given).map((hint) => hint.join(' '));
  const buttons = ['Enter, Space button A', 'Tab, X button B'];
  expect(keysOf('turns')).toEqual(['Left, Right turn', ...buttons, '+ - speed', 'Esc leave']);
  expect(keysOf('pad', false, [['H', 'hold']])).toEqual([
    'Arrows, WASD steer',
    ...buttons,
    'H hold',
    'Esc leave',
  ]);
});

test('a B that only wakes a paused game is passed on at once', async () => {
  const { terminal, core } = await start({ mode: 'wrap' });
  await terminal.type('w ');
  vi.spyOn(core, 'picture').mockReturnValue({ ...core.picture(), brightness: 0 });
  const tick = vi.spyOn(core, 'tick');
  await terminal.type('x');
  expect(tick).toHaveBeenCalledWith(0, Button.B, 0);
});

test.each([
  [NAME, {}, Stage.Title, undefined],
  [NAME, { seed: 0 }, Stage.Ready, 16],
  [NAME, { size: { width: 9, height: 9 } }, Stage.Ready, 9],
  ['sprig', { mode: 'classic' }, Stage.Ready, 27],
])('%s with the choices %j starts at stage %i', (name, choices, stage, width) => {
  const save = new BoardSave(dataFolder(), name, expect.unreachable);
  const { core, waiting } = bootBoard(
    loadGame(),
    consoleOfBoard(builtInBoard(name)!),
    choices,
    save,
    {},
  );
  expect({ ...core.summary(), waiting }).toMatchObject({
    stage,
    waiting: undefined,
    ...(width && { width }),
  });
});
