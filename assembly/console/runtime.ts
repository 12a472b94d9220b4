// What a user's code has that the stock game does without: a log, failures that say why, fractions
// and garbage collection. The compiler's own library is pointed at these: see host/console/compiler/.
import { Logbook, LOGBOOK_ADDRESS, LOGBOOK_SIGN, MEMORY_BYTES } from './abi';
import { Fixed } from './arrays';
import { randomWord } from './random';

const LOG_BYTES = 4096;
/** What the allocator keeps for itself, at the start of the heap. */
const ALLOCATOR_BYTES = 1600;

const logbook = changetype<Fixed<i32>>(LOGBOOK_ADDRESS);

function append(text: string): void {
  const ring = memory.data(LOG_BYTES, 2);
  logbook[Logbook.Mark] = LOGBOOK_SIGN;
  logbook[Logbook.Log] = i32(ring);
  logbook[Logbook.LogBytes] = LOG_BYTES;
  for (let done = 0; done < text.length * 2;) {
    const at = logbook[Logbook.Written] & (LOG_BYTES - 1);
    const bytes = min(text.length * 2 - done, LOG_BYTES - at);
    memory.copy(ring + at, changetype<usize>(text) + done, bytes);
    logbook[Logbook.Written] += bytes;
    done += bytes;
  }
}

/** `console.log`. It never waits: a reader that falls behind loses the oldest lines. */
export function log(line: string): void {
  append(line);
  append('\n');
}

/** A failed `assert`, a `throw`, and every check in the library end here. The trap follows. */
export function abort(message: string | null, _file: string | null, line: u32, _column: u32): void {
  const text = message ? message : 'An assertion failed';
  logbook[Logbook.Mark] = LOGBOOK_SIGN;
  logbook[Logbook.Failure] = changetype<i32>(text);
  logbook[Logbook.FailureBytes] = text.length * 2;
  // Nothing reads this. It stops the optimiser from merging two failures, which would lose one's place.
  store<u32>(0, line);
  unreachable();
}

/** `Math.random` draws from the game's own seeded numbers, so recordings and saves hold for it. */
export function randomFraction(): f64 {
  return f64(randomWord()) / 4294967296;
}

/** Where a `number` is used as a whole one, such as an array's index. */
export function whole(value: f64): i32 {
  const result = i32(value);
  assert(f64(result) == value, 'A whole number is needed here: round it, as with Math.floor');
  return result;
}

/** Where a `number` is given for a `Rounded`. */
export function rounded(value: f64): i32 {
  return i32(floor(value));
}

let collectAt: usize = 0;

/** Only between calls, when no local variable holds an object. It waits for a quarter of the room to go. */
export function collectGarbage(): void {
  if (__heapUsed() < collectAt) return;
  __collect();
  const left = MEMORY_BYTES - ALLOCATOR_BYTES - __heap_base - __heapUsed();
  logbook[Logbook.Mark] = LOGBOOK_SIGN;
  logbook[Logbook.HeapLeft] = i32(left);
  collectAt = __heapUsed() + left / 4;
}
