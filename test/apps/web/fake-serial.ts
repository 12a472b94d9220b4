// A stand-in for `navigator.serial` that leads to the emulated firmware's USB port. The page's time
// passes only with the emulator's, so no test depends on how fast either runs.
import type { Page } from 'playwright-core';
import { UsbHost } from '../../../host/hardware/emulator/parts/usb-host.js';
import type { Rig } from '../../support/rig.js';

const TURN_MS = 10;
const PATIENCE_MS = 8000;

export interface Circumstances {
  /** What the user, or the browser's policy, does at the list of ports. */
  picker: 'chooses' | 'cancels' | 'forbids';
  isBusy: boolean;
  /** The next read fails with an error that is not fatal. */
  overruns: boolean;
}

interface StandIn extends Circumstances {
  isOpen: boolean;
  turn(received: number[], isPluggedIn: boolean, ms: number): Promise<number[][]>;
}

declare const standIn: StandIn;

/** It runs in the page. Its errors and locks are those of the Web Serial specification. */
export const installSerial = () => {
  const refuse = (name: string, message: string) => Promise.reject(new DOMException(message, name));
  const sent: number[][] = [];
  let reading: ReadableStreamDefaultController | undefined;
  let hasDtr = false;
  let port: ReturnType<typeof plugIn> | undefined;

  const plugIn = () => ({
    readable: null as ReadableStream | null,
    writable: null as WritableStream | null,
    getInfo: () => ({ usbVendorId: 0x2e8a, usbProductId: 0x000a }),
    listen() {
      this.readable = new ReadableStream({
        start: (controller) => void (reading = controller),
        cancel: () => void (reading = undefined),
      });
    },
    async open() {
      if (this.writable) return refuse('InvalidStateError', 'The port is already open.');
      if (state.isBusy || this !== port)
        return refuse('NetworkError', 'Failed to open serial port.');
      this.listen();
      this.writable = new WritableStream({ write: (bytes) => void sent.push([...bytes]) });
      state.isOpen = true;
    },
    setSignals: async ({ dataTerminalReady = false }) => void (hasDtr = dataTerminalReady),
    async close() {
      if (this.readable?.locked || this.writable?.locked)
        throw new TypeError('A stream is locked.');
      this.readable = this.writable = null;
      if (this === port) state.isOpen = hasDtr = false;
    },
  });

  const state: StandIn = {
    picker: 'chooses',
    isBusy: false,
    overruns: false,
    isOpen: false,
    async turn(received, isPluggedIn, ms) {
      if (port && !isPluggedIn) {
        port.readable = port.writable = null;
        reading?.error(new DOMException('The device has been lost.', 'NetworkError'));
        port = reading = undefined;
        state.isOpen = false;
      } else if (reading && state.overruns) {
        state.overruns = false;
        reading.error(new DOMException('A buffer overran.', 'BufferOverrunError'));
        port!.listen();
      } else if (received.length && hasDtr) reading?.enqueue(Uint8Array.from(received));
      if (isPluggedIn) port ??= plugIn();
      // `page.clock.runFor` would add a script to the page at every call.
      await Object(globalThis).__pwClock.controller.runFor(ms);
      return sent.splice(0);
    },
  };
  const serial = {
    getPorts: async () => (port && sessionStorage.isAllowed ? [port] : []),
    async requestPort() {
      if (state.picker === 'forbids' || !navigator.userActivation.isActive)
        return refuse('SecurityError', 'Access to the feature "serial" is disallowed.');
      if (state.picker === 'cancels' || !port) return refuse('NotFoundError', 'No port selected.');
      sessionStorage.isAllowed = 'true';
      return port;
    },
  };
  Object.defineProperty(navigator, 'serial', { value: serial });
  Object.assign(globalThis, { standIn: state });
};

export class SerialCable {
  /** How many bytes the page has sent. */
  sent = 0;
  /** As a device that runs another firmware would be. */
  isDeaf = false;
  private readonly usb = new UsbHost();
  private readonly received: number[] = [];

  /** The page must have been prepared with `installSerial`. */
  constructor(
    private readonly page: Page,
    readonly rig: Rig,
  ) {
    rig.add(this.usb);
    this.usb.onData = (bytes) => this.received.push(...bytes);
  }

  arrange(circumstances: Partial<Circumstances>) {
    return this.page.evaluate((given) => void Object.assign(standIn, given), circumstances);
  }

  isOpen() {
    return this.page.evaluate(() => standIn.isOpen);
  }

  /** Only the data wires. */
  setPluggedIn(isPluggedIn: boolean) {
    this.usb.setPluggedIn(isPluggedIn);
  }

  async until(isDone: () => unknown, what = String(isDone)) {
    for (const start = this.rig.ms; !(await isDone()); await this.turn()) {
      if (this.rig.ms - start < PATIENCE_MS) continue;
      throw new Error(`Never came: ${what}\n${await this.page.innerText('main')}`);
    }
  }

  untilText(id: string, text: string | RegExp) {
    return this.until(() => this.page.locator(`#${id}`, { hasText: text }).count(), `${text}`);
  }

  wait(ms: number) {
    const end = this.rig.ms + ms;
    return this.until(() => this.rig.ms >= end);
  }

  private async turn() {
    const { rig, usb } = this;
    rig.run(TURN_MS);
    const isPluggedIn = rig.state === 'running' && !!usb.identity;
    const writes = await this.page.evaluate((given) => standIn.turn(...given), [
      this.received.splice(0),
      isPluggedIn,
      TURN_MS,
    ] as const);
    for (const bytes of writes) {
      this.sent += bytes.length;
      if (!this.isDeaf) usb.write(Uint8Array.from(bytes));
    }
  }
}
