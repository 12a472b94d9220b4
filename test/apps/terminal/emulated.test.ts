// The terminal's side of `snake emulate`, on a stand-in for the Pico whose every part a test can set.
import { describe, expect, test } from 'vitest';
import { MAX_GAME_BYTES } from '../../../assembly/console/abi.js';
import { emulatedGame } from '../../../host/apps/terminal/handheld/emulated-game.js';
import { showEmulated } from '../../../host/apps/terminal/handheld/emulated.js';
import { builtInBoard } from '../../../host/hardware/boards/built-in.js';
import { buttonNames } from '../../../host/hardware/boards/controls.js';
import type { Fingers } from '../../../host/hardware/emulator/fingers.js';
import type { Handheld } from '../../../host/hardware/emulator/handheld.js';
import { encodeBundle } from '../../../host/hardware/image/bundle.js';
import {
  FLASH_BYTES,
  GAME_LABEL,
  Kind,
  REGIONS,
  seal,
  Slot,
} from '../../../host/hardware/image/layout.js';
import { packRecord } from '../../../host/hardware/image/record.js';
import { loadGame } from '../../../host/node/assets.js';
import { loadBuiltIn, readChooser } from '../../../host/node/built-in-games.js';
import { STILL_OPEN, watch, wordsOn } from './watching.js';

const FRAME_MS = 25;
const [snake, duel] = [loadGame(), loadBuiltIn('duel')];

function standIn(boardName = 'ws2812-8x8') {
  const board = builtInBoard(boardName)!;
  const duties = new Uint8Array(3 * board.display.width * board.display.height);
  const pico = {
    board,
    ms: 0,
    slot: Slot.Flashed as number,
    state: 'running',
    piezo: { hertz: 0 },
    buttons: new Map(buttonNames(board).map((name) => [name, {}])),
    flash: { bytes: new Uint8Array(FLASH_BYTES).fill(0xff) },
    chip: { dormancy: { isDormant: false }, mcu: { readUint32: (): number => pico.slot } },
    display: { duties: () => duties, backlight: { duty: 1 }, complaints: [] as string[] },
  };
  return pico;
}

async function emulate(pico = standIn(), game = snake) {
  const done: string[] = [];
  const waiting: (() => void)[] = [];
  const note = (what: string) => (name?: string) => done.push(name ? `${what} ${name}` : what);
  const fingers = {
    ...Object.fromEntries(['tap', 'hold', 'askForGames', 'powerCycle'].map((it) => [it, note(it)])),
    afterwards: (callback: () => void) => waiting.push(callback),
  } as unknown as Fingers;
  const stop = new AbortController();
  let paints = 0;
  const watched = await watch((session) => {
    const paint = session.paint.bind(session);
    session.paint = (draw) => (paints++, paint(draw));
    return showEmulated(session, pico as unknown as Handheld, game, fingers, stop.signal);
  });
  const { terminal } = watched;
  const status = () => wordsOn(terminal)[11];
  return Object.assign(watched, { pico, done, waiting, stop, status, paints: () => paints });
}

describe('the picture', () => {
  test('has the game, the board, the state and the keys round it', async () => {
    const words = wordsOn((await emulate()).terminal);
    expect([words[0], ...words.slice(11)]).toEqual([
      'SNAKE · ws2812-8x8 · emulated Pico',
      'Running',
      'Arrows, WASD: steer Enter, Space: button A Tab, X: button B',
      '-: hold B (slower) H: hold A G: change game R: power cycle',
      'T: test pattern Esc: leave',
    ]);
  });

  test("is drawn again when only an LCD's backlight changes", async () => {
    const pico = standIn('sprig');
    pico.display.duties().fill(255);
    const { terminal } = await emulate(pico);
    const middle = () => terminal.cells()[10 * 80 + 40].colour;
    // By now the display has settled, and its pixels are not read at every frame.
    for (pico.ms of [50, 100]) await terminal.wait(FRAME_MS);
    expect(middle()).toBe(0xffffff);
    pico.display.backlight.duty = 0.25;
    await terminal.wait(FRAME_MS);
    expect(middle()).toBeGreaterThan(0x505050);
    expect(middle()).toBeLessThan(0xc0c0c0);
    pico.display.backlight.duty = 0;
    await terminal.wait(FRAME_MS);
    expect(middle()).toBeLessThan(0x202020);
  });

  test('is drawn again for a new pixel or a new window, and not while it stands still', async () => {
    const { terminal, pico, paints } = await emulate();
    await terminal.wait(10 * FRAME_MS);
    expect(paints()).toBe(1);
    pico.display.duties()[3] = 255;
    await terminal.wait(10 * FRAME_MS);
    expect([paints(), wordsOn(terminal)[2]]).toEqual([2, '│ · ● · · · · · · │']);
    await terminal.resize(90, 30);
    expect([paints(), wordsOn(terminal)[2]]).toEqual([3, '│ · ● · · · · · · │']);
  });

  test('says what the Pico is doing', async () => {
    const { terminal, pico, status } = await emulate();
    const said = [];
    for (const change of [
      () => (pico.piezo.hertz = 440),
      () => pico.display.complaints.push('Too fast'),
      () => (pico.chip.dormancy.isDormant = true),
      () => Object.assign(pico, { state: 'off', piezo: undefined }),
      () => (pico.state = 'boot drive'),
    ]) {
      change();
      await terminal.wait(FRAME_MS);
      said.push(status());
    }
    expect(said).toEqual([
      '♪ 440 Hz',
      '♪ 440 Hz · Too fast',
      'Asleep · Space wakes it',
      'Switched off · Too fast',
      'In its boot drive · Too fast',
    ]);
  });

  test('has no title for a game that cannot be opened', async () => {
    const { terminal, pico } = await emulate();
    pico.slot = Slot.FirstPushed;
    await terminal.wait(FRAME_MS);
    expect(wordsOn(terminal)[0]).toBe('ws2812-8x8 · emulated Pico');
  });
});

describe('the keys', () => {
  test.each([
    ['ws2812-8x8', 'wa xb', ['tap up', 'tap left', 'tap a', 'tap b', 'tap b']],
    ['pico-scroll', 'wad', ['tap turnLeft', 'tap turnRight']],
    ['ws2812-8x8', 'hg+k', ['hold a', 'askForGames']],
    ['ws2812-8x8', 'rtrrtt', ['powerCycle', 'powerCycle b']],
  ])('on %s, %j work the switches', async (board, keys, expected) => {
    const { terminal, done } = await emulate(standIn(board));
    await terminal.type(keys);
    expect(done).toEqual(expected);
  });

  test('slow the game by one hold at a time, with at most three owed', async () => {
    const { terminal, done, waiting } = await emulate();
    await terminal.type('-----w');
    while (waiting.length) waiting.shift()!();
    await terminal.type('-');
    expect(done).toEqual(['hold b', 'tap up', 'hold b', 'hold b', 'hold b']);
  });

  test.each([
    ['a hold in Snake', snake, 'hold b'],
    ['taps in another game', duel, 'tap b'],
  ])('make of a held X %s', async (_, game, third) => {
    const { terminal, done } = await emulate(standIn(), game);
    for (const gap of [300, 33, 0]) {
      await terminal.type('x');
      await terminal.wait(gap);
    }
    expect(done).toEqual(['tap b', 'tap b', third]);
  });

  test('leave at the second Esc, after a warning that lapses', async () => {
    const emulated = await emulate();
    const { terminal, status } = emulated;
    await terminal.pressEscape();
    expect([status(), emulated.outcome]).toEqual(['Press Esc again to leave', STILL_OPEN]);
    await terminal.wait(3000);
    expect(status()).toBe('Running');
    await terminal.pressEscape(2);
    expect(emulated.outcome).toBeUndefined();
  });

  test('are not waited for once the emulator has stopped', async () => {
    const emulated = await emulate();
    emulated.stop.abort();
    await emulated.terminal.wait(FRAME_MS);
    expect(emulated.outcome).toBeUndefined();
  });
});

describe('the running game', () => {
  const { bytes, crc } = duel;
  const pico = standIn();
  const running = emulatedGame(pico as unknown as Handheld, snake);
  const others = [
    { name: 'first', bytes: readChooser() },
    { name: 'second', bytes },
  ];
  pico.flash.bytes.set(encodeBundle({ name: 'snake', bytes }, others), REGIONS.bundle.offset);
  // The flash map's addresses of the first four slots.
  [0x60000, 0x70000, 0xa0000, 0xb0000].forEach((address, index) => {
    const label = { offset: 0, length: bytes.length, crc, name: `pushed ${index}` };
    pico.flash.bytes.set(bytes, address);
    pico.flash.bytes.set(seal(Kind.Label, packRecord(GAME_LABEL, label)), address + MAX_GAME_BYTES);
  });

  test.each([
    ...[0, 1, 2, 3].map((index) => [`pushed ${index}`, Slot.FirstPushed + index, bytes] as const),
    ['first', Slot.FirstBundled, readChooser()] as const,
    ['second', Slot.FirstBundled + 1, bytes] as const,
  ])('is found in flash by its label: %s', (name, slot, module) => {
    pico.slot = slot;
    const game = running()!;
    expect([game.source, Buffer.compare(game.bytes, module)]).toEqual([name, 0]);
    expect(running()).toBe(game);
  });

  test('may be the chooser or the flashed one, and stays the same while the power is off', () => {
    pico.slot = Slot.Chooser;
    const chooser = running()!;
    expect(Buffer.compare(chooser.bytes, readChooser())).toBe(0);
    Object.assign(pico, { slot: Slot.Flashed, state: 'off' });
    expect(running()).toBe(chooser);
    pico.state = 'running';
    expect(running()).toBe(snake);
  });
});
