// A host's held buttons, on the real firmware.
import { gunzipSync } from 'node:zlib';
import { beforeAll, describe, expect, it } from 'vitest';
import { Button } from '../../../assembly/console/abi.js';
import { emulatedGame } from '../../../host/apps/terminal/handheld/emulated-game.js';
import { builtInBoard } from '../../../host/hardware/boards/built-in.js';
import { boardSchema } from '../../../host/hardware/boards/schema.js';
import { GESTURE_MS } from '../../../host/hardware/image/board-record.js';
import { REGIONS } from '../../../host/hardware/image/layout.js';
import { crc32 } from '../../../host/hardware/link/framing.js';
import type { Link } from '../../../host/hardware/link/link.js';
import { Role, SESSION_TIMEOUT_MS } from '../../../host/hardware/link/messages.js';
import { RemoteButtons, STALE_PRESS_MS } from '../../../host/hardware/link/remote-buttons.js';
import { loadGame, readGame } from '../../../host/node/assets.js';
import { readChooser } from '../../../host/node/built-in-games.js';
import { glimpseIn } from '../../../host/snake/glimpse.js';
import { releasedFile } from '../../released/files.js';
import { Cable } from '../../support/cable.js';
import { tinyGame } from '../../support/modules.js';
import { Rig } from '../../support/rig.js';
import { rebuilt, Shelf } from '../../support/shelf.js';

const [UP, A, B] = [Button.Up, Button.A, Button.B].map((button) => 1 << button);
const deaf = await tinyGame({});

/** Starts a game, holds B for so long, and gives the change in a step's length. */
async function speedTrial(rig: Rig) {
  const cable = new Cable(rig);
  cable.sliceMs = 2;
  rig.boot();
  const link = await cable.open();
  const buttons = new RemoteButtons(link);
  const stepMs = async () => glimpseIn((await cable.until(link.ask('Report', {}))).tail)!.stepMs;
  for (const button of [Button.A, Button.Right]) buttons.press(button, 0);
  await cable.wait(50);
  return async (heldMs: number) => {
    const before = await stepMs();
    buttons.press(Button.B, B);
    await cable.wait(heldMs);
    buttons.press(Button.None, 0);
    await cable.wait(20);
    return (await stepMs()) - before;
  };
}

it('slows Snake with a held B, and speeds it with a tap', async () => {
  const holdB = await speedTrial(new Rig('max7219-32x8', { game: readGame() }));
  expect([await holdB(1000), await holdB(80)]).toEqual([60, -30]);
});

it('gives the released firmware one tap for a hold', async () => {
  const rig = new Rig('max7219-8x8', { game: releasedFile('snake.wasm') });
  rig.flash.bytes.set(gunzipSync(releasedFile('firmware.bin.gz')));
  rig.flash.bytes.set(releasedFile('max7219-8x8.record'), REGIONS.board.offset);
  expect(await (await speedTrial(rig))(470)).toBe(-30);
});

describe('what the game is told', () => {
  const rig = new Rig('max7219-8x8', { game: deaf });
  const cable = new Cable(rig);
  let link: Link;
  let presses: number[] = [];
  let held = 0;

  beforeAll(async () => {
    cable.sliceMs = 2;
    rig.probe.watch('cartridge_tick', ([, button, mask]) => {
      if (button) presses.push(button);
      held = mask;
    });
    rig.boot();
    link = await cable.open();
  });

  async function holdingB() {
    cable.noise = (bytes) => [bytes];
    await link.channel.close();
    link = await cable.open();
    const buttons = new RemoteButtons(link);
    buttons.press(Button.B, B);
    await cable.wait(10);
    expect(held).toBe(B);
    presses = [];
    return buttons;
  }

  it('joins the real buttons, and outlasts plain presses and the timeout', async () => {
    await holdingB();
    rig.buttons.get('up')!.set(true);
    await cable.until(link.ask('Press', { button: Button.Left }));
    expect(held).toBe(B | UP);
    rig.buttons.get('up')!.set(false);
    await cable.wait(SESSION_TIMEOUT_MS + 100);
    expect(held).toBe(B);
  });

  it.each<[string, () => unknown]>([
    ['detaches', () => cable.until(link.attach(Role.None))],
    ['is replaced', () => cable.until(link.ask('Hello', {}))],
    ['falls silent', () => rig.run(SESSION_TIMEOUT_MS)],
    [
      'is unplugged',
      () => {
        cable.usb.setPluggedIn(false);
        rig.run(SESSION_TIMEOUT_MS);
        cable.usb.setPluggedIn(true);
      },
    ],
  ])('is let go when the host %s', async (_, leave) => {
    await holdingB();
    await leave();
    rig.run(5);
    expect([held, presses]).toEqual([0, []]);
  });

  it('is nothing while the game is lent, nor afterwards', async () => {
    const buttons = await holdingB();
    await cable.until(link.attach(Role.Borrow));
    buttons.press(Button.A, A);
    await cable.wait(10);
    await cable.until(link.attach(Role.None));
    expect([held, presses]).toEqual([0, [Button.Suspend]]);
  });

  it('has each press once and in order, though frames are lost and doubled', async () => {
    const buttons = await holdingB();
    let frames = 0;
    // The first request is lost, and then its reply.
    cable.noise = (bytes) => ([1, 3].includes(++frames) ? [] : [bytes, bytes]);
    const sent = [Button.Up, Button.Up, Button.Left];
    for (const button of sent) buttons.press(button, 1 << button);
    buttons.press(Button.None, 0);
    await cable.wait(700);
    expect([held, presses]).toEqual([0, sent]);
  });

  it('has no stale press but a pause, and has the latest mask', async () => {
    const buttons = await holdingB();
    cable.noise = () => [];
    for (const button of [Button.Left, Button.Down, Button.Suspend]) buttons.press(button, B);
    buttons.press(Button.Up, UP);
    await cable.wait(STALE_PRESS_MS + 10);
    cable.noise = (bytes) => [bytes];
    await cable.wait(300);
    expect([held, presses]).toEqual([UP, [Button.Left, Button.Suspend]]);
  });
});

const PAD = builtInBoard('max7219-8x8')!;

it.each([
  ['a pad', PAD],
  ['one button', boardSchema.parse({ ...PAD, buttons: { ...PAD.buttons, b: undefined } })],
])(
  'changes game with A and B on a board with %s, and the emulator knows which',
  async (_, board) => {
    const games = ['Hi', 'To', 'Go'].map((name, build) => ({ name, bytes: rebuilt(deaf, build) }));
    const shelf = await new Shelf(games.slice(0, 2), board).switchOn();
    const running = emulatedGame(shelf.rig, loadGame());
    const buttons = new RemoteButtons(shelf.link);
    buttons.press(Button.B, A | B);
    await shelf.cable.wait(GESTURE_MS - 100);
    expect((await shelf.info()).starts).toBe(1);
    await shelf.cable.wait(400);
    expect((await shelf.info()).gameCrc).toBe(crc32(readChooser()));
    expect(running()?.crc).toBe(crc32(readChooser()));
    for (const button of [Button.None, Button.Right, Button.A]) {
      buttons.press(button, 0);
      await shelf.cable.wait(150);
    }
    expect(running()?.crc).toBe(crc32(games[1].bytes));
    await shelf.push(games[2]);
    expect(running()?.crc).toBe(crc32(games[2].bytes));
  },
);
