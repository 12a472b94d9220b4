// Writes what a game tells its console in words: its description and its status line.
import { EXCHANGE_BYTES, Fact, MAX_REPORT_BYTES, Port, STATUS_MARK } from './abi';
import { Fixed } from './arrays';
import { exchange, port } from './port';

const DIGIT_ZERO = 0x30;
const NUMBER_SIGN = 0x23;
const PHRASE_BYTES = 80;

/** A game's own numbers, and then its status line. */
export const reportWords = changetype<Fixed<i32>>(memory.data(MAX_REPORT_BYTES, 4));

/** A string is its text, with its length in the word before. */
const phrase = memory.data(4 + PHRASE_BYTES, 4) + 4;

let start: usize = 0;
let pen: usize = 0;
/** What does not fit before this is left out. */
let end: usize = 0;

function startWriting(at: usize, bytes: i32): void {
  start = pen = at;
  end = at + bytes;
}

export function sayUnit(unit: i32): void {
  if (pen == end) return;
  store<u16>(pen, unit);
  pen += 2;
}

export function say(text: string): void {
  const bytes = min<usize>(text.length * 2, end - pen);
  memory.copy(pen, changetype<usize>(text), bytes);
  pen += bytes;
}

function sayNumber(value: u32): void {
  if (value >= 10) sayNumber(value / 10);
  sayUnit(DIGIT_ZERO + (value % 10));
}

/** Empty text is no fact. */
export function tell(fact: i32, text: string): void {
  if (!text.length) return;
  sayUnit(fact);
  say(text);
  sayUnit(0);
}

export function tellNumber(fact: i32, value: u32): void {
  sayUnit(fact);
  sayNumber(value);
  sayUnit(0);
}

export function startDescription(identity: string, title: string): void {
  startWriting(exchange, EXCHANGE_BYTES);
  tell(Fact.Identity, identity);
  tell(Fact.Title, title);
}

export function bytesWritten(): i32 {
  return i32(pen - start);
}

/** Where memory is never collected, it makes no string: each call writes over the last one's. */
export function withNumbers(text: string, number: u32, next: u32): string {
  startWriting(phrase, PHRASE_BYTES);
  for (let index = 0; index < text.length; index++) {
    if (text.charCodeAt(index) == NUMBER_SIGN) {
      sayNumber(number);
      number = next;
    } else {
      sayUnit(text.charCodeAt(index));
    }
  }
  if (ASC_RUNTIME) return String.UTF16.decodeUnsafe(phrase, bytesWritten());
  store<i32>(phrase - 4, bytesWritten());
  return changetype<string>(phrase);
}

/** The line goes after that many of the report's words. */
export function startStatus(words: i32): void {
  startWriting(changetype<usize>(reportWords) + words * 4, MAX_REPORT_BYTES - words * 4 - 4);
}

export function finishStatus(): void {
  store<u32>(pen, (STATUS_MARK << 16) | bytesWritten());
  port[Port.ReportLength] = i32(pen + 4 - changetype<usize>(reportWords));
}
