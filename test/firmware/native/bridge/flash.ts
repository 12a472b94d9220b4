// What a test puts in the flash, and finds there. The offsets are those of docs/formats.md.
import { encodeBundle } from '../../../../host/hardware/image/bundle.js';
import { Kind, seal, SEAL } from '../../../../host/hardware/image/layout.js';
import { unpackRecord } from '../../../../host/hardware/image/record.js';
import { crc32 } from '../../../../host/hardware/link/framing.js';
import { ownedSave } from '../../../support/pool.js';
import { type Bridge, OWNER } from './bridge.js';

export const [PAGE, SECTOR, BANK] = [256, 4096, 8192];
export const BUNDLE = 0x2c000;
export const BOARD = 0x40000;
export const LIBRARY = 0x44000;
export const USE_MARK = 0x48000;
export const CHOOSER = 0x49000;
export const FLASHED = 0x50000;
export const OLD_CHOICE = 0x80000;
export const KEEPSAKES = 0x84000;
export const OLD_SAVES = 0x90000;
export const POOL = 0x110000;
/** Of the pushed games, from slot 1 on. */
export const SLOTS = [0x6, 0x7, 0xa, 0xb, 0xc, 0xd, 0xe, 0xf, 0x10].map((at) => at * 0x10000);

export const crcOf = (module: string) => crc32(Buffer.from(module));
export const gameOf = (module: string, slot: number) => ({
  slot,
  length: module.length,
  crc: crcOf(module),
});
/** Builds of one game are 'mine', 'mine 2' and so on. */
export const nameOf = (module: string) => module.split(' ')[0];
export const bank = (number: number, page = 0) => POOL + number * BANK + page * PAGE;

export class Flash {
  readonly address: number;

  constructor(private readonly bridge: Bridge) {
    this.address = bridge.c.flash_chip();
    bridge.c.flash_blank();
  }

  read(offset: number, length: number) {
    return this.bridge.read(this.address + offset, length);
  }

  write(offset: number, bytes: Uint8Array) {
    this.bridge.write(this.address + offset, bytes);
  }

  erase(offset: number, length: number) {
    this.write(offset, Buffer.alloc(length, 0xff));
  }

  spoil(offset: number) {
    this.write(offset, Buffer.of(~this.read(offset, 1)[0]));
  }

  putRecord(offset: number, kind: Kind, contents: string | Uint8Array, sequence = 0) {
    this.write(offset, seal(kind, Buffer.from(contents), sequence));
  }

  /** As `snake flash` does. */
  putGames(...modules: string[]) {
    const [flashed, ...bundled] = modules;
    const named = (module: string) => ({ name: nameOf(module), bytes: Buffer.from(module) });
    this.write(BUNDLE, encodeBundle(named(flashed), bundled.map(named)));
    this.putRecord(FLASHED, Kind.Game, flashed);
    this.putRecord(CHOOSER, Kind.Game, 'chooser');
    this.erase(USE_MARK, SECTOR);
  }

  putSave(offset: number, owner: Parameters<typeof ownedSave>[0], save: string, sequence = 0) {
    this.write(offset, ownedSave(owner, Buffer.from(save), sequence));
  }

  /** Undefined unless a whole save starts there. */
  saveAt(offset: number) {
    const { kind, sequence, length } = unpackRecord(SEAL, this.read(offset, 16));
    if (kind !== Kind.OwnedSave) return undefined;
    const record = this.read(offset, 16 + length);
    if (!record.equals(seal(kind, record.subarray(16), sequence))) return undefined;
    const owner = unpackRecord(OWNER, record.subarray(16));
    return { ...owner, sequence, save: String(record.subarray(28)) };
  }
}
