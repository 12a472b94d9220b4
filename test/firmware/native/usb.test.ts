// link/usb.c, against chapter 9 of USB 2.0 and the CDC class.
import { expect, it } from 'vitest';
import { utf16 } from './bridge/cartridge.js';
import { range } from './bridge/handheld.js';
import { Plugged } from './bridge/plugged.js';

const bytes = (...lines: string[]) => Buffer.from(lines.join('').replaceAll(' ', ''), 'hex');

it("is a composite USB 2.0 device with Raspberry Pi's ids", () => {
  const { c, bridge } = new Plugged();
  expect(bridge.read(c.tud_descriptor_device_cb(), 18)).toEqual(
    bytes('12 01 0002 ef 02 01 40 8a2e 0a00 0001 01 01 02 01'),
  );
});

it('has one serial port, in 75 bytes, and asks for 500 mA', () => {
  const { c, bridge } = new Plugged();
  const descriptors = bridge.read(c.tud_descriptor_configuration_cb(0), 75);
  expect(descriptors.subarray(0, 9)).toEqual(bytes('09 02 4b00 02 01 00 80 fa'));
  // The data interface and its two bulk endpoints.
  expect(descriptors.subarray(-23)).toEqual(
    bytes('09 04 01 00 02 0a 00 00 00', '07 05 02 02 4000 00', '07 05 82 02 4000 00'),
  );
});

it.each([
  [0, '\u0409'],
  [1, 'Pocket Snake'],
  [2, 'SNAKE0123456789ABCDEF'],
])('string %d is %j', (index, text) => {
  const pico = new Plugged();
  expect(pico.during(pico.c.usb_start)).toEqual(['tud_init']);
  const expected = Buffer.concat([Buffer.of(2 + 2 * text.length, 3), utf16(text)]);
  const descriptor = pico.c.tud_descriptor_string_cb(index, 0x409);
  expect(pico.bridge.read(descriptor, expected.length)).toEqual(expected);
});

it.each([3, 0xee])('there is no string %d', (index) => {
  expect(new Plugged().c.tud_descriptor_string_cb(index, 0x409)).toBeNull();
});

it('an event wakes the loop, and TinyUSB gets a turn only when there is one', () => {
  const pico = new Plugged();
  expect(pico.during(() => pico.c.tud_event_hook_cb(0, 1, true))).toEqual(['clock_wake()']);
  expect(pico.during(() => expect(pico.c.usb_poll()).toBe(false))).toEqual([]);
  expect(pico.during(pico.happen(() => {}).c.usb_poll)).toEqual(['tud_task']);
});

it.each([
  ['stays low', [false, false], false],
  ['rises', [false, true], false],
  ['stays high', [true, true], false],
  ['falls', [true, false], true],
  ['falls and rises again', [true, false, true], true],
])('when DTR %s, %j, the host has left: %s', (_, levels, hasLeft) => {
  const pico = new Plugged();
  pico.happen(...levels.map((dtr) => () => pico.c.tud_cdc_line_state_cb(0, dtr, !dtr)));
  expect([pico.c.usb_poll(), pico.happen(() => {}).c.usb_poll()]).toEqual([hasLeft, false]);
});

it('a host counts from when it connects until it has suspended the port and its 5 V is gone', () => {
  const pico = new Plugged();
  const steps = [
    [{ isConnected: false, hasVbus: true }, false],
    [{ isConnected: true, isSuspended: true }, false],
    [{ isSuspended: false, hasVbus: false }, true],
    [{ isSuspended: true, hasVbus: true }, true],
    [{ hasVbus: false }, false],
    [{ hasVbus: true }, false],
  ] as const;
  expect(steps.map(([change]) => [change, Object.assign(pico, change).c.usb_has_host()])).toEqual(
    steps,
  );
});

it('gives each byte once, across packets, and then -1', () => {
  const pico = new Plugged().send(Buffer.from(range(65, 191)));
  expect(range(67).map(() => pico.c.usb_read())).toEqual([...range(65, 191), -1, -1]);
  expect(pico.send(Buffer.of(0)).c.usb_read()).toBe(0);
});
