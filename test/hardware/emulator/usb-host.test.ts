import { Simulator } from 'rp2040js';
import { expect, test } from 'vitest';
import type { Chip } from '../../../host/hardware/emulator/chip.js';
import { UsbHost } from '../../../host/hardware/emulator/parts/usb-host.js';

const [IN, OUT] = [2, 3];
const endpoint = (address: number, kind: number) => [7, 5, address, kind, 64, 0, 0];
/** Its descriptor fills a packet exactly, so an empty one must end it. */
const SERIAL = 'S'.repeat(31);
const DESCRIPTORS: Record<number, number[]> = {
  1: [18, 1, 0, 2, 0, 0, 0, 64, 0x8a, 0x2e, 0x0a, 0, 0, 1, 1, 2, 3, 1],
  2: [...endpoint(0x80 | IN, 2), ...endpoint(OUT, 2), ...endpoint(0x81, 3), ...[4, 0x24, 2, 2]],
  3: [64, 3, ...Buffer.from(SERIAL, 'utf16le')],
};
const IDENTITY = { vendor: 0x2e8a, product: 0x000a, serialNumber: SERIAL };
const unset: (...values: unknown[]) => void = () => {};

/** A device that answers at once. */
function connected(host = new UsbHost()) {
  const { clock } = new Simulator();
  const events: string[] = [];
  const usbCtrl = {
    ...{ readDelayMicroseconds: 0, writeDelayMicroseconds: 0 },
    ...{ onUSBEnabled: unset, onResetReceived: unset },
    ...{ onEndpointRead: unset, onEndpointWrite: unset },
    resetDevice() {
      events.push('reset');
      usbCtrl.onResetReceived();
    },
    sendSetupPacket(packet: Uint8Array) {
      events.push(`${clock.micros / 1000} ms ${Buffer.from(packet).toString('hex')}`);
      const answer = Uint8Array.from(packet[1] === 6 ? DESCRIPTORS[packet[3]] : []);
      usbCtrl.onEndpointWrite(0, answer);
      if (answer.length === 64) rest.schedule(2e6);
    },
    indicateBufferReady: (at: number, isOut: boolean) => void events.push(`ready ${at} ${isOut}`),
    endpointReadDone: (at: number, bytes: Uint8Array) =>
      events.push(`${bytes.length} to ${at} from ${bytes[0]}`),
  };
  const rest = clock.createAlarm(() => usbCtrl.onEndpointWrite(0, new Uint8Array()));
  host.onData = (bytes) => events.push(`data ${bytes}`);
  host.connect({ clock, mcu: { usbCtrl } } as unknown as Chip);
  const wait = (ms = 20) => (clock.tick(ms * 1e6), events.splice(0));
  return { host, usb: usbCtrl, wait };
}

function ready() {
  const made = connected();
  made.usb.onUSBEnabled();
  made.wait();
  return made;
}

const ENUMERATION = [
  'reset',
  '1 ms 0005010000000000',
  '2 ms 800600010000ff00',
  '3 ms 800603030000ff00',
  '6 ms 800600020000ff00',
  '7 ms 0009010000000000',
];

test.each([
  [undefined, [...ENUMERATION, '8 ms 2122010000000000']],
  [false, ENUMERATION],
])('enumerates a device, with DTR %s', (raisesDtr, requests) => {
  const { host, usb, wait } = connected(new UsbHost(raisesDtr));
  usb.onUSBEnabled();
  expect([wait(), host.identity]).toEqual([requests, IDENTITY]);
  expect([usb.readDelayMicroseconds, usb.writeDelayMicroseconds]).toEqual([53, 53]);
});

test('loses what is written before the port is ready', () => {
  const { host } = connected();
  host.write(Uint8Array.of(1));
  expect(host.queuedBytes).toBe(0);
});

test('sends one packet of 64 bytes each time that the device has room', () => {
  const { host, usb, wait } = ready();
  host.write(Uint8Array.from({ length: 128 }, (_, at) => at));
  host.write(Uint8Array.of(200, 201));
  usb.onEndpointRead(0);
  expect([wait(), host.queuedBytes]).toEqual([[], 130]);
  usb.onEndpointRead(OUT);
  expect([wait(), host.queuedBytes]).toEqual([['64 to 3 from 0'], 66]);
  for (let room = 0; room < 3; room++) usb.onEndpointRead(OUT);
  host.write(Uint8Array.of(7));
  host.write(Uint8Array.of(8));
  expect(wait()).toEqual(['64 to 3 from 64', '2 to 3 from 200', '1 to 3 from 7']);
});

test("takes the serial port's packets, and passes on those that hold something", () => {
  const { usb, wait } = ready();
  usb.onEndpointWrite(IN, Uint8Array.of(1, 2));
  usb.onEndpointWrite(IN, new Uint8Array());
  usb.onEndpointWrite(1, Uint8Array.of(3));
  expect(wait()).toEqual(['ready 2 false', 'data 1,2', 'ready 2 false']);
});

test('leaves a packet in the device while nothing reads', () => {
  const { host, usb, wait } = ready();
  host.setReading(false);
  usb.onEndpointWrite(IN, Uint8Array.of(1));
  host.setReading(false);
  usb.indicateBufferReady(IN, false);
  usb.indicateBufferReady(OUT, true);
  usb.indicateBufferReady(0, false);
  expect(wait()).toEqual(['ready 3 true', 'ready 0 false']);
  host.setReading(true);
  host.setReading(true);
  expect(wait()).toEqual(['ready 2 false', 'data 1']);
});

test.each<[string, (host: UsbHost) => unknown]>([
  ['is unplugged', (host) => host.setPluggedIn(false)],
  ['loses its power', (host) => host.powerOff()],
  ['is reset', (host) => connected(host)],
])('forgets a device that %s', (_, lose) => {
  const { host, usb, wait } = ready();
  host.setReading(false);
  host.write(Uint8Array.of(1));
  usb.onEndpointWrite(IN, Uint8Array.of(2));
  lose(host);
  host.setReading(true);
  usb.onEndpointWrite(IN, Uint8Array.of(3));
  expect([wait(), host.identity, host.queuedBytes]).toEqual([[], undefined, 0]);
});

test('does not take a device that is plugged in again to have room', () => {
  const { host, usb, wait } = ready();
  usb.onEndpointRead(OUT);
  host.setPluggedIn(false);
  host.setPluggedIn(true);
  wait();
  host.write(Uint8Array.of(1));
  expect([host.identity, host.queuedBytes]).toEqual([IDENTITY, 1]);
});

test('asks nothing of a device while it is unplugged', () => {
  const { host, usb, wait } = connected();
  usb.onUSBEnabled();
  wait(1);
  host.setPluggedIn(false);
  usb.onUSBEnabled();
  expect(wait()).toEqual([]);
});
