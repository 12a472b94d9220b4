import { expect, test, vi } from 'vitest';
import { Button } from '../../../assembly/console/abi.js';
import { runGame } from '../../../host/apps/terminal/run-game.js';
import type { Machine } from '../../../host/console/machine.js';
import { FakeTerminal } from '../../support/fake-terminal.js';
import { timersOn, watch } from './watching.js';

/** A game that asks to be called every `waitMs`, and takes `pressMs` over each press. */
async function run(waitMs: number, pressMs = 0) {
  const terminal = new FakeTerminal(4, 2);
  const { clock } = terminal;
  const presses: string[] = [];
  const frames: number[] = [];
  const now = clock.now.bind(clock);
  clock.now = () => now() + pressMs * presses.length;
  const tick = vi.fn((_: number, button: Button) => {
    if (button) presses.push(Button[button]);
    return waitMs;
  });
  const machine = { tick, takeChanges: () => ({ picture: true }) } as unknown as Machine;
  const [finish, stopListening] = [vi.fn(), vi.fn()];
  const watched = await watch(
    (session) =>
      runGame(session, machine, {
        afterTick() {},
        draw: () => frames.push(clock.now()),
        buttonFor: (key) => (key === 'n' ? 'leave' : Button.Up),
        finish,
        presses: { listen: () => stopListening },
      }),
    terminal,
  );
  return Object.assign(watched, { presses, frames, tick, finish, stopListening });
}

test('a game that runs every millisecond is painted every 16', async () => {
  const { terminal, frames } = await run(1);
  await terminal.wait(50);
  expect(frames).toEqual([0, 16, 32, 48]);
});

test('a key is painted at once, and a still picture every three seconds', async () => {
  const { terminal, frames } = await run(60_000);
  await terminal.wait(5);
  await terminal.type('w');
  await terminal.wait(3100);
  expect(frames).toEqual([0, 5, 16, 3016]);
});

test('Ctrl-Z suspends the game, and a resize or a paste presses nothing', async () => {
  const { terminal, presses } = await run(100);
  await terminal.resize(5, 2);
  await terminal.type('\x1b[200~w\x1b[201~\x1aw');
  expect(presses).toEqual(['Suspend', 'Up']);
});

test('a slow game stops for the keyboard after every 100 ms of presses', async () => {
  const { terminal, presses } = await run(60_000, 50);
  await terminal.type('wwwww');
  const counts = [presses.length];
  for (let turn = 0; turn < 2; turn++) {
    await terminal.wait(1);
    counts.push(presses.length);
  }
  expect(counts).toEqual([2, 4, 5]);
});

test.each(['leaving', 'a fault', 'Ctrl-C'])(
  '%s finishes it once, and nothing runs on',
  async (way) => {
    const game = await run(5);
    const { terminal, tick } = game;
    const fault = new Error('trap');
    await terminal.wait(6);
    if (way === 'a fault')
      tick.mockImplementation(() => {
        throw fault;
      });
    else await terminal.type(way === 'leaving' ? 'n' : '\x03');
    await terminal.wait(4);
    if (way !== 'Ctrl-C') {
      expect(game.outcome).toBe(way === 'a fault' ? fault : undefined);
      expect(timersOn(terminal.clock)).toBe(0);
      await terminal.type('\x03');
    }
    tick.mockClear();
    await terminal.wait(100);
    expect([tick, game.finish, game.stopListening].map(({ mock }) => mock.calls.length)).toEqual([
      0, 1, 1,
    ]);
  },
);
