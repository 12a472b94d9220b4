// Small parts of the console that other tests meet only with ordinary input.
import { describe, expect, test } from 'vitest';
import { Button, Logbook, LOGBOOK_SIGN, Surface } from '../../assembly/console/abi.js';
import { coloursOnGlass, darkPicture, OLED } from '../../host/console/glass.js';
import { A_AND_B_KEYS, buttonIn, ownButtonOf, playerWith } from '../../host/console/keymap.js';
import { letterFor } from '../../host/console/letters.js';
import { LogReader } from '../../host/console/logbook.js';
import { GameLoop } from '../../host/console/loop.js';
import type { Machine } from '../../host/console/machine.js';
import { gainOf, ledsOf } from '../../host/console/picture.js';
import { codeThatFits, ramForCode, ramLeft } from '../../host/console/room.js';
import type { Outline } from '../../host/console/wasm/outline.js';
import { ManualClock } from '../support/manual-clock.js';

test("only a pad's buttons are a player's own", () => {
  const buttons = [Button.None, Button.Up, Button.B, Button.TurnLeft];
  const expected = [Button.None, Button.TwoUp, Button.TwoB, Button.TurnLeft];
  expect(buttons.map((button) => ownButtonOf(2, button))).toEqual(expected);
});

test('a key means the same in either case, and the second player has the right of the keyboard', () => {
  expect(['Z', 'b', 'q'].map((key) => buttonIn(A_AND_B_KEYS, key))).toEqual([
    Button.A,
    Button.B,
    Button.None,
  ]);
  expect(['w', 'x', 'Up', 'B'].map(playerWith)).toEqual([1, 1, 2, 2]);
  expect(ownButtonOf(1, Button.Left)).toBe(Button.OneLeft);
});

test('a to z are capitals, and their neighbours blank', () => {
  const letters = (text: string) => [...text].map((each) => letterFor(each.charCodeAt(0)));
  expect(letters('`az{\x1f')).toEqual(letters(' AZ  '));
});

test('a display of one colour is lit from half green on', () => {
  const picture = {
    ...darkPicture({ width: 2, height: 1, surface: Surface.OnOff }),
    brightness: 255,
  };
  picture.inks[1] = 1;
  picture.palette.set([255, 127, 255, 0, 0, 128, 0, 0]);
  expect(coloursOnGlass(picture, Surface.OnOff).slice(0, 2)).toEqual([[0, 0, 0], OLED]);
  expect([...ledsOf(picture, Surface.OnOff).rgb]).toEqual([0, 0, 0, 255, 48, 32]);
  expect([...ledsOf(picture, Surface.Grey).rgb]).toEqual([127, 127, 127, 128, 128, 128]);
  expect([0, 1, 127.5, 255].map(gainOf)).toEqual([0, 0.34, 0.923, 1]);
});

test('room for code goes by the display, unless the handheld has said what it has', () => {
  const pixels = { width: 128, height: 64 };
  const rooms = [{}, { pixels }, { pixels, gameRam: 200 * 1024 }].map(ramForCode);
  expect(rooms).toEqual([130 * 1024, 119 * 1024, 122.5 * 1024]);
  const usual = { codeBytes: 9500, functions: Array(100) } as Outline;
  expect(codeThatFits(50_001 - ramLeft(usual, 50_000))).toBe(9500);
});

describe('a log in a ring of eight letters', () => {
  function logOf(text: string) {
    const bytes = Buffer.from(text, 'utf16le');
    const [words, ring] = [new Int32Array(Logbook.Count), new Uint8Array(16)];
    bytes.forEach((byte, at) => (ring[at % ring.length] = byte));
    words[Logbook.Mark] = LOGBOOK_SIGN;
    words[Logbook.LogBytes] = ring.length;
    words[Logbook.Written] = bytes.length;
    return [words, ring] as const;
  }
  const LOST = '(too much at once, so the start is lost) …';

  test.each([
    ['abc\ndef\n', 0, ['abc', 'def']],
    ['abcd\nefg\n', 0, [`${LOST}bcd`, 'efg']],
    ['abc\ndef\n', 2, [`${LOST}bc`, 'def']],
    ['abc\n', 99, [LOST]],
  ])('%j, overtaken by %i bytes', (text, overtaken, lines) => {
    expect(new LogReader().take(...logOf(text), overtaken)).toEqual(lines);
  });

  test('gives each line once, also round its end', () => {
    const reader = new LogReader();
    reader.take(...logOf('abcde\n'));
    const [same, more] = [logOf('abcde\n'), logOf('abcde\nfghi\n')];
    expect([reader.hasNews(same[0]), reader.hasNews(more[0])]).toEqual([false, true]);
    expect(reader.take(...more)).toEqual(['fghi']);
    more[0][Logbook.LogBytes] = 0;
    expect(new LogReader().hasNews(more[0])).toBe(false);
  });
});

describe('the loop', () => {
  function loopOf(wait: (now: number) => number) {
    const [clock, calls, failures] = [new ManualClock(), [] as string[], [] as unknown[]];
    const tick = (now: number, ...input: number[]) => (
      calls.push([now, ...input].join()),
      wait(now)
    );
    const machine = { tick, takeChanges: () => ({}) } as unknown as Machine;
    const onFailure = (error: unknown) => failures.push(error);
    return {
      loop: new GameLoop(machine, clock, { afterTick() {}, onFailure }),
      clock,
      calls,
      failures,
    };
  }

  test('keeps the held buttons, starts its wait anew at a press, and rests when suspended', async () => {
    const { loop, clock, calls } = loopOf(() => 10);
    loop.tick();
    await clock.advance(15);
    loop.tick(Button.Up, 2);
    await clock.advance(12);
    loop.suspend();
    await clock.advance(100);
    expect(calls).toEqual(['0,0,0', '10,0,0', '15,1,2', '25,0,2', `27,${Button.Suspend},0`]);
  });

  test("takes the time that a call took off its wait, and stops at its listener's failure", () => {
    const [times, heard]: unknown[][] = [[100, 103.5], []];
    const after = (ms: number) => (heard.push(ms), () => void heard.push('cancelled'));
    const machine = { tick: () => 10, takeChanges: () => 'changes' } as unknown as Machine;
    new GameLoop(
      machine,
      { now: () => times.shift() as number, after },
      {
        afterTick: (...news) => (heard.push(...news), expect.unreachable()),
        onFailure: () => heard.push('failed'),
      },
    ).tick();
    expect(heard).toEqual([7, 'changes', 100, 'cancelled', 'failed']);
  });

  test('leaves a millisecond to others, and stops for good at a failure', async () => {
    const { loop, clock, calls, failures } = loopOf((now) => (now < 2 ? 0 : expect.unreachable()));
    loop.tick();
    await clock.advance(10);
    loop.tick();
    expect([calls, failures.length]).toEqual([['0,0,0', '1,0,0', '2,0,0'], 1]);
  });
});
