// An emulated flash chip whose contents are kept in a file.
import { existsSync } from 'node:fs';
import { UsageError } from '../errors.js';
import { FLASH_BYTES } from '../image/layout.js';
import { readUserFile, writeUserFile } from '../system/user-files.js';
import { visible } from '../text/visible.js';
import { FlashChip } from './flash-chip.js';

/** An erase and the programs that follow it then make one write. */
const GATHER_MS = 150;

function readFlash(path: string): Uint8Array {
  const bytes = readUserFile(path, 'flash file', FLASH_BYTES);
  if (bytes.length === FLASH_BYTES) return bytes;
  throw new UsageError(
    `${visible(path)} is not a Pico's flash: it has ${bytes.length} bytes, not ${FLASH_BYTES}. Give --flash a new file's name, or a file that it wrote before.`,
  );
}

export class FlashFile {
  readonly chip: FlashChip;
  private onDisk?: Uint8Array;
  private isTouched = false;
  private dueAt?: number;

  constructor(private readonly path: string) {
    this.onDisk = existsSync(path) ? readFlash(path) : undefined;
    this.chip = new FlashChip(this.onDisk && Uint8Array.from(this.onDisk));
    this.chip.onOperation = (): void => void (this.isTouched = true);
  }

  /** Call it often, with the time in milliseconds. */
  saveIfDue(now: number): void {
    if (!this.isTouched) return;
    this.dueAt ??= now + GATHER_MS;
    if (now >= this.dueAt) this.save();
  }

  /** Leaves the file alone if it has these bytes already. */
  save(): void {
    const { bytes } = this.chip;
    this.isTouched = false;
    this.dueAt = undefined;
    if (this.onDisk && Buffer.compare(this.onDisk, bytes) === 0) return;
    writeUserFile(this.path, bytes);
    this.onDisk = bytes.slice();
  }
}
