import { describe, expect, test } from 'vitest';
import { Button, Fact, STATUS_MARK, Surface } from '../../assembly/console/abi.js';
import { readDescription } from '../../host/console/description.js';
import { openGame } from '../../host/console/game.js';
import { GameLoop } from '../../host/console/loop.js';
import { Machine } from '../../host/console/machine.js';
import { loadGame } from '../../host/node/assets.js';
import { ManualClock } from '../support/manual-clock.js';
import { tinyGame } from '../support/modules.js';
import { statusIn } from '../support/status.js';

/** Button A traps, B loops for ever, and Up works hard. It waits for `held` ms. */
const game = openGame(
  await tinyGame({
    extra: 'let sum: u32 = 0; export function total(): u32 { return sum; }',
    tick: `if (button == 5) unreachable();
      while (button == 6) frame[1]++;
      if (button == 1) for (let n: u32 = 0; n < 2000000; n++) sum += n & 1 ? n : 3;
      if (button < 99) return held;`,
  }),
  'mine.wasm',
);

describe('a machine', () => {
  test('cannot start a game on a picture that would overrun its frame', () => {
    const start = (width: number, height: number) => () =>
      new Machine(loadGame(), { width, height, surface: Surface.Colour }).tick(0);
    expect(start(130, 34)).not.toThrow();
    for (const size of [start(130, 35), start(8, 0)]) expect(size).toThrow('trapped');
  });

  test.each([
    [Button.A, /"mine.wasm".*trapped/],
    [Button.B, /"mine.wasm".*endless loop/],
  ])('names fault %i, and stays stopped', (button, reason) => {
    const machine = new Machine(game);
    expect(() => machine.tick(0, button)).toThrow(reason);
    expect(() => machine.tick(1)).toThrow(reason);
  });

  test('meters each call afresh, and computes what the bare module does', () => {
    const machine = new Machine(game);
    const { exports } = new WebAssembly.Instance(
      new WebAssembly.Module(Uint8Array.from(game.bytes)),
    );
    const bare = exports as Record<string, (...args: number[]) => number>;
    for (let call = 0; call < 11; call++) {
      machine.tick(0, Button.Up);
      bare.tick(0, Button.Up, 0);
    }
    expect(bare.total()).not.toBe(0);
    expect(machine.call('total')).toBe(bare.total());
  });

  test.each([-1, 60_001])('takes a wait of %i for the longest', (wait) => {
    expect(new Machine(game).tick(0, Button.None, wait)).toBe(60_000);
  });
});

describe('the loop', () => {
  function start(wait: number) {
    const clock = new ManualClock();
    const [times, failures]: unknown[][] = [[], []];
    const loop = new GameLoop(new Machine(game), clock, {
      afterTick: (_, now) => times.push(now),
      onFailure: (error) => failures.push(error),
    });
    loop.tick(Button.None, wait);
    return { clock, loop, times, failures };
  }

  test('calls at each press and when the wait is over, until it is suspended', async () => {
    const { clock, loop, times } = start(40);
    await clock.advance(50);
    loop.tick(Button.Left);
    await clock.advance(45);
    loop.suspend();
    await clock.advance(1000);
    expect(times).toEqual([0, 40, 50, 90, 95]);
  });

  test('tells of a fault once, and stops', async () => {
    const { clock, loop, times, failures } = start(40);
    loop.tick(Button.A);
    loop.tick(Button.A);
    await clock.advance(1000);
    expect([times, failures.length]).toEqual([[0], 1]);
  });
});

describe("a game's words", () => {
  const read = (...facts: [number, string][]) =>
    readDescription(
      Buffer.from(
        facts.map(([fact, text]) => `${String.fromCharCode(fact)}${text}\0`).join(''),
        'utf16le',
      ),
    );

  test('are no description unless the identity comes first', () => {
    expect([read(), read([Fact.Title, 'a'])]).toEqual([undefined, undefined]);
  });

  test('become short plain text, and a senseless size is dropped', () => {
    expect(
      read(
        [Fact.Identity, 'a'],
        [999, '?'],
        [Fact.Title, '\x1b'.padEnd(500, 'b')],
        [Fact.Width, '-1'],
        [Fact.Height, '4'],
      ),
    ).toMatchObject({ identity: 'a', title: '^['.padEnd(32, 'b'), size: undefined });
  });

  test('end a report, with the keys filled in, unless their length is wrong', () => {
    const report = (length: number) =>
      Buffer.from(`..{A}\x07${String.fromCharCode(length, STATUS_MARK)}`, 'utf16le');
    expect(statusIn(report(8), { A: 'Enter', B: 'X' })).toBe('Enter^G');
    expect([statusIn(report(14)), statusIn(new Uint8Array(3))]).toEqual([undefined, undefined]);
  });
});
