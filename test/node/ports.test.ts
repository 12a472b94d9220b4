import { realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { packRecord } from '../../host/hardware/image/record.js';
import { encodeFrame, FrameReader } from '../../host/hardware/link/framing.js';
import { PROTOCOL_VERSION, REPLIES, Verdict } from '../../host/hardware/link/messages.js';
import { connect } from '../../host/node/ports/connect.js';
import { openPort } from '../../host/node/ports/open-port.js';
import {
  type ListedPort,
  loadBinding,
  type OpenPort,
  type Ports,
} from '../../host/node/ports/ports.js';
import { dialler, LastingLink } from '../../host/node/ports/reconnect.js';
import { dataFolder } from '../../host/node/storage/data-folder.js';
import { ManualClock } from '../support/manual-clock.js';

const OURS = { path: '/fake/a', vendorId: '2E8A', productId: '000a', serialNumber: 'SNAKE01' };
const PICO = { ...OURS, path: '/fake/pico', serialNumber: 'E66038' };
const MODEM = { ...OURS, path: '/fake/modem', vendorId: '1199' };

/** Answers every request as it would a Hello, or with no protocol says nothing. */
function fakePort(protocol?: number) {
  const reader = new FrameReader();
  let deliver: (bytes: Uint8Array) => void;
  return {
    read: (buffer) =>
      new Promise((resolve) => {
        deliver = (bytes) => resolve({ bytesRead: Buffer.from(bytes).copy(buffer) });
      }),
    async write(bytes) {
      if (protocol === undefined) return;
      const payload = packRecord(REPLIES.Hello, { protocol, maxPayload: 1040 });
      for (const frame of reader.feed(bytes))
        deliver(encodeFrame({ ...frame, verdict: Verdict.Done, payload }));
    },
    set: vi.fn(() => Promise.reject(new Error('Inappropriate ioctl for device'))),
    flush: async () => {},
    close: vi.fn(async () => {}),
  } satisfies OpenPort;
}

function computer(listed: ListedPort[], port = fakePort(PROTOCOL_VERSION)) {
  return {
    platform: 'linux',
    list: async () => listed,
    open: vi.fn(async () => port),
    kindOf: () => 'device',
    groupOf: () => 'uucp',
  } satisfies Ports;
}

it('keeps events coming while a port is open, which Node 26 needs, and no longer', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const transport = await openPort(computer([OURS]), OURS.path);
  const openedAt = Date.now();
  vi.advanceTimersToNextTimer();
  expect(Date.now() - openedAt).toBe(4);
  await transport.close();
  expect(vi.getTimerCount()).toBe(0);
});

describe('finding the handheld', () => {
  it('does not blame the cable under WSL', async () => {
    const ports = { ...computer([]), isWsl: true };
    await expect(connect(undefined, {}, ports)).rejects.toThrow(/found\. Under WSL.*usbipd/);
  });

  it('opens only ours, and bears with a port that has no DTR', async () => {
    const port = fakePort(PROTOCOL_VERSION);
    const ports = computer([MODEM, PICO, OURS, { path: '/fake/bare' }], port);
    await (await connect(undefined, {}, ports)).close();
    expect(ports.open.mock.calls).toEqual([[OURS.path]]);
    expect(port.set).toHaveBeenCalledWith(expect.objectContaining({ dtr: true }));
    expect(port.close).toHaveBeenCalledOnce();
  });

  it.each([
    [[MODEM], /No handheld was found\. Plug it in/],
    [[PICO], /Pico with another firmware on "\/fake\/pico".*snake flash/],
    [[OURS, { ...OURS, path: '/fake/\x1b' }], /2 handhelds: "\/fake\/a", "\/fake\/\^\[".*--port/],
  ])('opens nothing among %j', async (listed, message) => {
    const ports = computer(listed);
    await expect(connect(undefined, {}, ports)).rejects.toThrow(message);
    expect(ports.open).not.toHaveBeenCalled();
  });

  it('needs udevadm only to search', async () => {
    const list = () => Promise.reject(Object.assign(new Error('spawn'), { code: 'ENOENT' }));
    const ports = { ...computer([]), list };
    await expect(connect(undefined, {}, ports)).rejects.toThrow(/udevadm.*--port/);
    await (await (await dialler(OURS.path, ports))()).close();
  });

  it('follows it to a new path, and leaves alone what took the old one', async () => {
    const listed = [OURS];
    const ports = computer(listed);
    const dial = await dialler(OURS.path, ports);
    listed[0] = { ...PICO, path: OURS.path };
    await expect(dial()).rejects.toThrow(/unplugged/);
    listed.push({ ...OURS, path: '/fake/b' });
    await (await dial()).close();
    expect(ports.open.mock.calls).toEqual([['/fake/b']]);
  });

  it('follows one that was away when it was named', async () => {
    const listed: ListedPort[] = [];
    const ports = computer(listed);
    const dial = await dialler(OURS.path, ports);
    listed.push(OURS);
    await (await dial()).close();
    listed.splice(0, 1, { ...PICO, path: OURS.path }, { ...OURS, path: '/fake/b' });
    await (await dial()).close();
    expect(ports.open.mock.calls).toEqual([[OURS.path], ['/fake/b']]);
  });

  it('does not wait when it would take more than plugging one in', async () => {
    const ports = computer([OURS, { ...OURS, path: '/fake/b' }]);
    await expect(LastingLink.useOrWait(undefined, vi.fn(), ports)).rejects.toThrow(/2 handhelds/);
  });

  it('follows one that was named by a symbolic link', async () => {
    const [path, alias] = ['ttyACM0', 'by-path'].map((name) =>
      join(realpathSync(dataFolder()), name),
    );
    writeFileSync(path, '');
    symlinkSync(path, alias);
    const listed = [{ ...OURS, path }];
    const ports = computer(listed);
    const dial = await dialler(alias, ports);
    listed.splice(0, 1, { ...PICO, path }, OURS);
    await (await dial()).close();
    expect(ports.open.mock.calls).toEqual([[OURS.path]]);
  });
});

describe('opening a port', () => {
  it.each([
    ['missing', /There is no port/],
    ['other', /not a serial port/],
  ] as const)('refuses a path that is %s', async (kind, message) => {
    const ports = { ...computer([]), kindOf: () => kind };
    await expect(connect(OURS.path, {}, ports)).rejects.toThrow(message);
    expect(ports.open).not.toHaveBeenCalled();
  });

  it.each([
    ['Error Resource temporarily unavailable Cannot lock port', /is busy/],
    ['Error: Device or resource busy, cannot open', /is busy/],
    ['Opening COM3: Access denied', /is busy/],
    ['Error: Permission denied, cannot open', /no permission.*usermod -aG uucp/],
    ['Opening COM3: File not found', /There is no port/],
    ['Error: Inappropriate ioctl for device setting custom baud rate', /not a serial port/],
    ['Error: Input/output error', /Input\/output error\. Unplug/],
  ])('explains "%s"', async (words, message) => {
    const ports = { ...computer([]), open: () => Promise.reject(new Error(words)) };
    await expect(connect(OURS.path, {}, ports)).rejects.toThrow(message);
  });

  it('explains a missing native binding', async () => {
    const load = () => Promise.reject(new Error('No native build was found\nat length'));
    await expect(loadBinding(load)).rejects.toThrow(/No native build was found\. Run `npm rebuild/);
  });

  it.each([
    [undefined, /another firmware/],
    [PROTOCOL_VERSION + 1, /protocol version.*Update Pocket Snake/],
    [PROTOCOL_VERSION - 1, /protocol version.*snake flash/],
  ])('closes a device that speaks protocol %s', async (protocol, message) => {
    const [port, timers] = [fakePort(protocol), new ManualClock()];
    const attempt = connect(OURS.path, { timers }, computer([], port));
    await Promise.all([expect(attempt).rejects.toThrow(message), timers.advance(60_000)]);
    expect(port.close).toHaveBeenCalled();
  });
});
