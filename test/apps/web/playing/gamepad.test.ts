import { expect, it, vi } from 'vitest';
import { Button } from '../../../../assembly/console/abi.js';
import { listenToGamepads } from '../../../../host/apps/web/page/input/gamepad.js';
import type { Presses } from '../../../../host/apps/web/page/input/presses.js';
import { bareTab } from './bare-tab.js';

const pad = (id: string, places: number[] = [], axes: number[] = []) => ({
  id,
  axes,
  buttons: Array.from({ length: Math.max(0, ...places) + 1 }, (_, at) => ({
    pressed: places.includes(at),
  })),
});

function listen() {
  const { fire } = bareTab();
  const heard: string[] = [];
  let pads: unknown[] = [];
  vi.stubGlobal('navigator', { getGamepads: () => pads });
  vi.stubGlobal('requestAnimationFrame', (callback: () => void) => setTimeout(callback, 10));
  vi.stubGlobal('cancelAnimationFrame', clearTimeout);
  const held = new Map<string, string>();
  listenToGamepads({
    down: (source, button, player) =>
      void heard.push(held.set(source, `${Button[button]} ${player}`).get(source)!),
    up: (source) => void heard.push(`let go ${held.get(source)}`),
    tap: (button) => void heard.push(Button[button]),
  } as Presses);
  return {
    plugIn(...next: unknown[]) {
      pads = next;
      fire('gamepadconnected');
      return heard.splice(0);
    },
    frame(...next: unknown[]) {
      pads = next;
      vi.advanceTimersByTime(10);
      return heard.splice(0);
    },
  };
}

it('has the buttons of the standard layout, each pressed once while it is held', () => {
  const { plugIn, frame } = listen();
  const all = Array.from({ length: 17 }, (_, at) => at);
  const names = ['A', 'B', 'Slower', 'Faster', 'Up', 'Down', 'Left', 'Right'];
  expect(plugIn(pad('a', all))).toEqual(names.map((name) => `${name} 1`));
  expect(frame(pad('a', all))).toEqual([]);
  expect(frame(pad('a', [9]))).toEqual(names.slice(1).map((name) => `let go ${name} 1`));
});

it('has a stick that is pushed beyond 0.6, and stays so beyond 0.4', () => {
  const { plugIn, frame } = listen();
  plugIn(pad('a'));
  const leans = [
    [0.6, 0],
    [0.61, 0],
    [0.41, -0.9],
    [0.4, -0.9],
    [-1, 0],
    [0, 1],
    [0, 0],
  ];
  expect(leans.map((axes) => frame(pad('a', [], axes)).join())).toEqual([
    '',
    'Right 1',
    '',
    'let go Right 1,Up 1',
    'let go Up 1,Left 1',
    'let go Left 1,Down 1',
    'let go Down 1',
  ]);
});

it('is read once a frame, and only while there is one', () => {
  const { plugIn, frame } = listen();
  plugIn(null, pad('a'));
  plugIn(pad('b'), pad('a'));
  expect(vi.getTimerCount()).toBe(1);
  expect([frame(null, null), vi.getTimerCount()]).toEqual([[], 0]);
});

it.each([
  [59_990, ['Suspend']],
  [60_000, []],
])('that goes %i ms after its last use gives %j', (ms, heard) => {
  const { plugIn, frame } = listen();
  vi.advanceTimersByTime(100_000);
  plugIn(pad('a', [0]));
  frame(pad('a'));
  vi.advanceTimersByTime(ms - 20);
  expect(frame()).toEqual(heard);
});

it('takes its former seat if that is free, and otherwise the other', () => {
  const { plugIn, frame } = listen();
  expect(plugIn(pad('a', [0]), pad('b', [0]), pad('c', [0]))).toEqual(['A 1', 'A 2', 'A 2']);
  expect(frame()).toEqual(['A 1', 'A 2', 'A 2'].flatMap((press) => ['Suspend', `let go ${press}`]));
  expect(plugIn(pad('b', [0]), pad('c', [0]), pad('a', [0]))).toEqual(['A 2', 'A 1', 'A 2']);
});
