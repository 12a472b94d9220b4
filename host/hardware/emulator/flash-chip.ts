// A W25Q16JV: erasing sets a sector's bits, and programming can only clear bits.
import { FLASH_BYTES, PAGE_BYTES, SECTOR_BYTES } from '../image/layout.js';

const TYPICAL_ERASE_MS = 45;
const TYPICAL_PROGRAM_MS = 0.4;

export interface FlashOperation {
  kind: 'erase' | 'program';
  offset: number;
}

export class PowerCut extends Error {}

export class FlashChip {
  /** Called before each operation. Return the share of it, 0 to 1, after which the power fails. */
  onOperation?: (operation: FlashOperation) => number | undefined | void;

  constructor(readonly bytes: Uint8Array = new Uint8Array(FLASH_BYTES).fill(0xff)) {}

  /** Returns the milliseconds that it took. */
  erase(offset: number): number {
    this.change({ kind: 'erase', offset }, SECTOR_BYTES, () => 0xff);
    return TYPICAL_ERASE_MS;
  }

  program(offset: number, page: Uint8Array): number {
    this.change({ kind: 'program', offset }, PAGE_BYTES, (old, index) => old & page[index]);
    return TYPICAL_PROGRAM_MS;
  }

  private change(
    operation: FlashOperation,
    length: number,
    result: (old: number, index: number) => number,
  ): void {
    if (operation.offset % length || operation.offset + length > this.bytes.length) {
      throw new RangeError(`Cannot ${operation.kind} flash at 0x${operation.offset.toString(16)}.`);
    }
    const share = this.onOperation?.(operation) ?? undefined;
    const cells = this.bytes.subarray(operation.offset, operation.offset + length);
    const done = Math.floor((share ?? 1) * length);
    for (let index = 0; index < done; index++) cells[index] = result(cells[index], index);
    if (share === undefined) return;

    // Cells do not finish in order: past the cut, some bits have changed and some have not.
    for (let index = done; index < length && share > 0; index++) {
      const finished = Math.imul(index + 1, 0x9e3779b1) >>> 24;
      cells[index] = (result(cells[index], index) & finished) | (cells[index] & ~finished);
    }
    throw new PowerCut();
  }
}
