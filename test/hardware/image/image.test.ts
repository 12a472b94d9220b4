// The records, seals and bundles that lie in flash.
import CRC32 from 'crc-32';
import { describe, expect, it } from 'vitest';
import { encodeBundle, encodeName } from '../../../host/hardware/image/bundle.js';
import { FLASH_BYTES, Kind, REGIONS, seal, Slot } from '../../../host/hardware/image/layout.js';
import { packRecord, sizeOfRecord, unpackRecord } from '../../../host/hardware/image/record.js';

const hexOf = (bytes: Uint8Array) => Buffer.from(bytes).toString('hex');

describe('a record', () => {
  const FIELDS = { a: 'u8', b: 'u16', c: 'u32', d: ['bytes', 3], e: ['text', 4] } as const;
  const bytes = packRecord(
    FIELDS,
    { a: 1, b: 0x0302, c: 0xf7060504, d: [8, 9], e: 'é' },
    Uint8Array.of(10),
  );

  it('is little-endian and padded with zeros, with its tail after it', () => {
    expect([hexOf(bytes), sizeOfRecord(FIELDS)]).toEqual(['010203040506f7080900c3a900000a', 14]);
  });

  it('reads back, and as zeros where it is cut short', () => {
    const d = Uint8Array.of(8, 9, 0);
    expect(unpackRecord(FIELDS, bytes)).toEqual({ a: 1, b: 0x0302, c: 0xf7060504, d, e: 'é' });
    const short = unpackRecord(FIELDS, bytes.subarray(0, 2));
    expect(short).toEqual({ a: 1, b: 2, c: 0, d: new Uint8Array(), e: '' });
  });
});

it('a seal gives the kind, sequence and length, and a CRC of those and the contents', () => {
  const sealed = Buffer.from(seal(Kind.Game, Uint8Array.of(7, 8), 5));
  const [head, contents] = [sealed.subarray(0, 12), sealed.subarray(16)];
  expect([head.toString('latin1'), ...contents]).toEqual(['GAM\x01\x05\0\0\0\x02\0\0\0', 7, 8]);
  expect(sealed.readInt32LE(12)).toBe(CRC32.buf(Buffer.concat([head, contents])));
});

it('regions and slots stay where released firmware has them', () => {
  const kibibytes = Object.entries(REGIONS).map(
    ([name, { offset, bytes }]) => `${name} ${offset / 1024}-${(offset + bytes) / 1024}`,
  );
  expect(kibibytes.join(', ')).toBe(
    'firmware 0-176, bundle 176-256, board 256-272, library 272-288, useMark 288-292, ' +
      'chooser 292-320, game 320-384, slotA 384-448, slotB 448-512, choice 512-528, ' +
      'keepsakes 528-544, saves 576-640, moreSlots 640-1088, pool 1088-2048',
  );
  expect([FLASH_BYTES / 1024, Slot.FirstBundled, Slot.Chooser]).toEqual([2048, 10, 17]);
});

describe('a bundle', () => {
  const game = (name: string, ...bytes: number[]) => ({ name, bytes: Uint8Array.from(bytes) });

  it('has a page for each label, and then the modules of all but the flashed game', () => {
    const others = [game('two', 2, 2), game('three', 3, 3, 3)];
    const bundle = Buffer.from(encodeBundle(game('one', 1), others));
    const labelAt = (page: number) => [
      bundle.readUInt32LE(256 * page + 16),
      bundle.readUInt32LE(256 * page + 20),
      bundle.toString('utf8', 256 * page + 28, 256 * page + 34),
    ];
    expect([0, 1, 2].map(labelAt)).toEqual([
      [0, 1, 'one\0\0\0'],
      [2048, 2, 'two\0\0\0'],
      [2050, 3, 'three\0'],
    ]);
    expect(hexOf(bundle.subarray(2046))).toBe('ffff0202030303');
  });

  it('holds eight games and no more', () => {
    const bundleOf = (others: number) => encodeBundle(game('a'), Array(others).fill(game('b')));
    expect(bundleOf(7)).toHaveLength(2048);
    expect(() => bundleOf(8)).toThrow('A handheld keeps 8 games.');
  });

  it('keeps 131 bytes of a name, in whole characters', () => {
    const names = ['x'.repeat(132), 'é'.repeat(66), 'x'];
    expect(names.map((name) => encodeName(name).length)).toEqual([131, 130, 1]);
  });
});
