// A handheld's port, by Web Serial.
import { Failure, messageOf } from '../../../../common/errors.js';
import { visible } from '../../../../common/visible.js';
import { LinkLost, type Transport } from '../../../../hardware/link/channel.js';
import { Link } from '../../../../hardware/link/link.js';
import { USB_PRODUCT, USB_VENDOR } from '../../../../hardware/link/messages.js';

/** USB ignores it, but 1200 would restart some boards. */
const BAUD_RATE = 115_200;
/** The usual 255 bytes would hold less than one picture. */
const BUFFER_BYTES = 64 * 1024;

/** Another program or tab has it, or it has only just appeared. */
export class PortBusy extends Failure {}

export function whyNoSerial(): string | undefined {
  if (navigator.serial) return undefined;
  return isSecureContext
    ? 'This browser has no Web Serial, so it cannot talk to a handheld. Chrome and Edge on a computer or a Chromebook can.'
    : 'A browser offers Web Serial only to a page on https or on this computer, so this one cannot talk to a handheld.';
}

/** Only just after a click. */
export async function askForPort(): Promise<SerialPort> {
  const lack = whyNoSerial();
  if (lack) throw new Failure(`${lack} The Build view gives a UF2 with your game in it.`);
  try {
    return await navigator.serial.requestPort({
      filters: [{ usbVendorId: USB_VENDOR, usbProductId: USB_PRODUCT }],
    });
  } catch (error) {
    throw new Failure(
      (error as Error).name === 'NotFoundError'
        ? 'No port was chosen. If none was listed, use a cable that carries data, and give the Pico a UF2 first.'
        : 'The browser refused this page the serial ports. Allow them in the site’s settings, or ask whoever manages this computer.',
    );
  }
}

/** Those that are plugged in, and that the user has allowed before. */
export async function allowedPorts(): Promise<SerialPort[]> {
  const ports = (await navigator.serial?.getPorts().catch(() => [])) ?? [];
  return ports.filter((port) => {
    const { usbVendorId, usbProductId } = port.getInfo();
    return usbVendorId === USB_VENDOR && usbProductId === USB_PRODUCT;
  });
}

function transportOn(port: SerialPort): Transport {
  const writer = port.writable!.getWriter();
  let reader: ReadableStreamDefaultReader<Uint8Array> | undefined;
  let reading: Promise<void> | undefined;
  let isClosing = false;

  async function read(onData: (bytes: Uint8Array) => void): Promise<void> {
    // After an error that is not fatal, such as an overrun, the port has a new stream.
    for (let hasEnded = false; port.readable && !isClosing && !hasEnded; reader.releaseLock()) {
      reader = port.readable.getReader();
      try {
        for (let next = await reader.read(); !next.done; next = await reader.read())
          onData(next.value);
        hasEnded = true;
      } catch {
        // The link repeats what was lost.
      }
    }
  }

  return {
    name: 'that port',
    listen(onData, onClose) {
      reading = read(onData).then(() => (isClosing ? undefined : onClose()));
    },
    write: (bytes) => void writer.write(bytes).catch(() => {}),
    // A port closes only once both of its streams are unlocked.
    async close() {
      isClosing = true;
      await Promise.allSettled([reader?.cancel(), writer.abort(), reading]);
      writer.releaseLock();
      await port.close().catch(() => {});
    },
  };
}

export async function openLink(port: SerialPort): Promise<Link> {
  try {
    await port.open({ baudRate: BAUD_RATE, bufferSize: BUFFER_BYTES });
  } catch (error) {
    throw new PortBusy(
      `The port would not open (${visible(messageOf(error)).replace(/^.*: |\.$/g, '')}). Close any other tab or program that has it. On Linux, your user must be in the group dialout.`,
    );
  }
  // The firmware speaks only while this is up. Most systems raise it by themselves.
  await port.setSignals({ dataTerminalReady: true }).catch(() => {});
  if (port.writable) return Link.open(transportOn(port), { watchful: true });
  await port.close().catch(() => {});
  throw new LinkLost('The handheld was unplugged. Plug it in and try again.');
}
