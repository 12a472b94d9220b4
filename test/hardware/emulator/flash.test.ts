// The flash chip, and what a boot ROM writes to it from a UF2 file.
import { describe, expect, it } from 'vitest';
import { copyToBootDrive, isBootable } from '../../../host/hardware/emulator/boot-drive.js';
import { FlashChip, PowerCut } from '../../../host/hardware/emulator/flash-chip.js';

const [PAGE, SECTOR] = [256, 4096];
const flashOf = (byte: number) => new FlashChip(new Uint8Array(2 * SECTOR).fill(byte));
const pageOf = (byte: number) => new Uint8Array(PAGE).fill(byte);

/** As [byte, how many in a row]. */
function runsOf({ bytes }: FlashChip) {
  const runs: number[][] = [];
  for (const byte of bytes) {
    if (runs.at(-1)?.[0] === byte) runs.at(-1)![1]++;
    else runs.push([byte, 1]);
  }
  return runs.map(([byte, count]) => `${byte.toString(16)}*${count}`).join(' ');
}

describe('a flash chip', () => {
  it('comes blank, with 2 MiB', () => {
    expect(runsOf(new FlashChip())).toBe('ff*2097152');
  });

  it('erases one sector in 45 ms', () => {
    const flash = flashOf(0);
    expect([flash.erase(SECTOR), runsOf(flash)]).toEqual([45, '0*4096 ff*4096']);
  });

  it('programs one page in 0.4 ms, and can only clear bits', () => {
    const flash = flashOf(0x3c);
    expect(flash.program(2 * SECTOR - PAGE, pageOf(0x0f))).toBe(0.4);
    expect(runsOf(flash)).toBe('3c*7936 c*256');
  });

  it.each([
    ['erase', 0x100],
    ['erase', 0x2000],
    ['program', 0x80],
    ['program', 0x2000],
  ] as const)('will not %s at %i', (kind, offset) => {
    const flash = flashOf(0x3c);
    expect(() => flash[kind](offset, pageOf(0))).toThrow(
      new RangeError(`Cannot ${kind} flash at 0x${offset.toString(16)}.`),
    );
    expect(runsOf(flash)).toBe('3c*8192');
  });

  function cutAfter(share: number) {
    const flash = flashOf(0xff);
    flash.onOperation = () => share;
    expect(() => flash.program(0, pageOf(0x0f))).toThrow(PowerCut);
    return flash;
  }

  it('has done nothing if the power fails first, and all if it fails last', () => {
    expect([0, 1].map((share) => runsOf(cutAfter(share)))).toEqual(['ff*8192', 'f*256 ff*7936']);
  });

  it('is left with some of the bits changed past a cut, and always the same ones', () => {
    const { bytes } = cutAfter(0.25);
    expect(new Set(bytes.subarray(0, 64))).toEqual(new Set([0x0f]));
    expect(new Set(bytes.subarray(64, PAGE).map((byte) => byte & 0x0f))).toEqual(new Set([0x0f]));
    expect(Buffer.from(bytes.subarray(64, 72)).toString('hex')).toMatchInlineSnapshot(
      `"df3f9fff5fbf1f8f"`,
    );
    expect(new Set(bytes.subarray(PAGE))).toEqual(new Set([0xff]));
  });
});

describe('the boot drive', () => {
  const USUAL = {
    magic: 0x0a324655,
    secondMagic: 0x9e5d5157,
    flags: 0x2000,
    address: 0x10000000,
    length: 256,
    number: 0,
    count: 1,
    family: 0xe48bff56,
  };

  function block({ byte = 0x11, end = 0x0ab16f30, ...changes }: Record<string, number> = {}) {
    const bytes = Buffer.alloc(512).fill(byte, 32, 32 + PAGE);
    Object.values({ ...USUAL, ...changes }).forEach((word, at) =>
      bytes.writeUInt32LE(word, 4 * at),
    );
    bytes.writeUInt32LE(end, 508);
    return bytes;
  }

  function copied(blocks: Uint8Array[], rules?: Parameters<typeof copyToBootDrive>[2]) {
    const flash = flashOf(0);
    const file = Buffer.concat([Buffer.alloc(4), ...blocks]).subarray(4);
    return [copyToBootDrive(flash, file, rules), runsOf(flash)];
  }

  const first = block({ count: 2 });
  const second = block({ count: 2, number: 1, address: 0x10000100, byte: 0x22 });

  it('erases a sector once, writes its pages in any order, and then takes no more', () => {
    const whole = [true, '11*256 22*256 ff*3584 0*4096'];
    expect(copied([first, second, block({ byte: 0 })])).toEqual(whole);
    expect(copied([second, first])).toEqual(whole);
  });

  it('waits for the rest of a set, and skips a block that it has had', () => {
    expect(copied([first, block({ count: 2, byte: 0 }), second.subarray(0, 511)])).toEqual([
      false,
      '11*256 ff*3840 0*4096',
    ]);
  });

  it('erases by the number of a block, sixteen to a sector', () => {
    const [sixteenth, seventeenth] = [15, 16].map((number) =>
      copied([block({ count: 20 }), block({ count: 20, number, address: 0x10001000 })]),
    );
    expect(sixteenth).toEqual([false, '11*256 ff*3840 0*4096']);
    expect(seventeenth).toEqual([false, '11*256 ff*3840 11*256 ff*3840']);
  });

  it('wraps an address that is past the end of the flash', () => {
    expect(copied([block({ address: 0x10003100 })])).toEqual([
      true,
      '0*4096 ff*256 11*256 ff*3584',
    ]);
  });

  it.each<Record<string, number>>([
    { magic: 0 },
    { secondMagic: 0 },
    { end: 0 },
    { flags: 0 },
    { flags: 0x2001 },
    { family: 0xe48bff59 },
    { length: 128 },
  ])('passes over a block with %j, and goes on with its set', (changes) => {
    expect(copied([block(changes)])).toEqual([false, '0*8192']);
    expect(copied([first, block(changes), second])[0]).toBe(true);
  });

  it.each<Record<string, number>>([
    { address: 0x0fffff00 },
    { address: 0x10000080 },
    { number: 1 },
  ])('forgets its set at a block with %j', (changes) => {
    expect(copied([block(changes)])).toEqual([false, '0*8192']);
    expect(copied([first, block(changes), second])[0]).toBe(false);
  });

  it('starts again at a block of another count or family', () => {
    const rules = { families: [USUAL.family, 7], eraseGroup: () => 0 };
    for (const other of [block({ count: 3 }), block({ count: 2, family: 7 })])
      expect(copied([first, other, second], rules)[0]).toBe(false);
  });

  it('runs flash only if its loader has the right checksum', () => {
    const flash = flashOf(0);
    expect(isBootable(flash)).toBe(false);
    // The CRC-32/MPEG-2 of "123456789" is its published check value, and that of all after it is 0.
    flash.bytes.set([...Buffer.from('123456789'), 0x03, 0x76, 0xe6, 0xe7]);
    expect(isBootable(flash)).toBe(true);
    flash.bytes[251] = 1;
    expect(isBootable(flash)).toBe(false);
  });
});
