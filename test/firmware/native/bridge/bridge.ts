// Turns the tests' values into words and back, by the types in the firmware's headers.
import { type Fields, packRecord, unpackRecord } from '../../../../host/hardware/image/record.js';
import { FRAME_HEADER } from '../../../../host/hardware/link/messages.js';
import { Firmware, type Word } from '../../../support/native/firmware.js';
import { ENTRIES, PROGRAM, type Prototype, STAND_INS } from './build.js';

export const GAME = { slot: 'u32', length: 'u32', crc: 'u32' } as const;
export const OWNER = { crc: 'u32', identity: 'u32', isFlashed: 'u32' } as const;
const STRUCTS: Record<string, Fields> = {
  game_t: GAME,
  owner_t: OWNER,
  frame_header_t: FRAME_HEADER,
  button_pins_t: { all: 'u32', pressedHigh: 'u32', down: 'u32' },
};

/** A pointer is a number, or bytes to point at. Text is a string. */
export class Bridge extends Firmware {
  /** The functions of the firmware's headers, and of bridge.h. */
  readonly c = Object.fromEntries(
    ENTRIES.map((entry) => [entry.name, (...values) => this.call(entry, values)]),
  );
  private readonly texts = new Map<string, number>();

  constructor(private readonly respond: (standIn: Prototype, values: never[]) => unknown) {
    super();
    this.clearRam();
  }

  clearRam() {
    this.texts.clear();
    this.powerOn(PROGRAM);
  }

  protected answer(name: string, words: bigint[]) {
    const standIn = STAND_INS.find((other) => other.name === name)!;
    const values = standIn.parameters.map(({ type }, at) => this.decode(type, [words[at]]));
    return this.encode(standIn.result, this.respond(standIn, values as never[]));
  }

  private call({ name, parameters, result }: Prototype, values: unknown[]) {
    const words = parameters.flatMap(({ type }, at) => this.encode(type, values[at]));
    return this.decode(result, this.callForWords(name, ...words));
  }

  private encode(type: string, value): Word[] {
    if (type === 'void') return [];
    if (STRUCTS[type]) {
      const bytes = packRecord(STRUCTS[type], value);
      const words = new BigInt64Array(Math.ceil(bytes.length / 8));
      new Uint8Array(words.buffer).set(bytes);
      return [...words];
    }
    if (typeof value === 'string') {
      if (!this.texts.has(value)) this.texts.set(value, this.copy(Buffer.from(`${value}\0`)));
      value = this.texts.get(value);
    }
    return [value instanceof Uint8Array ? this.copy(value) : (value ?? 0)];
  }

  private decode(type: string, words: bigint[]) {
    if (type === 'void') return undefined;
    if (STRUCTS[type])
      return unpackRecord(STRUCTS[type], new Uint8Array(BigInt64Array.from(words).buffer));
    const [word] = words;
    // The bits above a narrow result may be anything.
    if (type === 'bool') return Boolean(word & 0xffn);
    if (type === 'int') return Number(BigInt.asIntN(32, word));
    if (!type.endsWith('*')) return Number(BigInt.asUintN(Number(/8|16/.exec(type) ?? 32), word));
    if (!word) return null;
    return type === 'const char *' ? this.text(Number(word)) : Number(word);
  }
}
