// The host's half of a tether, against a link that only notes what it is asked.
import { expect, test } from 'vitest';
import { Button, Surface } from '../../../assembly/console/abi.js';
import { darkPicture } from '../../../host/console/glass.js';
import { packRecord } from '../../../host/hardware/image/record.js';
import type { Link } from '../../../host/hardware/link/link.js';
import { tether } from '../../../host/hardware/link/live.js';
import { Message, REQUESTS } from '../../../host/hardware/link/messages.js';
import { packPicture } from '../../../host/hardware/link/pictures.js';

const settle = () => new Promise(setImmediate);
const picture = (brightness: number) => ({
  ...darkPicture({ width: 8, height: 8, surface: Surface.Colour }),
  brightness,
});
const packed = (...levels: number[]) =>
  levels.flatMap((at) => [...packPicture(picture(at), 0, false)]);

async function tethered() {
  const handheld = { isAway: false, bytes: [] as number[], presses: [] as number[][] };
  const link = {
    channel: {},
    info: async () => ({}),
    attach: async () => {},
    async ask(_name: string, _values: object, tail: Uint8Array) {
      if (handheld.isAway) throw new Error('It went back to its own game.');
      handheld.bytes.push(...tail);
    },
  } as unknown as Link;
  const { show } = await tether(link, (press, held) => handheld.presses.push([press, held]));
  return { handheld, link, show: (level: number) => show(picture(level), 0) };
}

test('while a picture is on its way, only the newest waits', async () => {
  const { handheld, show } = await tethered();
  [1, 2, 3].forEach(show);
  await settle();
  expect(handheld.bytes).toEqual(packed(1, 3));
});

test.each([false, true])('a picture is sent again after a lapse (refused: %s)', async (isAway) => {
  const { handheld, link, show } = await tethered();
  handheld.isAway = isAway;
  show(1);
  await settle();
  Object.assign(handheld, { isAway: false, bytes: [] });
  link.onReattached!();
  await settle();
  expect(handheld.bytes).toEqual(packed(1));
});

test('presses come once and in order, and a release only when it is news', async () => {
  const { handheld, link } = await tethered();
  const { Up, Left, A, None } = Button;
  for (const [count, presses, held] of [
    [1, Up, 2],
    [1, Up, 2],
    [3, (Up << 8) | (Left << 4) | A, 32],
    [3, (Up << 8) | (Left << 4) | A, 0],
  ]) {
    const payload = packRecord(REQUESTS.Buttons, { count, presses, held });
    link.channel.onEvent!({ message: Message.Buttons, payload } as never);
  }
  expect(handheld.presses.join(' ')).toBe(`${Up},2 ${Left},32 ${A},32 ${None},0`);
});
