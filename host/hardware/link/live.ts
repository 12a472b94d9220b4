// What a host does with a handheld's game: replace it, mirror it, or tether it to the host's.
import type { Button } from '../../../assembly/console/abi.js';
import { Failure } from '../../common/errors.js';
import { usesFloats } from '../../console/check.js';
import type { Picture } from '../../console/picture.js';
import { encodeName } from '../image/bundle.js';
import { unpackRecord } from '../image/record.js';
import { LinkLost } from './channel.js';
import { crc32 } from './framing.js';
import { nameOfModule } from './library.js';
import type { Link } from './link.js';
import { MAX_CHUNK, Message, REQUESTS, Role, Wish } from './messages.js';
import { type MirroredPicture, packPicture, PictureAssembler } from './pictures.js';

export interface PushOptions {
  /** It replaces the game of this name. By default that is its title. */
  name?: string;
  onProgress?(sentBytes: number): void;
}

/** Resolves once the game is playing. If it rejects, the handheld still has the games it had. */
export async function pushGame(
  link: Link,
  wasm: Uint8Array,
  { name = nameOfModule(wasm), onProgress }: PushOptions = {},
): Promise<void> {
  if (!(await link.info()).runsFloats && usesFloats(wasm)) {
    throw new Failure(
      "The game uses fractions (`number`, f32 or f64), which this handheld's firmware is too old to run. Run `snake flash` to update it, and push again; the scores stay.",
    );
  }
  await link.ask('PushBegin', { length: wasm.length, crc: crc32(wasm) }, encodeName(name));
  for (let offset = 0; offset < wasm.length; offset += MAX_CHUNK) {
    const chunk = wasm.subarray(offset, offset + MAX_CHUNK);
    await link.ask('PushData', { offset }, chunk);
    onProgress?.(offset + chunk.length);
  }
  await link.ask('PushEnd', {});
}

export async function sendToBootDrive(link: Link): Promise<void> {
  // It may be gone before its reply has been read.
  await link.ask('BootDrive', {}).catch((error: unknown) => {
    if (!(error instanceof LinkLost)) throw error;
  });
}

const PRESSES_REPEATED = 8;

/** Pictures may be skipped, but each one given is whole. */
export async function mirror(
  link: Link,
  onPicture: (picture: MirroredPicture) => void,
): Promise<void> {
  const info = await link.info();
  const assembler = new PictureAssembler(info);
  link.channel.onEvent = ({ message, payload }) => {
    const picture = message === Message.Picture ? assembler.add(payload) : undefined;
    if (picture) onPicture(picture);
  };
  await link.attach(Role.Mirror, info.pixels && Wish.Scenes);
}

export interface Tether {
  /** Never waits. While the link is busy, only the newest picture is kept. */
  show(picture: Picture, tone: number): void;
}

/** `onButtons` gets each press once, in order, and `Button.None` when only the held mask changed. */
export async function tether(
  link: Link,
  onButtons: (press: Button, held: number) => void,
): Promise<Tether> {
  const { pixels } = await link.info();
  let seen = 0;
  let lastHeld = 0;
  link.channel.onEvent = ({ message, payload }) => {
    if (message !== Message.Buttons) return;
    const { count, presses, held } = unpackRecord(REQUESTS.Buttons, payload);
    const fresh = Math.min(count - seen, PRESSES_REPEATED);
    for (let age = fresh - 1; age >= 0; age--) onButtons((presses >>> (4 * age)) & 15, held);
    if (fresh <= 0 && held !== lastHeld) onButtons(0, held);
    [seen, lastHeld] = [count, held];
  };

  let newest: Uint8Array | undefined;
  let sent: Uint8Array | undefined;
  let isSending = false;
  let picture = 0;
  const send = async (): Promise<void> => {
    if (isSending) return;
    isSending = true;
    try {
      while (newest && newest !== sent) {
        const bytes = (sent = newest);
        picture++;
        for (let offset = 0; offset < bytes.length; offset += MAX_CHUNK) {
          await link.ask('Show', { picture, offset }, bytes.subarray(offset, offset + MAX_CHUNK));
        }
      }
    } catch {
      // The link has ended, or the pulse is about to attach again and resend.
    }
    isSending = false;
  };
  link.onReattached = () => {
    sent = undefined;
    void send();
  };

  await link.attach(Role.Tether, pixels && Wish.Scenes);
  return {
    show(next, tone) {
      newest = packPicture(next, tone, Boolean(pixels));
      void send();
    },
  };
}
