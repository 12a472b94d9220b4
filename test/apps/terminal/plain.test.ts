import { PassThrough, Readable } from 'node:stream';
import { expect, test } from 'vitest';
import { askSizeAndName } from '../../../host/apps/terminal/play/flow.js';
import { playPlain } from '../../../host/apps/terminal/play/plain.js';
import { withLinePrompts } from '../../../host/apps/terminal/play/prompts.js';
import { withSession } from '../../../host/apps/terminal/session.js';
import { loadGame } from '../../../host/node/assets.js';
import { completeSetup } from '../../../host/snake/choices.js';
import { Core } from '../../../host/snake/core.js';
import { FakeTerminal } from '../../support/fake-terminal.js';

function playWrap(isTTY = true) {
  const terminal = new FakeTerminal();
  terminal.input.isTTY = isTTY;
  const core = new Core(loadGame());
  core.newGame(completeSetup(core, { mode: 'wrap', seed: 1 }));
  const done = withSession(terminal, (session) => playPlain(session, core, {}), {
    fullScreen: false,
  });
  return { terminal, core, done, boards: () => terminal.written.split('Food value').length - 1 };
}

test('waits for a direction, then prints a board a second with no control sequences', async () => {
  const { terminal, core, boards } = playWrap();
  await terminal.wait(5000);
  expect(boards()).toBe(1);
  await terminal.type('w');
  await terminal.wait(3000);
  expect(boards()).toBe(4);
  expect(core.state().snake[0]).toEqual([13, 9]);
  expect(terminal.written).not.toContain('\x1b');
});

test.each(['', 'w', 'w '])('comes to an end when its input does, after %j', async (keys) => {
  const { terminal, done } = playWrap();
  await terminal.type(keys);
  terminal.input.emit('end');
  await terminal.wait(60_000);
  await done;
  expect(terminal.written).toContain('You quit.');
});

test.each(['q', 'Q', '\x1bw', `${'.'.repeat(500)}q`])('a script quits with %#', async (keys) => {
  const { terminal, core } = playWrap(false);
  await terminal.type(keys);
  expect(core.summary().status).toBe('quit');
});

test('a person is asked before quitting', async () => {
  const { terminal, core } = playWrap();
  await terminal.type('wq');
  await terminal.pressEscape();
  expect(terminal.written).toContain('Quit this game?');
  expect(core.summary().status).toBe('paused');
  await terminal.type('y');
  expect(core.summary().status).toBe('quit');
});

test('rocks asks its questions line by line', async () => {
  const output = new PassThrough({ encoding: 'utf8' });
  const choices = await withLinePrompts(Readable.from(['1x1\n\nAda\n']), output, (ask) =>
    askSizeAndName(ask, new Core(loadGame()), { mode: 'rocks' }),
  );
  expect(choices).toEqual({ mode: 'rocks', size: { width: 20, height: 20 }, name: 'Ada' });
  expect(output.read()).toContain('too small');
});
