// A serial port as a transport, or the reason why it cannot be one.
import { Failure, messageOf, UsageError } from '../../common/errors.js';
import { quotePath, visible } from '../../common/visible.js';
import type { Transport } from '../../hardware/link/channel.js';
import type { OpenPort, Ports } from './ports.js';

const READ_BYTES = 4096;
/** Requests are repeated, so none is lost by dropping copies while a port takes nothing. */
const MOST_WAITING_WRITES = 4;
/**
 * From Node 26.4, the binding's promises are not settled until some other event comes,
 * so a timer supplies events.
 */
const NUDGE_MS = 4;

class SerialTransport implements Transport {
  readonly name: string;
  private writing = Promise.resolve();
  private waitingWrites = 0;
  private closing?: Promise<void>;
  private onClose?: () => void;
  private readonly nudging = setInterval(() => {}, NUDGE_MS).unref();

  constructor(
    path: string,
    private readonly port: OpenPort,
  ) {
    this.name = quotePath(path);
  }

  listen(onData: (bytes: Uint8Array) => void, onClose: () => void): void {
    this.onClose = onClose;
    void this.readAll(onData).then(() => this.lose());
  }

  write(bytes: Uint8Array): void {
    if (this.closing || this.waitingWrites >= MOST_WAITING_WRITES) return;
    this.waitingWrites++;
    this.writing = this.writing
      .then(() => this.port.write(Buffer.from(bytes)))
      // Reading a port that has hung up does not always fail.
      .catch(() => this.lose())
      .then(() => void this.waitingWrites--);
  }

  /** Unsent bytes are discarded, or the system would wait half a minute for a silent device. */
  close(): Promise<void> {
    return (this.closing ??= this.port
      .flush()
      .catch(() => {})
      .then(() => this.port.close())
      .catch(() => {})
      .then(() => clearInterval(this.nudging)));
  }

  private lose(): void {
    if (!this.closing) this.onClose?.();
    void this.close();
  }

  private async readAll(onData: (bytes: Uint8Array) => void): Promise<void> {
    const buffer = Buffer.alloc(READ_BYTES);
    while (!this.closing) {
      const result = await this.port.read(buffer, 0, buffer.length).catch(() => undefined);
      if (!result) return;
      onData(buffer.subarray(0, result.bytesRead));
    }
  }
}

export class NoSuchPort extends UsageError {}

function missing(path: string): Failure {
  return new NoSuchPort(
    `There is no port ${quotePath(path)}. Plug the handheld in, or leave the path out to search for it.`,
  );
}

function notSerial(path: string): Failure {
  return new UsageError(
    `${quotePath(path)} is not a serial port, so nothing was sent to it. \`snake doctor\` shows the handheld's port.`,
  );
}

function forbidden(ports: Ports, path: string): Failure {
  const group = ports.groupOf(path);
  const advice =
    ports.platform === 'linux' && group && group !== 'root'
      ? `It belongs to the group ${visible(group)}: run \`sudo usermod -aG ${visible(group)} $USER\`, then log out and in again.`
      : `${group ? `It belongs to the group ${visible(group)}. ` : ''}Ask an administrator to let you read and write it.`;
  return new Failure(`You have no permission to use ${quotePath(path)}. ${advice}`);
}

/** The binding's errors have no codes, only the system's words. */
function explain(ports: Ports, path: string, error: unknown): Failure {
  if (error instanceof Failure) return error;
  const words = messageOf(error).replaceAll(path, '');
  // "Access denied" is how Windows says that a port is in use.
  if (/cannot lock|busy|access denied/i.test(words)) {
    return new Failure(
      `The port ${quotePath(path)} is busy. Close the program that has it, such as another \`snake\` or a serial monitor, and try again.`,
    );
  }
  if (/permission denied|not permitted/i.test(words)) return forbidden(ports, path);
  if (/no such|not found/i.test(words)) return missing(path);
  if (/inappropriate ioctl/i.test(words)) return notSerial(path);
  return new Failure(
    `Cannot open ${quotePath(path)}: ${visible(messageOf(error))}. Unplug the handheld, plug it in, and try again.`,
  );
}

export async function openPort(ports: Ports, path: string): Promise<Transport> {
  // On Windows, COM3 is not a file.
  const isComPort = ports.platform === 'win32' && /^(\\\\\.\\)?COM\d+$/i.test(path);
  const kind = isComPort ? 'device' : ports.kindOf(path);
  if (kind === 'missing') throw missing(path);
  if (kind === 'other') throw notSerial(path);
  const port = await ports.open(path).catch((error: unknown) => {
    throw explain(ports, path, error);
  });
  // A pty has no such lines, and the firmware answers without them.
  await port.set({ dtr: true, rts: true }).catch(() => {});
  return new SerialTransport(path, port);
}
