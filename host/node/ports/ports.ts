// What the link needs from the computer, handed in so that it can be tried without a port.
import { readFileSync, statSync } from 'node:fs';
import type { SerialPort } from 'serialport';
import { codeOf, Failure, messageOf } from '../../common/errors.js';
import { visible } from '../../common/visible.js';
import { IS_WSL } from '../system/programs.js';

/** USB ignores it, but a Pico with another firmware takes 1200 as an order to restart. */
const BAUD_RATE = 115200;

/** The ids are in hexadecimal. */
export interface ListedPort {
  path: string;
  vendorId?: string;
  productId?: string;
  serialNumber?: string;
}

export interface OpenPort {
  /** Waits for at least one byte, and rejects once the port has gone. */
  read(buffer: Buffer, offset: number, length: number): Promise<{ bytesRead: number }>;
  write(buffer: Buffer): Promise<void>;
  set(lines: { dtr: boolean; rts: boolean }): Promise<void>;
  /** Discards what is waiting, in both directions. */
  flush(): Promise<void>;
  close(): Promise<void>;
}

export interface Ports {
  platform: NodeJS.Platform;
  isWsl?: boolean;
  list(): Promise<ListedPort[]>;
  open(path: string): Promise<OpenPort>;
  kindOf(path: string): 'device' | 'missing' | 'other';
  groupOf(path: string): string | undefined;
}

/** Loaded late, so that playing on the desktop needs no native code. */
export async function loadBinding(
  load = (): Promise<{ SerialPort: typeof SerialPort }> => import('serialport'),
): Promise<typeof SerialPort.binding> {
  try {
    return (await load()).SerialPort.binding;
  } catch (error) {
    if (codeOf(error) === 'ERR_MODULE_NOT_FOUND') {
      throw new Failure(
        'Talking to a handheld needs the optional package serialport, which is not installed. Install Pocket Snake again with `--include=optional`.',
      );
    }
    const [cause] = messageOf(error).trim().split('\n');
    throw new Failure(
      `The serialport package could not load its native part: ${visible(cause)}. Run \`npm rebuild @serialport/bindings-cpp\` where Pocket Snake is installed, which needs a C++ compiler.`,
    );
  }
}

function kindOf(path: string): ReturnType<Ports['kindOf']> {
  try {
    return statSync(path).isCharacterDevice() ? 'device' : 'other';
  } catch (error) {
    // Opening it will say whose permission is lacking.
    return codeOf(error) === 'EACCES' ? 'device' : 'missing';
  }
}

function groupOf(path: string): string | undefined {
  try {
    const gid = String(statSync(path).gid);
    const groups = readFileSync('/etc/group', 'utf8').split('\n');
    return groups.map((line) => line.split(':')).find(([, , id]) => id === gid)?.[0];
  } catch {
    return undefined;
  }
}

export const THESE_PORTS: Ports = {
  platform: process.platform,
  isWsl: IS_WSL,
  list: async () => (await loadBinding()).list(),
  open: async (path) => (await loadBinding()).open({ path, baudRate: BAUD_RATE }),
  kindOf,
  groupOf,
};
