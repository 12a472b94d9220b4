// A serial port as a transport, and what is said when it cannot be one. No port is real.
import * as fs from 'node:fs';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { Failure } from '../../host/common/errors.js';
import { isHandheld, listPorts } from '../../host/node/ports/find-port.js';
import { openPort } from '../../host/node/ports/open-port.js';
import { loadBinding, type Ports, THESE_PORTS } from '../../host/node/ports/ports.js';
import { failingWith, systemError } from './system-errors.js';

vi.mock('node:fs', { spy: true });
afterEach(() => void vi.resetAllMocks());

const settle = () => new Promise(setImmediate);
const portsWith = (more: Partial<Ports>): Ports => ({
  platform: 'linux',
  list: async () => [],
  open: () => Promise.reject(new Error('Permission denied')),
  kindOf: () => 'device',
  groupOf: () => undefined,
  ...more,
});

async function opened() {
  const calls: string[] = [];
  const ends = {} as Record<'read' | 'write', { resolve(text?: string): void; reject(): void }>;
  const pending = (name: 'read' | 'write') =>
    new Promise<string | void>((resolve, reject) => (ends[name] = { resolve, reject }));
  const failing = (name: string) => async () => {
    calls.push(name);
    throw new Error('It has gone.');
  };
  const port = {
    read: async (buffer: Buffer) => ({ bytesRead: buffer.write(String(await pending('read'))) }),
    write: async (bytes: Buffer) => void (calls.push(`write ${bytes[0]}`), await pending('write')),
    set: vi.fn(async () => {}),
    flush: failing('flush'),
    close: failing('close'),
  };
  const transport = await openPort(portsWith({ open: async () => port }), '/fake/a');
  transport.listen(
    (bytes) => calls.push(`got ${bytes}`),
    () => calls.push('lost'),
  );
  return { calls, ends, port, transport };
}

describe('an open port', () => {
  it('has DTR and RTS raised, and gives what it reads until it goes', async () => {
    const { calls, ends, port, transport } = await opened();
    for (const text of ['abc', 'd']) await settle().then(() => ends.read.resolve(text));
    await settle().then(() => ends.read.reject());
    await settle();
    expect([transport.name, port.set.mock.calls]).toEqual([
      '"/fake/a"',
      [[{ dtr: true, rts: true }]],
    ]);
    expect(calls).toEqual(['got abc', 'got d', 'lost', 'flush', 'close']);
  });

  it('writes one at a time, lets four wait, and is lost when a write fails', async () => {
    const { calls, ends, transport } = await opened();
    for (const byte of [1, 2, 3, 4, 5]) transport.write(Uint8Array.of(byte));
    await settle();
    expect(calls).toEqual(['write 1']);
    for (let done = 0; done < 4; done++) await (ends.write.resolve(), settle());
    transport.write(Uint8Array.of(6));
    await settle().then(() => ends.write.reject());
    await settle();
    expect(calls.join()).toBe('write 1,write 2,write 3,write 4,write 6,lost,flush,close');
  });

  it('is closed once, is not said to be lost then, and takes no more', async () => {
    const { calls, ends, transport } = await opened();
    await Promise.all([transport.close(), transport.close()]);
    transport.write(Uint8Array.of(1));
    const last = ends.read;
    last.resolve('a');
    await settle();
    expect([calls, ends.read === last]).toEqual([['flush', 'close', 'got a'], true]);
  });
});

describe('a port that will not open', () => {
  const ASK = 'Ask an administrator to let you read and write it.';

  it.each([
    [
      'linux',
      'uucp',
      'It belongs to the group uucp: run `sudo usermod -aG uucp $USER`, then log out and in again.',
    ],
    ['linux', 'root', `It belongs to the group root. ${ASK}`],
    ['darwin', 'wheel', `It belongs to the group wheel. ${ASK}`],
    ['linux', undefined, ASK],
  ] as const)('on %s, in the group %s, gets advice that fits', async (platform, group, advice) => {
    await expect(
      openPort(portsWith({ platform, groupOf: () => group }), '/fake/busy'),
    ).rejects.toEqual(new Failure(`You have no permission to use "/fake/busy". ${advice}`));
  });

  it.each([
    ['win32', 'com12', 'It was tried.'],
    ['win32', '\\\\.\\COM12', 'It was tried.'],
    ['win32', 'notes.txt', 'There is no port'],
    ['linux', 'COM12', 'There is no port'],
  ] as const)('on %s, named %s: %s', async (platform, path, words) => {
    const open = () => Promise.reject(new Failure('It was tried.'));
    await expect(
      openPort(portsWith({ platform, open, kindOf: () => 'missing' }), path),
    ).rejects.toThrow(new RegExp(`^${words}`));
  });
});

describe("this computer's ports", () => {
  it.each([
    ['linux', systemError('ENOENT'), /^Serial ports cannot be listed without `udevadm`/],
    ['linux', systemError('EIO'), /^Serial ports could not be listed: EIO: no\./],
    ['darwin', systemError('ENOENT'), /^Serial ports could not be listed/],
    ['linux', new Failure('As it is.'), /^As it is\.$/],
  ] as const)('on %s cannot be listed after %s', async (platform, error, words) => {
    await expect(
      listPorts(portsWith({ platform, list: () => Promise.reject(error) })),
    ).rejects.toThrow(words);
  });

  it("have a handheld only where a Pico's product is a serial port", () => {
    const port = { path: '', vendorId: '2e8a', serialNumber: 'SNAKE1' };
    expect(
      ['000A', '0005', undefined].map((productId) => isHandheld({ ...port, productId })),
    ).toEqual([true, false, false]);
  });

  it('need a package that may have been left out', async () => {
    await expect(loadBinding(failingWith('ERR_MODULE_NOT_FOUND'))).rejects.toThrow(
      '--include=optional',
    );
  });

  it.each([
    [() => ({ isCharacterDevice: () => true }), 'device'],
    [() => ({ isCharacterDevice: () => false }), 'other'],
    [failingWith('EACCES'), 'device'],
    [failingWith('ENOENT'), 'missing'],
  ])('are told from other paths (%#)', (stat, kind) => {
    vi.mocked(fs.statSync).mockImplementationOnce(stat as never);
    expect(THESE_PORTS.kindOf('/fake/a')).toBe(kind);
  });

  it('have the group that the system names, if it can', () => {
    vi.mocked(fs.statSync).mockReturnValueOnce({ gid: 20 } as never);
    vi.mocked(fs.readFileSync).mockReturnValueOnce('root:x:0:\ndialout:x:20:ada\n');
    expect([THESE_PORTS.groupOf('/fake/a'), THESE_PORTS.groupOf('/fake/a')]).toEqual([
      'dialout',
      undefined,
    ]);
  });
});
