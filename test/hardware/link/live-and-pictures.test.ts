// Pushing, mirroring, tethering and pressing, against a scripted handheld.
import { describe, expect, it } from 'vitest';
import { Button, Scene } from '../../../assembly/console/abi.js';
import { packRecord } from '../../../host/hardware/image/record.js';
import { crc32 } from '../../../host/hardware/link/framing.js';
import { mirror, pushGame, sendToBootDrive, tether } from '../../../host/hardware/link/live.js';
import { Message, REQUESTS, Verdict } from '../../../host/hardware/link/messages.js';
import { packPicture, PictureAssembler } from '../../../host/hardware/link/pictures.js';
import { RemoteButtons } from '../../../host/hardware/link/remote-buttons.js';
import { ScriptedHandheld, settle } from './scripted-handheld.js';

const counting = (length: number, from = 0) => Uint8Array.from({ length }, (_, at) => from + at);
const pictureOf = (width: number, height: number) => ({
  width,
  height,
  brightness: 9,
  palette: counting(256),
  inks: counting(width * height, 3),
});
const partOf = (picture: number, offset: number, bytes: Uint8Array) =>
  packRecord(REQUESTS.Picture, { picture, offset }, bytes);
const PIXELS = { pixelWidth: 128, pixelHeight: 64 };

it.each([
  [2048, [], [1024, 2048]],
  [2049, ['PushData 2048 +1'], [1024, 2048, 2049]],
])('a game of %i bytes is pushed a KiB at a time', async (length, more, progress) => {
  const handheld = new ScriptedHandheld({ Info: { runsFloats: 1 } });
  const [wasm, sent] = [counting(length), [] as number[]];
  await pushGame(await handheld.open(), wasm, { name: 'abc', onProgress: (at) => sent.push(at) });
  expect(handheld.asked()).toEqual([
    'Info',
    expect.stringContaining(`PushBegin ${length} ${crc32(wasm)} +`),
    'PushData 0 +1024',
    'PushData 1024 +1024',
    ...more,
    'PushEnd',
  ]);
  expect(sent).toEqual(progress);
});

it('a handheld may leave for its boot drive without a reply, but a refusal is told', async () => {
  const handheld = new ScriptedHandheld({ BootDrive: { verdict: Verdict.Malformed } });
  const link = await handheld.open();
  await expect(sendToBootDrive(link)).rejects.toThrow('refused the request BootDrive');
  handheld.answers.BootDrive = () => (handheld.unplug(), 'silence');
  await expect(sendToBootDrive(link)).resolves.toBeUndefined();
});

describe('a picture in parts', () => {
  const picture = pictureOf(3, 2);
  const bytes = packPicture(picture, 440);
  const whole = { ...picture, tone: 440, report: new Uint8Array() };
  const [start, end] = [bytes.subarray(0, 100), bytes.subarray(100)];

  it('is its brightness, tone, palette and inks', () => {
    expect([...bytes]).toEqual([9, 0, 184, 1, 0, 0, 0, 0, ...picture.palette, 3, 4, 5, 6, 7, 8]);
    expect(packPicture(picture, 440, true)).toEqual(
      Uint8Array.of(...bytes, ...new Uint8Array(Scene.Bytes)),
    );
  });

  it('is given only when every part of it came in order', () => {
    const assembler = new PictureAssembler(picture);
    const parts = [
      partOf(1, 0, start),
      partOf(2, 100, end),
      partOf(1, 101, end),
      partOf(1, 100, end),
    ];
    expect(parts.map((part) => assembler.add(part))).toStrictEqual([
      undefined,
      undefined,
      undefined,
      whole,
    ]);
  });

  it('may have a report of 256 bytes, and no longer', () => {
    const withReport = (length: number) => {
      const all = Buffer.concat([bytes, counting(length)]);
      all.writeUInt32LE(length, 4);
      return new PictureAssembler(picture).add(partOf(1, 0, all));
    };
    expect([withReport(256), withReport(257)]).toEqual([
      { ...whole, report: counting(256) },
      undefined,
    ]);
  });

  it.each([
    [{}, 'Attach 1', {}],
    [PIXELS, 'Attach 1 +1', { scene: counting(Scene.Bytes) }],
  ])(
    'is mirrored from a handheld with %j, and other news is not',
    async (pixels, attach, scene) => {
      const handheld = new ScriptedHandheld({ Info: { width: 3, height: 2, ...pixels } });
      const seen: unknown[] = [];
      await mirror(await handheld.open(), (one) => seen.push(one));
      const part = partOf(1, 0, packPicture({ ...picture, ...scene }, 440, 'scene' in scene));
      handheld.announce(Message.Buttons, part);
      handheld.announce(Message.Picture, partOf(1, 0, start));
      handheld.announce(Message.Picture, part);
      expect([handheld.asked(), seen]).toEqual([['Info', attach], [{ ...whole, ...scene }]]);
    },
  );
});

describe('a tether', () => {
  it('numbers its pictures, and sends no empty part', async () => {
    const handheld = new ScriptedHandheld({ Info: PIXELS });
    const { show } = await tether(await handheld.open(), () => {});
    // With its header, palette and scene, the first is just two KiB.
    for (const cells of [1216, 1217]) {
      show(pictureOf(cells, 1), 0);
      await settle();
    }
    expect(handheld.asked().join(', ')).toBe(
      'Info, Attach 2 +1, Show 1 0 +1024, Show 1 1024 +1024, Show 2 0 +1024, Show 2 1024 +1024, Show 2 2048 +1',
    );
  });

  it('gives the last eight of the presses that it missed, and takes no picture for one', async () => {
    const handheld = new ScriptedHandheld();
    const presses: number[] = [];
    await tether(await handheld.open(), (press) => presses.push(press));
    const payload = packRecord(REQUESTS.Buttons, { count: 20, presses: 0x12345678, held: 0 });
    handheld.announce(Message.Picture, payload);
    expect(presses).toEqual([]);
    handheld.announce(Message.Buttons, payload);
    expect(presses).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
  });
});

it('of presses that waited a second, only a pause and the latest mask are sent', async () => {
  const handheld = new ScriptedHandheld({ Press: 'silence' });
  const buttons = new RemoteButtons(await handheld.open());
  [Button.Up, Button.Left, Button.Suspend, Button.A].forEach((button, held) =>
    buttons.press(button, held),
  );
  await handheld.clock.advance(1000);
  const sent: number[][] = [];
  handheld.answers.Press = ({ button, tail }) => (sent.push([button, tail[0]]), {});
  await handheld.clock.advance(200);
  buttons.press(Button.B, 4);
  await settle();
  expect(sent).toEqual([
    [Button.Up, 0],
    [Button.Suspend, 2],
    [Button.None, 3],
    [Button.B, 4],
  ]);
});

it('a press that has been sent leaves no timer but the pulse', async () => {
  const handheld = new ScriptedHandheld();
  new RemoteButtons(await handheld.open()).press(Button.A, 0);
  await settle();
  expect([handheld.asked(), handheld.clock['timers'].size]).toEqual([['Press 5 +4'], 1]);
});
