/** Thrown by a read beyond the last byte. */
export class CutOff extends Error {}

/** Reads the basic encodings of a WebAssembly file, front to back. */
export class Cursor {
  at = 0;

  constructor(private readonly bytes: Uint8Array) {}

  get left(): number {
    return this.bytes.length - this.at;
  }

  byte(): number {
    if (!this.left) throw new CutOff();
    return this.bytes[this.at++];
  }

  /** LEB128. A signed or 64-bit number is passed over correctly, but its value means nothing. */
  number(): number {
    for (let value = 0, weight = 1; ; weight *= 128) {
      const byte = this.byte();
      if (byte & 0x7f) value += (byte & 0x7f) * weight;
      if (byte < 0x80) return value;
    }
  }

  /** A length, and then that many bytes. */
  sized(): Uint8Array {
    const length = this.number();
    if (length > this.left) throw new CutOff();
    return this.bytes.subarray(this.at, (this.at += length));
  }

  name(): string {
    return new TextDecoder().decode(this.sized());
  }

  /** A count, and then that many items. */
  list<T>(item: () => T): T[] {
    const length = this.number();
    if (length > this.left) throw new CutOff();
    return Array.from({ length }, item);
  }
}

/** A section that is missing reads as one with no items. */
export function cursorOver(section?: Uint8Array): Cursor {
  return new Cursor(section ?? Uint8Array.of(0));
}

/** LEB128, in a form that reads the same signed or not. */
export function encode(value: number): number[] {
  return value < 0x40 ? [value] : [(value & 0x7f) | 0x80, ...encode(value >>> 7)];
}
