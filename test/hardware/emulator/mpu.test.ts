import type { RP2040 } from 'rp2040js';
import { expect, test } from 'vitest';
import { installMpu } from '../../../host/hardware/emulator/mpu.js';

const [CTRL, RNR, RBAR, RASR] = [0xd94, 0xd98, 0xd9c, 0xda0];
const [ON, IN_FAULTS, DEFAULT_MAP, VALID] = [1, 2, 4, 0x10];
const RAM = 0x20000000;
/** 256 bytes. */
const attributes = (access: number, holes = 0) => (access << 24) | (holes << 8) | (7 << 1) | 1;

function mpu(...writes: number[][]) {
  const events: string[] = [];
  const write = (address: number, value: number) => void events.push(`${address}=${value}`);
  const core = { IPSR: 0, writeUint8: write, writeUint16: write, writeUint32: write };
  const ppb = { writeUint32: write };
  installMpu({ core, ppb } as unknown as RP2040, () => events.push('fault'));
  for (const [offset, value] of writes) ppb.writeUint32(offset, value);
  /** A letter for each address: written, or a fault. */
  const tried = (...addresses: number[]) =>
    addresses
      .map((address) => {
        core.writeUint32(address, 0);
        return events.pop() === 'fault' ? 'F' : 'w';
      })
      .join('');
  return { core, events, tried };
}

const guarded = (control: number, region = attributes(0), ...more: number[][]) =>
  mpu([RBAR, RAM + 256], [RASR, region], [CTRL, control], ...more);
const EDGES = [255, 256, 511, 512].map((offset) => RAM + offset);

test.each([
  ['a region with no access guards just its own bytes', ON | DEFAULT_MAP, attributes(0), 'wFFw'],
  ['a read-only region guards them too', ON | DEFAULT_MAP, attributes(5), 'wFFw'],
  ['without the default map, only a region may be written', ON, attributes(3), 'FwwF'],
  ['a region that is off counts for nothing', ON | DEFAULT_MAP, attributes(0) - 1, 'wwww'],
  ['an MPU that is off allows all', 0, attributes(0), 'wwww'],
])('%s', (_, control, region, verdicts) => {
  expect(guarded(control, region).tried(...EDGES)).toBe(verdicts);
});

test('a region may leave out eighths of itself', () => {
  const { tried } = guarded(ON | DEFAULT_MAP, attributes(0, 0b100));
  expect(tried(...[63, 64, 95, 96].map((offset) => RAM + 256 + offset))).toBe('FwwF');
});

test("the processor's own registers are never covered", () => {
  expect(guarded(ON).tried(0xdfffffff, 0xe0000000, 0xe000ed00 | 0)).toBe('Fww');
});

test("a hard fault's handler is checked only if that is asked for", () => {
  const verdicts = [ON, ON | IN_FAULTS].map((control) => {
    const { core, tried } = guarded(control);
    core.IPSR = 3;
    return tried(RAM);
  });
  expect(verdicts).toEqual(['w', 'F']);
});

test.each<[string, ...number[][]]>([
  ['its number', [RNR, 7], [RBAR, RAM + 256]],
  ['its address', [RBAR, RAM + 256 + VALID + 7]],
])('the higher region wins, when it is chosen by %s', (_, ...choice) => {
  const open = [...choice, [RASR, attributes(1)]];
  const { tried } = guarded(ON, attributes(0), ...open, [RNR, 0], [RASR, attributes(0)]);
  expect(tried(...EDGES)).toBe('FwwF');
});

test('the low bits of an address name no region unless they are marked valid', () => {
  const moved = [RBAR, RAM + 512 + 7];
  const { tried } = guarded(ON | DEFAULT_MAP | VALID, attributes(0), moved);
  expect(tried(...EDGES)).toBe('wwwF');
});

test('a forbidden write of any size is dropped, and other registers are left alone', () => {
  const { core, events } = guarded(ON | DEFAULT_MAP, attributes(0), [0xd90, 1], [0xda4, 2]);
  for (const write of [core.writeUint8, core.writeUint16]) {
    write(RAM + 256, 3);
    write(8, 4);
  }
  expect(events).toEqual([`${0xd90}=1`, `${0xda4}=2`, 'fault', '8=4', 'fault', '8=4']);
});
