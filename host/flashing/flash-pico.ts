// Flashing from start to finish: find the drive, then copy the image.
import { quotePath } from '../text/visible.js';
import { checkDrive, presentDrive, waitForDrive } from './choose-drive.js';
import type { Computer } from './computer.js';
import { copyImage } from './copy.js';
import { type Messages, Progress } from './progress.js';

export interface FlashJob {
  image: Uint8Array;
  /** Searched for when absent. */
  drive?: string;
}

async function obtainDrive(computer: Computer, progress: Progress): Promise<string> {
  const ready = presentDrive(computer);
  if (ready) return ready;
  // No Pico is in its boot loader, so one has to be put there.
  return waitForDrive(computer, (line) => progress.say(line));
}

export async function flashPico(
  job: FlashJob,
  computer: Computer,
  messages: Messages,
): Promise<void> {
  const progress = new Progress(messages);
  const drive =
    job.drive === undefined
      ? await obtainDrive(computer, progress)
      : checkDrive(computer, job.drive);
  progress.say(`Writing to ${quotePath(drive)}.`);
  try {
    await copyImage(computer, drive, job.image, (fraction) => progress.show(fraction));
  } finally {
    progress.endBar();
  }
  progress.say(
    'Done. The Pico restarts into the game, with any scores that it had. Press A to play.',
  );
}
