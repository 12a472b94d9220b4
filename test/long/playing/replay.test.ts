// A recording in the window.
import { expect, it, vi } from 'vitest';
import { Button } from '../../../assembly/console/abi.js';
import { loadGame } from '../../../host/node/assets.js';
import { formatRecording } from '../../../host/snake/recordings/recording.js';
import { record } from '../../support/record.js';
import {
  $,
  click,
  drop,
  keys,
  pass,
  select,
  settle,
  text,
  texts,
  type,
  visit,
} from '../../apps/web/playing/dom-tab.js';

/** Six steps of 200 ms. */
const GAME = formatRecording(
  record(loadGame(), { mode: 'classic', size: { width: 20, height: 20 } }, 'U......Q'),
);
const status = () => text('#status');

async function watch(name = 'game.json', recording = GAME) {
  const page = await visit('', { media: ['any-pointer'] });
  await drop(name, recording);
  return page;
}

it('plays at once, pauses, and at its end starts again', async () => {
  const { progress } = await watch();
  const seen = () => [
    status(),
    text('#replay-pause'),
    keys()[0],
    text('#card'),
    JSON.parse(text('#replay-state')!).steps,
  ];
  await pass(399);
  expect(seen()).toEqual(['Replaying at 1×', 'Pause', 'Space: pause', undefined, 1]);
  expect([text('#replay-name'), texts('.key'), progress.value, text('#length')]).toEqual([
    'game.json · classic · 20x20',
    [],
    'none',
    '5',
  ]);
  await type(' ');
  await pass(1000);
  expect(seen()).toEqual(['Paused at step 1 of 6', 'Play', 'Space: play', undefined, 1]);
  await type('p');
  await pass(5000);
  const result = expect.stringMatching(/^End of the recording.*Score: 0\.$/);
  expect([seen(), vi.getTimerCount()]).toEqual([[result, 'Again', 'Space: again', result, 6], 0]);
  await type(' ');
  expect(seen()).toEqual(['Replaying at 1×', 'Pause', 'Space: pause', undefined, 0]);
});

it('has buttons that step, and go to either end', async () => {
  const { suspend } = await watch();
  const seen = [];
  for (const button of ['back', 'step', 'step', 'back', 'end', 'start', 'pause']) {
    await click(`#replay-${button}`);
    seen.push(status()!.replace(/^Paused at step | of .*/g, ''));
  }
  expect(seen).toEqual(['0', '1', '2', '1', 'End', '0', 'Replaying at 1×']);
  await pass(400);
  suspend();
  await settle();
  expect(status()).toBe('Paused at step 2 of 6');
});

it('pauses where it is, without playing itself through again', async () => {
  const { Core, suspend } = await watch();
  await pass(400);
  const newGame = vi.spyOn(Core.prototype, 'newGame');
  suspend();
  await type(' ', ' ', '+');
  expect(newGame).not.toHaveBeenCalled();
});

it('goes from a quarter of its speed to eight times', async () => {
  await watch();
  const speeds = [];
  for (const name of ['-', 'ArrowDown', '-', '+', 'ArrowUp', '+', '+', '+', '+']) {
    await type(name);
    speeds.push(Number(/[\d.]+/.exec(status()!)));
  }
  expect(speeds).toEqual([0.5, 0.25, 0.25, 0.5, 1, 2, 4, 8, 8]);
  await select('#replay-speed', '4');
  await pass(149);
  expect([status(), JSON.parse(text('#replay-state')!).steps]).toEqual(['Replaying at 4×', 2]);
});

it.each([
  ['Esc', () => type('Escape')],
  ['X', () => type('x')],
  ['its button', () => click('#replay-close')],
])('is closed by %s', async (_, close) => {
  const { presses } = await watch();
  presses.tap(Button.TurnLeft);
  await settle();
  expect(status()).toBe('Replaying at 1×');
  await close();
  await pass(1000);
  expect([$('#replay-name'), status()]).toEqual([null, 'Ready · 200 ms a step']);
});

it('gives way to another game', async () => {
  const { chooseGame } = await watch();
  await chooseGame('duel');
  await pass(1000);
  expect([$('#replay-name'), status(), !!$('.empty-stage')]).toEqual([null, '', true]);
});

it("shows a mode's own words and a level's name, and cuts a long name short", async () => {
  const level = { name: 'mine', rows: ['@...', '....', '....', '....'] };
  await watch(
    'n'.repeat(200),
    formatRecording(record(loadGame(), { mode: 'classic', level }, 'R.')),
  );
  expect(text('#replay-name')).toBe(`${'n'.repeat(100)} · classic · mine`);
  await drop('quest.json', formatRecording(record(loadGame(), { mode: 'quest' }, 'U.')));
  expect(status()).toMatch(/^Replaying at 1× · Stage 1 Lives 3$/);
});

it('stops if its game goes wrong', async () => {
  const { Core } = await watch();
  vi.spyOn(Core.prototype, 'move').mockImplementation(() => JSON.parse('{'));
  await pass(200);
  expect([status(), vi.getTimerCount()]).toEqual(['The game has stopped.', 0]);
});
