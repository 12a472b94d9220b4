// Calls the firmware's C in another process, and answers its calls to the stand-ins.
import { execFileSync, spawn } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, readSync, rmSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Fields, packRecord, unpackRecord } from '../../../../host/hardware/image/record.js';
import { FRAME_HEADER } from '../../../../host/hardware/link/messages.js';
import { buildBridge, ENTRIES, type Prototype, STAND_INS } from './build.js';

/** As in bridge.c. */
enum Kind {
  Call,
  Return,
  Read,
  Write,
  PowerOn,
}
const MESSAGE_BYTES = 104;
const valueAt = (message: Buffer, index: number) => message.subarray(8 + 16 * index);

export const GAME = { slot: 'u32', length: 'u32', crc: 'u32' } as const;
export const OWNER = { crc: 'u32', identity: 'u32', isFlashed: 'u32' } as const;
const STRUCTS: Record<string, Fields> = {
  game_t: GAME,
  owner_t: OWNER,
  frame_header_t: FRAME_HEADER,
  button_pins_t: { all: 'u32', pressedHigh: 'u32', down: 'u32' },
};

/** The pipes to the program, which ends when they close. One serves every test of this process. */
let pipes: { to: number; from: number } | undefined;

// At import, so that a build that fails is not tried again by every test.
const program = buildBridge();

function connect() {
  const folder = mkdtempSync(join(tmpdir(), 'snake-bridge-'));
  const paths = ['to', 'from'].map((name) => join(folder, name));
  execFileSync('mkfifo', paths);
  const env = { ...process.env, ASAN_OPTIONS: 'detect_leaks=0' };
  // Named pipes, since Node's own cannot be read synchronously.
  spawn('sh', ['-c', 'exec "$0" <"$1" >"$2"', program, ...paths], {
    env,
    stdio: ['ignore', 'ignore', 'inherit'],
  }).unref();
  const opened = { to: openSync(paths[0], 'w'), from: openSync(paths[1], 'r') };
  rmSync(folder, { recursive: true });
  return opened;
}

function crashed(): never {
  Object.values(pipes!).forEach((pipe) => closeSync(pipe));
  pipes = undefined;
  throw new Error('The firmware crashed, or never returned.');
}

function transmit(bytes: Uint8Array) {
  try {
    for (let at = 0; at < bytes.length;) at += writeSync(pipes!.to, bytes, at);
  } catch {
    crashed();
  }
}

function receive(length: number) {
  const bytes = Buffer.alloc(length);
  for (let at = 0; at < length;)
    at += readSync(pipes!.from, bytes, at, length - at, null) || crashed();
  return bytes;
}

/** Only the latest one works. A pointer is a number, or bytes to point at. Text is a string. */
export class Bridge {
  /** The functions of the firmware's headers, and of bridge.h. */
  readonly c = Object.fromEntries(
    ENTRIES.map((entry, number) => [entry.name, (...values) => this.call(number, values)]),
  );
  private readonly texts = new Map<string, number>();

  constructor(private readonly answer: (standIn: Prototype, values: never[]) => unknown) {
    pipes ??= connect();
    this.clearRam();
  }

  clearRam() {
    this.texts.clear();
    this.send(Kind.PowerOn, 0);
  }

  read(address: number, length: number) {
    this.send(Kind.Read, length, [['void *', address]]);
    return receive(length);
  }

  write(address: number, bytes: Uint8Array) {
    this.send(Kind.Write, bytes.length, [['void *', address]]);
    transmit(bytes);
  }

  /** Returns the address of a copy. */
  place(bytes: Uint8Array): number {
    const address = this.c.ram_take(bytes.length);
    this.write(address, bytes);
    return address;
  }

  text(address: number) {
    return String(this.read(address, this.c.text_length(address)));
  }

  private call(number: number, values: unknown[]) {
    const { parameters, result } = ENTRIES[number];
    const typed = parameters.map(({ type }, at) => [type, values[at]]);
    for (this.send(Kind.Call, number, typed); ;) {
      const message = receive(MESSAGE_BYTES);
      if (message[0] === Kind.Return) return this.decode(result, valueAt(message, 0));
      const standIn = STAND_INS[message.readUInt32LE(4)];
      const given = standIn.parameters.map(({ type }, at) =>
        this.decode(type, valueAt(message, at)),
      );
      this.send(Kind.Return, 0, [[standIn.result, this.answer(standIn, given as never[])]]);
    }
  }

  private send(kind: Kind, number: number, values: unknown[][] = []) {
    const message = Buffer.alloc(MESSAGE_BYTES);
    message.writeUInt32LE(kind);
    message.writeUInt32LE(number, 4);
    values.forEach(([type, value], at) => this.encode(type, value, valueAt(message, at)));
    transmit(message);
  }

  private encode(type, value, into: Buffer) {
    if (type === 'void') return;
    if (STRUCTS[type]) return into.set(packRecord(STRUCTS[type], value));
    if (typeof value === 'string') {
      if (!this.texts.has(value)) this.texts.set(value, this.place(Buffer.from(`${value}\0`)));
      value = this.texts.get(value);
    }
    into.writeBigInt64LE(BigInt(value instanceof Uint8Array ? this.place(value) : (value ?? 0)));
  }

  private decode(type: string, bytes: Buffer) {
    if (type === 'void') return undefined;
    if (STRUCTS[type]) return unpackRecord(STRUCTS[type], bytes);
    if (type === 'bool') return !!bytes[0];
    if (type === 'int') return bytes.readInt32LE();
    if (!type.endsWith('*')) return bytes.readUInt32LE();
    const address = Number(bytes.readBigUInt64LE());
    if (!address) return null;
    return type === 'const char *' ? this.text(address) : address;
  }
}
