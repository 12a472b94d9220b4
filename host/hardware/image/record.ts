// Little-endian records that the firmware shares. Its C structs are generated from these.

export const FIELD_BYTES = { u8: 1, u16: 2, u32: 4, bytes: 1, text: 1 } as const;

/** `bytes` and `text` have a fixed length; text is UTF-8, padded with zeros. */
export type Field = 'u8' | 'u16' | 'u32' | readonly ['bytes' | 'text', number];
export type Fields = Readonly<Record<string, Field>>;

type ValueOf<F> = F extends readonly ['text', number]
  ? string
  : F extends string
    ? number
    : ArrayLike<number>;
export type Values<R extends Fields> = { -readonly [Name in keyof R]: ValueOf<R[Name]> };

export function sizeOfField(field: Field): number {
  return typeof field === 'string' ? FIELD_BYTES[field] : field[1];
}

export function sizeOfRecord(fields: Fields): number {
  return Object.values(fields).reduce((sum, field) => sum + sizeOfField(field), 0);
}

/** The record, followed by `tail`. */
export function packRecord<R extends Fields>(
  fields: R,
  values: Values<R>,
  tail: Uint8Array = new Uint8Array(),
): Uint8Array {
  const bytes = new Uint8Array(sizeOfRecord(fields) + tail.length);
  let at = 0;
  for (const [name, field] of Object.entries(fields)) {
    const slot = bytes.subarray(at, (at += sizeOfField(field)));
    const value = values[name];
    if (typeof value === 'number')
      slot.forEach((_, index) => (slot[index] = value >>> (8 * index)));
    else if (typeof value === 'string') new TextEncoder().encodeInto(value, slot);
    else slot.set(value);
  }
  bytes.set(tail, at);
  return bytes;
}

/** A field beyond the end of `bytes` reads as 0, or as empty. */
export function unpackRecord<R extends Fields>(fields: R, bytes: Uint8Array): Values<R> {
  let at = 0;
  const entries = Object.entries(fields).map(([name, field]) => {
    const slot = bytes.subarray(at, (at += sizeOfField(field)));
    if (typeof field === 'string')
      return [name, slot.reduceRight((sum, byte) => sum * 256 + byte, 0)];
    return [name, field[0] === 'bytes' ? slot : new TextDecoder().decode(slot).split('\0')[0]];
  });
  return Object.fromEntries(entries) as Values<R>;
}
