import { setImmediate } from 'node:timers/promises';
import { afterEach, describe, expect, it, vi } from 'vitest';
import {
  allowedPorts,
  askForPort,
  openLink,
  PortBusy,
  whyNoSerial,
} from '../../../../host/apps/web/page/connect/web-serial.js';
import { LinkLost } from '../../../../host/hardware/link/channel.js';

vi.mock('../../../../host/hardware/link/link.js', () => ({
  Link: { open: (transport, options) => ({ transport, options }) },
}));
afterEach(() => void vi.unstubAllGlobals());

const PICO = { usbVendorId: 0x2e8a, usbProductId: 0x000a };
const refuse = (name: string, message = '') => Promise.reject(new DOMException(message, name));

/** Its streams and locks are those of the Web Serial specification. */
function aPort() {
  const calls = [];
  const port = {
    calls,
    renew() {
      port.readable = new ReadableStream({ start: (source) => void (port.source = source) });
    },
    async open(options) {
      calls.push(['open', options]);
      port.renew();
      port.writable = new WritableStream({
        write: (bytes) => void calls.push(['write', ...bytes]),
        abort: () => void calls.push(['abort']),
      });
    },
    setSignals: async (signals) => void calls.push(['signals', signals]),
    async close() {
      calls.push([port.readable?.locked || port.writable?.locked ? 'close while locked' : 'close']);
    },
  };
  return port;
}

async function listening() {
  const port = aPort();
  const { transport, options } = await openLink(port);
  const heard = [];
  transport.listen(
    (bytes) => heard.push(bytes),
    () => heard.push('ended'),
  );
  return { port, transport, options, heard };
}

describe('the list of ports', () => {
  it.each([
    [true, /^This browser has no Web Serial/],
    [false, /^A browser offers Web Serial only to a page on https/],
  ])('is missing, and the page says why (secure: %s)', async (isSecure, words) => {
    vi.stubGlobal('navigator', {});
    vi.stubGlobal('isSecureContext', isSecure);
    expect(whyNoSerial()).toMatch(words);
    await expect(askForPort()).rejects.toThrow(`${whyNoSerial()} The Build view gives a UF2`);
    expect(await allowedPorts()).toEqual([]);
  });

  it('holds only Picos that run the firmware', async () => {
    const ports = [{ ...PICO, usbVendorId: 1 }, PICO, { ...PICO, usbProductId: 3 }, {}].map(
      (info) => ({ getInfo: () => info }),
    );
    const serial = { getPorts: async () => ports, requestPort: async (wishes) => wishes };
    vi.stubGlobal('navigator', { serial });
    expect(whyNoSerial()).toBeUndefined();
    expect(await allowedPorts()).toEqual([ports[1]]);
    expect(await askForPort()).toEqual({ filters: [PICO] });
  });

  it.each([
    ['NotFoundError', 'No port was chosen.'],
    ['SecurityError', 'The browser refused this page the serial ports.'],
  ])('explains a %s', async (name, words) => {
    const fail = () => refuse(name);
    vi.stubGlobal('navigator', { serial: { getPorts: fail, requestPort: fail } });
    await expect(askForPort()).rejects.toThrow(words);
    expect(await allowedPorts()).toEqual([]);
  });
});

describe('a port', () => {
  it('is opened with DTR up, carries bytes both ways, and is unlocked before it closes', async () => {
    const { port, transport, options, heard } = await listening();
    transport.write([1, 2]);
    port.source.enqueue('one');
    port.source.enqueue('two');
    await setImmediate();
    await transport.close();
    transport.write([3]);
    await setImmediate();
    expect(port.calls).toEqual([
      ['open', { baudRate: 115_200, bufferSize: 65_536 }],
      ['signals', { dataTerminalReady: true }],
      ['write', 1, 2],
      ['abort'],
      ['close'],
    ]);
    expect([heard, options]).toEqual([['one', 'two'], { watchful: true }]);
  });

  it('is read on after an overrun, and ends when the device is lost', async () => {
    const { port, heard } = await listening();
    port.source.error(new Error('overrun'));
    port.renew();
    port.source.enqueue('after');
    await setImmediate();
    expect(heard).toEqual(['after']);
    port.source.error(new Error('lost'));
    port.readable = null;
    await setImmediate();
    expect(heard).toEqual(['after', 'ended']);
  });

  it('ends when its stream does', async () => {
    const { port, heard } = await listening();
    port.source.close();
    await setImmediate();
    expect([heard, port.readable.locked]).toEqual([['ended'], false]);
  });

  it('closes in the middle of an overrun, without reading the new stream', async () => {
    const { port, transport, heard } = await listening();
    port.source.error(new Error('overrun'));
    port.renew();
    await transport.close();
    expect([heard, port.calls.at(-1)]).toEqual([[], ['close']]);
  });

  it("is called busy, in the browser's own last words, if it will not open", async () => {
    const open = () => refuse('NetworkError', "Failed to execute 'open': Failed to open it.");
    const error = await openLink({ open }).catch((error) => error);
    expect(error).toBeInstanceOf(PortBusy);
    expect(error.message).toMatch(/^The port would not open \(Failed to open it\)\. Close any/);
  });

  it('is closed again if it is unplugged as it opens', async () => {
    const close = vi.fn(() => refuse('NetworkError'));
    const port = { open: async () => {}, setSignals: () => refuse('NetworkError'), close };
    await expect(openLink(port)).rejects.toThrow(LinkLost);
    expect(close).toHaveBeenCalledOnce();
  });
});
