// Copies an image to a boot drive, which disappears as soon as it has the whole of it.
import { codeOf, Failure, messageOf, UsageError } from '../../common/errors.js';
import { quotePath, visible } from '../../common/visible.js';
import { shareOf } from '../../hardware/boards/uf2.js';
import { isOutOfRoom } from '../user-files.js';
import { type Computer, poll } from './computer.js';
import { describeDenial, identifyDrive, pathOnDrive } from './drives.js';

const FILE_NAME = 'snake.uf2';
const CHUNK_BYTES = 32 * 1024;
const BLOCK_BYTES = 512;
/** The system takes a moment to notice that a drive has gone. */
const UNMOUNT = { everyMs: 100, patienceMs: 5000 };

/** The last block goes alone: only an error from then on can be the Pico restarting. */
function chunksOf(image: Uint8Array): Uint8Array[] {
  const body = image.subarray(0, -BLOCK_BYTES);
  const chunks = Array.from({ length: Math.ceil(body.length / CHUNK_BYTES) }, (_, index) =>
    body.subarray(index * CHUNK_BYTES, (index + 1) * CHUNK_BYTES),
  );
  return [...chunks, image.subarray(-BLOCK_BYTES)];
}

/** The boot ROM drops a bad block without a word. Its leaving is the only sign that it has all. */
export function driveGoes(computer: Computer, drive: string): Promise<boolean> {
  return poll(computer, UNMOUNT, () => !identifyDrive(computer, drive));
}

function shareFor(computer: Computer, drive: string, image: Uint8Array): Uint8Array {
  const microcontroller = identifyDrive(computer, drive)?.microcontroller;
  if (!microcontroller) {
    throw new Failure(
      `${quotePath(drive)} disappeared, so nothing was written. Check the cable, plug the Pico in again with BOOTSEL held, and flash once more.`,
    );
  }
  const share = shareOf(image, microcontroller);
  if (share.length > 0) return share;
  const { product, name } = microcontroller;
  throw new UsageError(
    `${quotePath(drive)} is a ${product}, whose chip is ${name}, so nothing was written. Leave out --chip, or plug in the other board.`,
  );
}

/** Of an image for several microcontrollers, the drive gets only its own share. */
export async function copyImage(
  computer: Computer,
  drive: string,
  wholeImage: Uint8Array,
  showProgress: (fraction: number) => void,
): Promise<void> {
  const image = shareFor(computer, drive, wholeImage);
  let sent = 0;
  try {
    const file = await computer.create(pathOnDrive(computer, drive, FILE_NAME));
    try {
      for (const chunk of chunksOf(image)) {
        showProgress(sent / image.length);
        await file.write(chunk);
        sent += chunk.length;
      }
    } finally {
      await file.close();
    }
  } catch (error) {
    const code = codeOf(error) ?? '';
    if (sent === 0 && ['EACCES', 'EPERM', 'EROFS'].includes(code)) {
      throw new Failure(describeDenial(computer, drive));
    }
    const stopped = `Writing to ${quotePath(drive)} stopped at ${Math.floor((100 * sent) / image.length)}%`;
    if (isOutOfRoom(error)) {
      throw new Failure(
        `${stopped}: there is no room for the image. Plug the Pico in again with BOOTSEL held, which empties its drive, and flash once more.`,
      );
    }
    const gone = await driveGoes(computer, drive);
    if (!gone || sent < image.length - BLOCK_BYTES) {
      const cause = gone ? 'the drive disappeared' : visible(messageOf(error));
      throw new Failure(
        `${stopped}: ${cause}. Check the cable, plug the Pico in again with BOOTSEL held, and flash once more.`,
      );
    }
  }
  showProgress(1);
}
