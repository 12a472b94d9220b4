// An emulated flash chip whose contents are kept in a file.
import { existsSync, realpathSync, statSync } from 'node:fs';
import { Failure, UsageError } from '../../common/errors.js';
import { quotePath } from '../../common/visible.js';
import { FlashChip } from '../../hardware/emulator/flash-chip.js';
import { FLASH_BYTES, REGIONS } from '../../hardware/image/layout.js';
import { claim } from '../lock.js';
import { checkWritable, explainWrite, readUserFile, writeUserFile } from '../user-files.js';

/** An erase and the programs that follow it then make one write. */
const GATHER_MS = 150;
/** How the board's record opens, in every version. */
const BOARD_MARK = 'BRD';

function isOursOrEmpty(bytes: Uint8Array): boolean {
  const { offset } = REGIONS.board;
  const mark = String.fromCharCode(...bytes.subarray(offset, offset + BOARD_MARK.length));
  return mark === BOARD_MARK || [0, 0xff].some((blank) => bytes.every((byte) => byte === blank));
}

function readFlash(path: string): Uint8Array {
  const refuse = (reason: string): UsageError =>
    new UsageError(
      `${quotePath(path)} is not a handheld's flash: ${reason}. Give --flash a new file's name, or a file that it wrote before.`,
    );
  if (!statSync(path).isFile()) throw refuse('it is not an ordinary file');
  const bytes = readUserFile(path, 'flash file', FLASH_BYTES);
  if (bytes.length !== FLASH_BYTES)
    throw refuse(`it has ${bytes.length} bytes, not ${FLASH_BYTES}`);
  if (!isOursOrEmpty(bytes)) throw refuse('it has the right size, but holds something else');
  return bytes;
}

function claimFlash(path: string): () => void {
  const refusal = (pid: number): Failure =>
    new Failure(
      `${quotePath(path)} is the flash of another emulator (process ${pid}), and the two would erase each other's scores. Stop that one first, or give --flash another file.`,
    );
  try {
    return claim(existsSync(path) ? realpathSync(path) : path, refusal);
  } catch (error) {
    throw error instanceof Failure ? error : explainWrite(error, path);
  }
}

export class FlashFile {
  readonly chip: FlashChip;
  /** Lets another emulator have the file. */
  readonly release: () => void;
  private onDisk?: Uint8Array;
  private isTouched = false;
  private dueAt?: number;

  constructor(private readonly path: string) {
    checkWritable(path);
    this.release = claimFlash(path);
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
