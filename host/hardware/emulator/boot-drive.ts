// What the RP2040's boot ROM does with a UF2 file, and what it demands of flash before it runs it.
// It shares no code with the writer of images, so that it can refuse one.
import type { FlashChip } from './flash-chip.js';

const BLOCK_BYTES = 512;
const FLASH_START = 0x10000000;
const BLOCKS_PER_ERASE = 16;

/** Says whether the set of blocks was complete, which is when a Pico reboots. */
export function copyToBootDrive(flash: FlashChip, file: Uint8Array): boolean {
  const written = new Set<number>();
  const erased = new Set<number>();
  let total: number | undefined;
  for (let at = 0; at + BLOCK_BYTES <= file.length; at += BLOCK_BYTES) {
    const view = new DataView(file.buffer, file.byteOffset + at, BLOCK_BYTES);
    const [magic, secondMagic, flags, address, length, number, count, family] = Array.from(
      { length: 8 },
      (_, word) => view.getUint32(4 * word, true),
    );
    const offset = address - FLASH_START;
    const isOurs =
      magic === 0x0a324655 &&
      secondMagic === 0x9e5d5157 &&
      view.getUint32(508, true) === 0x0ab16f30;
    const isForFlash = (flags & 0x2001) === 0x2000 && family === 0xe48bff56 && offset >= 0;
    if (!isOurs || !isForFlash || length !== 256 || offset % 256) continue;
    total ??= count;
    if (count !== total || number >= total || written.has(number)) continue;

    const group = Math.floor(number / BLOCKS_PER_ERASE);
    if (!erased.has(group)) flash.erase(offset & ~0xfff);
    erased.add(group);
    flash.program(offset, file.subarray(at + 32, at + 32 + length));
    written.add(number);
  }
  return written.size === total;
}

/** The second-stage loader, in the first 252 bytes, must be followed by its CRC-32/MPEG-2. */
export function isBootable({ bytes }: FlashChip): boolean {
  let crc = ~0;
  for (const byte of bytes.subarray(0, 252)) {
    crc ^= byte << 24;
    for (let bit = 0; bit < 8; bit++) crc = (crc << 1) ^ (crc < 0 ? 0x04c11db7 : 0);
  }
  return crc === new DataView(bytes.buffer, bytes.byteOffset).getInt32(252, true);
}
