// Changing game with the buttons alone.
import { describe, expect, it } from 'vitest';
import { Button } from '../../assembly/console/abi.js';
import { Stage } from '../../assembly/snake/abi.js';
import { builtInBoard } from '../../host/hardware/boards/built-in.js';
import { describeBoard } from '../../host/hardware/boards/print.js';
import { boardSchema, type ButtonName } from '../../host/hardware/boards/schema.js';
import { crc32 } from '../../host/hardware/link/framing.js';
import { readGame } from '../../host/node/assets.js';
import { readChooser } from '../../host/node/built-in-games.js';
import { RemoteCore } from '../../host/snake/remote-core.js';
import { tinyGame } from '../support/modules.js';
import { rebuilt, Shelf } from '../support/shelf.js';

const deaf = await tinyGame({});
const [FIRST, SECOND] = ['Hi', 'To'].map((name, build) => ({ name, bytes: rebuilt(deaf, build) }));
const CHOOSER = crc32(readChooser());

const PAD = builtInBoard('max7219-8x8')!;
const FIVE_WAY = boardSchema.parse({ ...PAD, buttons: { ...PAD.buttons, b: undefined } });
const STICK = boardSchema.parse({ ...PAD, buttons: {}, joystick: { x: 26, y: 27, press: 22 } });

async function running(shelf: Shelf) {
  return (await shelf.info()).gameCrc;
}

function hold({ rig }: Shelf, names: ButtonName[], ms: number, between = 0) {
  for (const name of names) {
    rig.buttons.get(name)!.set(true);
    rig.run(between);
  }
  rig.run(ms);
  for (const name of names) rig.buttons.get(name)!.set(false);
  rig.run(40);
}

describe('the gesture', () => {
  it.each([
    ['a pad', PAD, 'hold A and B together for 2 s'],
    ['the Scroll Pack', builtInBoard('pico-scroll')!, 'hold A and X together for 2 s'],
    ['a five-way switch', FIVE_WAY, 'hold A for 5 s'],
    ['a joystick', STICK, 'hold Stick press for 5 s'],
    ['an LCD', builtInBoard('sprig')!, 'hold L and K'],
  ])('changes game for good with %s', async (_, board, words) => {
    expect(describeBoard(board)).toContain(words);
    const shelf = await new Shelf([FIRST, SECOND], board).switchOn();
    shelf.askForGames();
    expect(await running(shelf)).toBe(CHOOSER);
    shelf.choose(1);
    expect(await running(shelf)).toBe(crc32(SECOND.bytes));
    expect(await (await shelf.switchOn()).names()).toBe('Hi *To');
  });

  it('is not made by play, nor by buttons that were held at power-on', async () => {
    const shelf = await new Shelf([FIRST, SECOND]).switchOn();
    hold(shelf, ['a', 'b'], 1900);
    hold(shelf, ['b'], 6000);
    hold(shelf, ['right', 'a', 'b'], 3000);
    for (const name of ['a', 'b'] as const) shelf.rig.buttons.get(name)!.set(true, []);
    for (let turn = 0; turn < 3; turn++) {
      shelf.rig.run(1500);
      shelf.rig.tap('left');
    }
    expect((await shelf.info()).starts).toBe(1);
    (await shelf.switchOn()).rig.run(3000);
    expect((await shelf.info()).starts).toBe(1);

    const oneButton = await new Shelf([FIRST, SECOND], FIVE_WAY).switchOn();
    hold(oneButton, ['a'], 4800);
    oneButton.rig.tap('a');
    hold(oneButton, ['a'], 6000);
    expect((await oneButton.info()).starts).toBe(1);
  });

  const nest = `switch (now) { ${Array.from({ length: 300 }, (_, n) => `case ${n}: frame[9] = ${n}; break;`).join('')} }`;
  it.each([
    ['traps at every start', PAD, { boot: 'if (width) unreachable();' }],
    [
      'loops when it is suspended',
      PAD,
      { tick: `while (button == ${Button.Suspend}) frame[1]++;` },
    ],
    ['resets the chip at every start', PAD, { tick: nest }],
    ['resets the chip, with one button', FIVE_WAY, { tick: nest }],
  ])('leaves a flashed game that %s', async (_, board, source) => {
    const shelf = new Shelf([{ name: 'Bad', bytes: await tinyGame(source) }, SECOND], board);
    shelf.rig.boot().run(700);
    hold(shelf, board === PAD ? ['a', 'b'] : ['a'], board === PAD ? 2700 : 5700);
    shelf.choose(1);
    expect(await (await shelf.switchOn()).names()).toBe('Bad *To');
  });

  it.each([
    ['in play, A first', PAD, false, ['a', 'b']],
    ['in play, B first', PAD, false, ['b', 'a']],
    ['paused, A first', PAD, true, ['a', 'b']],
    ['paused, B first', PAD, true, ['b', 'a']],
    ['paused, with one button', FIVE_WAY, true, ['a']],
  ] as const)("keeps Snake's game: %s", async (_, board, isPaused, names) => {
    const shelf = await new Shelf([{ name: 'Snake', bytes: readGame() }, SECOND], board).switchOn();
    shelf.rig.tap('a', 'up');
    if (isPaused) hold(shelf, ['a'], 20);
    if (isPaused) shelf.rig.run(600);
    hold(shelf, [...names], board === PAD ? 2200 : 5200, 80);
    expect(await running(shelf)).toBe(CHOOSER);
    await shelf.switchOn();
    const summary = await shelf.cable.until(new RemoteCore(shelf.link).summary());
    expect(summary).toMatchObject({ stage: Stage.Game, status: 'paused' });
  });
});

describe('the chooser', () => {
  it('shows a name and its place on 8x8, and B goes back with nothing written', async () => {
    const shelf = await new Shelf([FIRST, SECOND]).switchOn();
    shelf.askForGames();
    shelf.rig.flash.onOperation = () => expect.fail('It wrote to flash.');
    shelf.rig.hold('up', 60);
    expect(shelf.rig.rows()).toEqual([
      '###..#..',
      '.#..#.#.',
      '.#..#.#.',
      '.#..#.#.',
      '.#...#..',
      '........',
      '....#...',
      '..#.#...',
    ]);
    shelf.rig.hold('b', 100);
    expect(await running(shelf)).toBe(crc32(FIRST.bytes));
  });

  it('comes back after a game that cannot start, and follows a removal', async () => {
    const bad = { name: 'Bad', bytes: await tinyGame({ boot: 'if (width) unreachable();' }) };
    const shelf = await new Shelf([FIRST, bad, SECOND]).switchOn();
    shelf.askForGames();
    shelf.choose(1);
    shelf.rig.run(1000);
    expect(await shelf.info()).toMatchObject({ gameCrc: CHOOSER, faultCrc: crc32(bad.bytes) });
    await shelf.remove('bad');
    shelf.choose(1);
    expect(await shelf.names()).toBe('Hi *To');
  });
});
