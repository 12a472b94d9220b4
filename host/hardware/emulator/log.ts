// Reads the log straight out of an emulated Pico's RAM, which leaves its serial port to others.
import {
  Logbook,
  LOGBOOK_ADDRESS,
  LOGBOOK_SIGN,
  MEMORY_BYTES,
} from '../../../assembly/console/abi.js';
import { LogReader } from '../../console/logbook.js';
import type { Pico } from './pico.js';

/** The sign is also a constant in the game's code, where no ring's place and size follow it. */
function findLogbook(ram: Uint8Array): { words: Int32Array; ring: Uint8Array } | undefined {
  const all = new Int32Array(ram.buffer, ram.byteOffset, ram.length / 4);
  for (let at = all.indexOf(LOGBOOK_SIGN); at >= 0; at = all.indexOf(LOGBOOK_SIGN, at + 1)) {
    const words = all.subarray(at, at + Logbook.Count);
    const [address, bytes] = [words[Logbook.Log], words[Logbook.LogBytes]];
    const isRing = bytes >= 256 && !(bytes & (bytes - 1));
    if (!isRing || !(address > LOGBOOK_ADDRESS && address + bytes <= MEMORY_BYTES)) continue;
    const start = 4 * at - LOGBOOK_ADDRESS + address;
    return { words, ring: ram.subarray(start, start + bytes) };
  }
  return undefined;
}

/** Gives a function that passes on the lines logged since it was last called. */
export function emulatedLog(pico: Pico, log: (line: string) => void): () => void {
  let reader = new LogReader();
  let written = 0;
  return () => {
    const found = pico.state === 'running' ? findLogbook(pico.chip.mcu.sram) : undefined;
    const latest = found?.words[Logbook.Written] ?? 0;
    if (latest < written) reader = new LogReader();
    written = latest;
    if (!found || !reader.hasNews(found.words)) return;
    // The Pico may have been stopped in the middle of a line.
    if (found.ring[((latest - 2) >>> 0) % found.ring.length] !== 0x0a) return;
    for (const line of reader.take(found.words, found.ring)) log(line);
  };
}
