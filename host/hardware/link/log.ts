// A handheld's log, read out of its game's memory. The game never waits for it.
import { Logbook, LOGBOOK_ADDRESS, MEMORY_BYTES } from '../../../assembly/console/abi.js';
import { LogReader } from '../../console/logbook.js';
import { LinkLost } from './channel.js';
import { type Link, Refused } from './link.js';

/** A game that has failed can be read for a second, so its last lines are not missed. */
const POLL_MS = 100;
/** So small that the handheld never spends long on one reply. */
const PART_BYTES = 256;

async function readLogbook(link: Link): Promise<Int32Array> {
  const { tail } = await link.ask('Read', { address: LOGBOOK_ADDRESS, length: 4 * Logbook.Count });
  const words = new Int32Array(Logbook.Count);
  new Uint8Array(words.buffer).set(tail.subarray(0, words.byteLength));
  return words;
}

/** Only the last `unread` bytes before the place of writing are filled in. */
async function readRing(link: Link, words: Int32Array, unread: number): Promise<Uint8Array> {
  const ring = new Uint8Array(Math.min(words[Logbook.LogBytes], MEMORY_BYTES));
  for (let left = Math.min(unread, ring.length); left;) {
    const at = ((words[Logbook.Written] - left) >>> 0) % ring.length;
    const length = Math.min(left, ring.length - at, PART_BYTES);
    const { tail } = await link.ask('Read', { address: words[Logbook.Log] + at, length });
    ring.set(tail.subarray(0, length), at);
    left -= length;
  }
  return ring;
}

/** Changes when the game starts again. The first firmware tells only one game from another. */
async function currentRun(link: Link): Promise<string> {
  const { starts, gameCrc } = await link.info();
  return starts ? `start ${starts}` : `game ${gameCrc}`;
}

/**
 * Gives each line that the handheld's game logs, safe to show, beginning with those that it still
 * holds. It works in any role, until the link ends or the function that it returns is called.
 */
export function followLog(link: Link, onLine: (line: string) => void): () => void {
  let reader = new LogReader();
  let run: string | undefined;
  let written = 0;
  let isStopped = false;
  let cancel = (): void => {};

  async function takeLines(): Promise<string[]> {
    const before = await currentRun(link);
    const words = await readLogbook(link);
    if (before !== run || words[Logbook.Written] - written < 0) reader = new LogReader();
    [run, written] = [before, words[Logbook.Written]];
    if (!reader.hasNews(words)) return [];
    const ring = await readRing(link, words, reader.unread(words));
    const overtaken = (await readLogbook(link))[Logbook.Written] - written;
    const isSameRun = overtaken >= 0 && (await currentRun(link)) === run;
    return isSameRun ? reader.take(words, ring, overtaken) : [];
  }

  async function poll(): Promise<void> {
    try {
      for (const line of await takeLines()) if (!isStopped) onLine(line);
    } catch (error) {
      if (error instanceof LinkLost) return;
      // There is nothing to read while no game is loaded.
      if (!(error instanceof Refused)) throw error;
    }
    if (!isStopped) cancel = link.channel.timers.after(POLL_MS, () => void poll());
  }

  function stop(): void {
    isStopped = true;
    cancel();
  }

  void link.ended.then(stop);
  void poll();
  return stop;
}
