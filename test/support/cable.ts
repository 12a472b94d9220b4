// The real client on the emulated handheld's USB port, with time that passes only in the emulator.
import type { Timers } from '../../host/common/clock.js';
import { UsbHost } from '../../host/hardware/emulator/parts/usb-host.js';
import type { Transport } from '../../host/hardware/link/channel.js';
import { Link, type LinkOptions } from '../../host/hardware/link/link.js';
import type { Rig } from './rig.js';

/** Turns the bytes that were sent into the pieces that arrive. */
export type Noise = (bytes: Uint8Array) => Uint8Array[];

export class Cable implements Transport, Timers {
  readonly name = 'the cable';
  readonly usb: UsbHost;
  noise: Noise = (bytes) => [bytes];
  /** How long the handheld runs between the host's turns. */
  sliceMs = 0.5;
  private readonly timers = new Set<{ at: number; callback(): void }>();

  constructor(
    readonly rig: Rig,
    raisesDtr = true,
  ) {
    rig.add((this.usb = new UsbHost(raisesDtr)));
  }

  listen(onData: (bytes: Uint8Array) => void) {
    this.usb.onData = (bytes) => this.noise(bytes).forEach((piece) => onData(piece));
  }

  write(bytes: Uint8Array) {
    for (const piece of this.noise(bytes)) this.usb.write(piece);
  }

  async close() {
    this.usb.onData = undefined;
  }

  after(ms: number, callback: () => void) {
    const timer = { at: this.rig.ms + ms, callback };
    this.timers.add(timer);
    return () => void this.timers.delete(timer);
  }

  open(options?: LinkOptions) {
    this.rig.runUntil(() => this.usb.identity);
    return this.until(Link.open(this, { timers: this, ...options }));
  }

  /** Runs the handheld and the host's timers until the promise settles. */
  async until<T>(promise: Promise<T>) {
    let isSettled = false;
    promise.finally(() => (isSettled = true)).catch(() => {});
    for (;;) {
      await new Promise(setImmediate);
      if (isSettled) return promise;
      this.rig.run(this.sliceMs);
      for (const timer of this.timers) {
        if (timer.at <= this.rig.ms && this.timers.delete(timer)) timer.callback();
      }
    }
  }

  wait(ms: number) {
    return this.until(new Promise<void>((resolve) => this.after(ms, resolve)));
  }
}
