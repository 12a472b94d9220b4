import { beforeAll, expect, it } from 'vitest';
import { Button, PALETTE_SIZE } from '../../../assembly/console/abi.js';
import { openGame } from '../../../host/console/game.js';
import { Machine } from '../../../host/console/machine.js';
import { screenOf } from '../../../host/hardware/boards/console.js';
import { describeFacts, factsOf } from '../../../host/hardware/link/facts.js';
import { mirror, tether } from '../../../host/hardware/link/live.js';
import { MAX_CHUNK, Role, SESSION_TIMEOUT_MS } from '../../../host/hardware/link/messages.js';
import {
  type MirroredPicture,
  packPicture,
  PictureAssembler,
} from '../../../host/hardware/link/pictures.js';
import { Cable } from '../../support/cable.js';
import { Rig } from '../../support/rig.js';
import { sceneGame } from '../../support/scene-game.js';
import { firstWrongPixel } from '../../support/twin.js';

const FRAME = { width: 53, height: 42 };

let game: Uint8Array;
beforeAll(async () => void (game = await sceneGame()));

async function connected() {
  const rig = new Rig('sprig', { game });
  const cable = new Cable(rig);
  rig.boot();
  const machine = new Machine(openGame(game, 'scene'), screenOf(rig.board));
  return { rig, cable, machine, link: await cable.open() };
}

it('a handheld gives the size of its pixels, and a mirror its scene, also after a lapse', async () => {
  const { rig, cable, link, machine } = await connected();
  const facts = factsOf(await cable.until(link.info()));
  expect(facts).toMatchObject({ ...FRAME, pixels: { width: 160, height: 128 } });
  expect(describeFacts(facts)).toContain('sprig, 160x128, colour');

  let last: MirroredPicture | undefined;
  await cable.until(mirror(link, (picture) => (last = picture)));
  await cable.wait(60);
  expect(last).toMatchObject(machine.picture());

  await cable.until(link.ask('Hello', {}));
  last = undefined;
  await cable.wait(SESSION_TIMEOUT_MS / 3);
  expect([last, rig.watchdogResets]).toMatchObject([machine.picture(), 0]);
});

it("a tether shows the host's scene, and plain squares for a picture that has none", async () => {
  const { rig, cable, link, machine } = await connected();
  const remote = await cable.until(tether(link, () => {}));
  machine.tick(0, Button.Up, 0);
  for (const picture of [machine.picture(), { ...machine.picture(), scene: undefined }]) {
    remote.show(picture, 0);
    await cable.wait(100);
    expect(firstWrongPixel(rig, picture)).toBeUndefined();
  }
});

it('a host that knows nothing of scenes gets and gives plain cells', async () => {
  const { rig, cable, link, machine } = await connected();
  const inks = machine.picture().inks.map((cell) => cell % PALETTE_SIZE);
  const plain = { ...machine.picture(), inks, scene: undefined };
  expect(inks).not.toEqual(machine.picture().inks);

  await cable.until(mirror(link, () => {}));
  const assembler = new PictureAssembler(FRAME);
  let last: MirroredPicture | undefined;
  await cable.until(link.attach(Role.Mirror));
  link.channel.onEvent = ({ payload }) => void (last = assembler.add(payload) ?? last);
  await cable.wait(150);
  expect([last?.inks, last?.scene, last?.report.length]).toEqual([inks, undefined, 0]);

  await cable.until(link.attach(Role.Tether));
  const bytes = packPicture(plain, 0);
  expect(bytes.length).toBe(8 + 256 + 53 * 42);
  for (let offset = 0; offset < bytes.length; offset += MAX_CHUNK) {
    const part = bytes.subarray(offset, offset + MAX_CHUNK);
    await cable.until(link.ask('Show', { picture: 1, offset }, part));
  }
  await cable.wait(50);
  expect(firstWrongPixel(rig, plain)).toBeUndefined();
});
