// Joins a Pico's USB serial port to a pair of streams. Whichever side is slower sets the pace.
import type { Readable, Writable } from 'node:stream';
import { UsbHost } from '../../hardware/emulator/parts/usb-host.js';
import type { Pico } from '../../hardware/emulator/pico.js';

const MOST_QUEUED_BYTES = 4096;
/** Long enough for the reply to most requests. */
const BUSY_MS = 5;

export class SerialBridge {
  private readonly usb = new UsbHost();
  private heardAt = -Infinity;

  constructor(
    private readonly pico: Pico,
    private readonly streams: { input: Readable; output: Writable },
    onInput: () => void,
  ) {
    const { usb } = this;
    const { input, output } = streams;
    pico.add(usb);
    usb.onData = (bytes): void => usb.setReading(output.write(Buffer.from(bytes)));
    output.on('drain', () => usb.setReading(true));
    input.on('data', (bytes: Uint8Array) => {
      usb.write(bytes);
      if (usb.queuedBytes > MOST_QUEUED_BYTES) input.pause();
      this.heardAt = pico.ms;
      onInput();
    });
  }

  get isReady(): boolean {
    return this.usb.identity !== undefined;
  }

  get isBusy(): boolean {
    return this.usb.queuedBytes > 0 || this.pico.ms - this.heardAt < BUSY_MS;
  }

  /** Call it after the Pico has run. */
  catchUp(): void {
    // The boot loader has no serial port.
    if (this.pico.state === 'boot drive') this.usb.powerOff();
    if (this.usb.queuedBytes <= MOST_QUEUED_BYTES) this.streams.input.resume();
  }
}
