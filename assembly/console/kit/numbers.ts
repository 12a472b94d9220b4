// A game's save: a mark made from its identity, and then a hash of each number's name and its value.
import { Change, Port } from '../abi';
import { Fixed } from '../arrays';
import { announce, exchange, port } from '../port';
import { scramble } from '../random';

const MOST_NUMBERS = 64;
const MOST_WORDS = 1 + 2 * MOST_NUMBERS;

const words = changetype<Fixed<i32>>(memory.data(MOST_WORDS * 4, 4));
let wordCount: i32 = 1;
let hasChanged: bool = false;

function hashOf(name: string): i32 {
  let hash: u32 = 0x811c9dc5;
  for (let index = 0; index < name.length; index++) {
    hash = (hash ^ name.charCodeAt(index)) * 0x01000193;
  }
  return scramble(hash);
}

/** Where its hash is, or would go. */
function placeOf(hash: i32): i32 {
  let at = 1;
  while (at < wordCount && words[at] != hash) at += 2;
  return at;
}

export function numberNamed(name: string, otherwise: i32): i32 {
  const at = placeOf(hashOf(name));
  return at < wordCount ? words[at + 1] : otherwise;
}

export function setNumber(name: string, value: i32): void {
  const hash = hashOf(name);
  const at = placeOf(hash);
  if (at < wordCount && words[at + 1] == value) return;
  assert(at < MOST_WORDS, 'A game can save 64 numbers: saved.clear() forgets the old ones');
  words[at] = hash;
  words[at + 1] = value;
  wordCount = max(wordCount, at + 2);
  hasChanged = true;
}

export function forgetNumbers(): void {
  if (wordCount > 1) hasChanged = true;
  wordCount = 1;
}

/** Takes the save in the exchange buffer, if the game with that identity wrote it. */
export function loadNumbers(identity: string, bytes: u32): bool {
  if ((bytes & 7) != 4 || bytes > u32(MOST_WORDS * 4)) return false;
  if (load<i32>(exchange) != hashOf(identity)) return false;
  memory.copy(changetype<usize>(words), exchange, bytes);
  wordCount = bytes >> 2;
  return true;
}

export function saveChanges(identity: string): void {
  if (!hasChanged) return;
  hasChanged = false;
  words[0] = hashOf(identity);
  memory.copy(exchange, changetype<usize>(words), wordCount * 4);
  port[Port.SaveLength] = wordCount * 4;
  announce(Change.Save);
}
