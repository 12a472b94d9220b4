// The API's handheld, emulated or scripted. Only the opening of the port is replaced.
import { expect, it, vi } from 'vitest';
import { Button, Scene, Surface } from '../../../assembly/console/abi.js';
import { UsageError } from '../../../host/apps/api/index.js';
import { connect } from '../../../host/apps/api/link.js';
import { checkGame } from '../../../host/console/check.js';
import { packRecord } from '../../../host/hardware/image/record.js';
import { Message, REQUESTS } from '../../../host/hardware/link/messages.js';
import { readGame } from '../../../host/node/assets.js';
import { connect as openLink } from '../../../host/node/ports/connect.js';
import { ScriptedHandheld, settle } from '../../hardware/link/scripted-handheld.js';
import { Cable } from '../../support/cable.js';
import { tinyGame } from '../../support/modules.js';
import { Rig, rowsOf } from '../../support/rig.js';

vi.mock('../../../host/node/ports/connect.js');

const isLit = (pixel: number) => [0, 1, 8, 29].includes(pixel);
// Its lit pixels are pure red, green, blue and blue.
function pictureOf(width: number, height: number) {
  const rgb = Uint8Array.from({ length: width * height * 3 }, (_, at) => {
    const pixel = Math.floor(at / 3);
    return isLit(pixel) && at % 3 === pixel % 3 ? 0xff : 0;
  });
  return { width, height, rgb };
}
const picture = pictureOf(8, 8);

async function tethered(board: string) {
  const rig = new Rig(board);
  const cable = new Cable(rig);
  rig.boot();
  vi.mocked(openLink).mockResolvedValue(await cable.open());
  const handheld = await connect();
  const presses: string[] = [];
  const display = await cable.until(handheld.tether((button) => presses.push(button)));
  return { rig, cable, handheld, presses, display };
}

it.each(['ws2812-8x8', 'pico-scroll'])(
  'names each button of %s as its info does',
  async (board) => {
    const { rig, cable, handheld, presses } = await tethered(board);
    for (const name of rig.buttons.keys()) {
      rig.tap(name);
      await cable.wait(10);
    }
    expect(presses).toEqual([...rig.buttons.keys()]);
    expect(presses.toSorted()).toEqual((await cable.until(handheld.info())).buttons.toSorted());
  },
);

it('shows a picture in its colours with a tone, until it is closed', async () => {
  const { rig, cable, handheld, display } = await tethered('ws2812-8x8');
  display.show(picture, { brightness: 0xff, tone: 440 });
  await cable.wait(50);
  expect(rig.rows()).toEqual(rowsOf(8, 8, isLit));
  expect([...rig.display.duties().subarray(0, 6)]).toEqual([0xff, 0, 0, 0, 0xff, 0]);
  expect(rig.piezo!.hertz).toBeCloseTo(440, -1);

  await cable.until(Promise.all([handheld.close(), handheld.closed]));
  rig.run(50);
  expect(rig.rows()).not.toEqual(rowsOf(8, 8, isLit));
  expect(rig.piezo!.hertz).toBe(0);
});

it.each(['max7219-8x8', 'pico-scroll'])('lights %s for red, green and blue', async (board) => {
  const { rig, cable, display } = await tethered(board);
  const { width, height } = rig.board.display;
  display.show(pictureOf(width, height));
  await cable.wait(50);
  expect(rig.rows()).toEqual(rowsOf(width, height, isLit));
});

it('refuses a picture of another size, and a brightness or tone out of range', async () => {
  const { display } = await tethered('ws2812-8x8');
  expect(() => display.show({ ...picture, width: 4, height: 16 })).toThrow(/only pictures of 8x8/);
  expect(() => display.show(picture, { brightness: 256 })).toThrow(UsageError);
  expect(() => display.show(picture, { tone: -1 })).toThrow(UsageError);
});

it('refuses a game that fits beside LEDs, but not beside an LCD', async () => {
  const { cable, handheld } = await tethered('pico-lcd-1.3');
  const sums = 'a *= b; b ^= a;'.repeat(4250);
  const wasm = await tinyGame({ extra: `let a = 3, b = 5; export function f(): void { ${sums} }` });
  checkGame(wasm);
  await expect(cable.until(handheld.push(wasm))).rejects.toThrow('than this handheld has the RAM');
});

async function scripted(more = {}) {
  const device = new ScriptedHandheld({ Info: { width: 2, height: 1, runsFloats: 1, ...more } });
  vi.mocked(openLink).mockResolvedValue(await device.open());
  return { device, handheld: await connect() };
}

it.each([
  [Surface.Colour, [0, 0, 200]],
  [Surface.Grey, [200, 200, 200]],
])(
  'shows blue on the surface %i as %j, dimly and in silence unless told',
  async (surface, colour) => {
    const { device, handheld } = await scripted({ surface });
    const { show } = await handheld.tether();
    const blue = { width: 2, height: 1, rgb: Uint8Array.of(0, 0, 200, 0, 0, 200) };
    for (const size of [{ width: 1 }, { height: 2 }])
      expect(() => show({ ...blue, ...size })).toThrow('of 2x1');
    show(blue);
    await settle();
    expect([...device.frames.at(-1)!.payload.subarray(8, 19)]).toEqual([
      32,
      0,
      0,
      0,
      0,
      0,
      0,
      0,
      ...colour,
    ]);
  },
);

it('tells of a press, and not of a release', async () => {
  const { device, handheld } = await scripted();
  const onPress = vi.fn();
  await handheld.tether(onPress);
  for (const held of [1, 0])
    device.announce(
      Message.Buttons,
      packRecord(REQUESTS.Buttons, { count: 1, presses: Button.B, held }),
    );
  expect(onPress.mock.calls).toEqual([['b']]);
});

it.each([
  [{}, 0, { width: 2, height: 1 }],
  [{ pixelWidth: 8, pixelHeight: 4 }, Scene.Bytes, { width: 8, height: 4 }],
])('mirrors a display with %j at its own size', async (pixels, sceneBytes, size) => {
  const { device, handheld } = await scripted(pixels);
  const onPicture = vi.fn();
  await handheld.mirror(onPicture);
  device.announce(Message.Picture, new Uint8Array(16 + 256 + 2 + sceneBytes));
  expect(onPicture.mock.calls).toEqual([
    [{ ...size, rgb: new Uint8Array(3 * size.width * size.height) }],
  ]);
});

it('pushes a game', async () => {
  const { device, handheld } = await scripted();
  await handheld.push(readGame());
  const sent = device.frames
    .filter(({ message }) => message === Message.PushData)
    .map(({ payload }) => payload.subarray(4));
  expect(Buffer.concat(sent).equals(readGame())).toBe(true);
  expect(device.asked().at(-1)).toBe('PushEnd');
});
