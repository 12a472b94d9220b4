import CRC32 from 'crc-32';
import { type Kind, SEAL } from './layout.js';
import { packRecord, sizeOfField, sizeOfRecord } from './record.js';

export function seal(kind: Kind, contents: Uint8Array, sequence = 0): Uint8Array {
  const fields = { kind, sequence, length: contents.length, crc: 0 };
  const covered = packRecord(SEAL, fields).subarray(0, sizeOfRecord(SEAL) - sizeOfField(SEAL.crc));
  return packRecord(SEAL, { ...fields, crc: CRC32.buf(contents, CRC32.buf(covered)) }, contents);
}
