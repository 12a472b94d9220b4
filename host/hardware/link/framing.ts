// A frame on the wire: a zero, then header, payload and CRC-32 with their zeros removed by COBS,
// then a zero. Whatever garbage came before, the next zero is a fresh start.
import CRC32 from 'crc-32';
import { packRecord, sizeOfRecord, unpackRecord } from '../image/record.js';
import { FRAME_HEADER, MAX_PAYLOAD, type Message, type Verdict } from './messages.js';

const HEADER_BYTES = sizeOfRecord(FRAME_HEADER);
const CRC = { crc: 'u32' } as const;
const CRC_BYTES = sizeOfRecord(CRC);
const LONGEST_FRAME = HEADER_BYTES + MAX_PAYLOAD + CRC_BYTES;
/** The code of a block that is full, and so is not followed by a zero. */
const FULL_BLOCK = 0xff;

export interface Frame {
  message: Message;
  verdict: Verdict;
  sequence: number;
  payload: Uint8Array;
}

export function crc32(bytes: Uint8Array): number {
  return CRC32.buf(bytes) >>> 0;
}

export function encodeFrame({ payload, ...header }: Frame): Uint8Array {
  const body = packRecord(FRAME_HEADER, header, payload);
  const wire = [0, 1];
  let codeAt = 1;
  for (const byte of [...body, ...packRecord(CRC, { crc: crc32(body) })]) {
    if (byte) {
      wire.push(byte);
      wire[codeAt]++;
    }
    if (!byte || wire[codeAt] === FULL_BLOCK) codeAt = wire.push(1) - 1;
  }
  return Uint8Array.of(...wire, 0);
}

/** Holds at most one frame's worth, whatever it is fed. */
export class FrameReader {
  private readonly bytes = new Uint8Array(LONGEST_FRAME);
  private length = 0;
  private code = FULL_BLOCK;
  private leftInBlock = 0;

  *feed(wire: Uint8Array): Generator<Frame> {
    for (const byte of wire) {
      if (byte === 0) {
        const frame = this.finish();
        if (frame) yield frame;
      } else if (this.leftInBlock) {
        this.bytes[this.length++] = byte;
        this.leftInBlock--;
      } else {
        if (this.code !== FULL_BLOCK) this.bytes[this.length++] = 0;
        this.code = byte;
        this.leftInBlock = byte - 1;
      }
    }
  }

  private finish(): Frame | undefined {
    const end = this.length - CRC_BYTES;
    const isWhole = !this.leftInBlock && end >= HEADER_BYTES && this.length <= LONGEST_FRAME;
    this.length = this.leftInBlock = 0;
    this.code = FULL_BLOCK;
    if (!isWhole) return undefined;
    const body = this.bytes.slice(0, end);
    if (unpackRecord(CRC, this.bytes.subarray(end)).crc !== crc32(body)) return undefined;
    return { ...unpackRecord(FRAME_HEADER, body), payload: body.subarray(HEADER_BYTES) };
  }
}
