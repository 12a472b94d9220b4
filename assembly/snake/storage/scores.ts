// The best scores of every table, in one list, oldest first.
import { MAX_SCORES, NO_ROOM, ScoreWord, TABLE_PLACES } from '../abi';

export const SCORE_BYTES = ScoreWord.Count * 4;

export const scores: usize = memory.data(MAX_SCORES * SCORE_BYTES, 4);
export let scoreCount: i32 = 0;

export function setScoreCount(count: i32): void {
  scoreCount = count;
}

export function tableOf(mode: i32, columns: i32, rows: i32, levelId: i32): i32 {
  return mode | (columns << 8) | (rows << 16) | (levelId << 24);
}

export function scoreWord(entry: i32, word: ScoreWord): i32 {
  return load<i32>(scores + entry * SCORE_BYTES + word * 4);
}

/** 0 is the best. Of two equal scores, the older is the better. */
function placeOf(table: i32, points: i32, entry: i32): i32 {
  let place = 0;
  for (let other = 0; other < scoreCount; other++) {
    if (scoreWord(other, ScoreWord.Table) != table) continue;
    const rival = scoreWord(other, ScoreWord.Points);
    if (rival > points || (rival == points && other < entry)) place++;
  }
  return place;
}

/** The entry in that place of a table, or -1. */
export function entryInPlace(table: i32, place: i32): i32 {
  for (let entry = 0; entry < scoreCount; entry++) {
    if (scoreWord(entry, ScoreWord.Table) != table) continue;
    if (placeOf(table, scoreWord(entry, ScoreWord.Points), entry) == place) return entry;
  }
  return -1;
}

function entryOfGame(table: i32, points: i32, player: i32): i32 {
  for (let entry = 0; entry < scoreCount; entry++) {
    if (
      scoreWord(entry, ScoreWord.Table) == table &&
      scoreWord(entry, ScoreWord.Points) == points &&
      scoreWord(entry, ScoreWord.Player) >> 16 == player >> 16
    ) {
      return entry;
    }
  }
  return -1;
}

function removeEntry(entry: i32): void {
  const at = scores + entry * SCORE_BYTES;
  memory.copy(at, at + SCORE_BYTES, (--scoreCount - entry) * SCORE_BYTES);
}

/** How many of a table's entries there are from `first` on. */
function countOf(table: i32, first: i32): i32 {
  let count = 0;
  const end = scores + scoreCount * SCORE_BYTES;
  for (let at = scores + first * SCORE_BYTES; at < end; at += SCORE_BYTES) {
    if (load<i32>(at, ScoreWord.Table * 4) == table) count++;
  }
  return count;
}

/** The last place of the fullest table goes, so no table ever loses its best to another. */
function entryToDrop(table: i32, newPlace: i32): i32 {
  const own = countOf(table, 0);
  let fullest = table;
  let most = own + 1;
  for (let entry = 0; entry < scoreCount && most < TABLE_PLACES; entry++) {
    const other = scoreWord(entry, ScoreWord.Table);
    const count = countOf(other, entry);
    if (count <= most) continue;
    fullest = other;
    most = count;
  }
  if (fullest != table) return entryInPlace(fullest, most - 1);
  return newPlace < own ? entryInPlace(table, own - 1) : NO_ROOM;
}

/**
 * Returns the score's place from 1, 0 if it earns none, or `NO_ROOM`.
 * Adding the same game again only changes its initials.
 */
export function addScore(table: i32, points: i32, player: i32): i32 {
  let entry = entryOfGame(table, points, player);
  const place = placeOf(table, points, entry < 0 ? scoreCount : entry);
  if (points <= 0 || place >= TABLE_PLACES) return 0;
  if (entry < 0) {
    if (scoreCount == MAX_SCORES || countOf(table, 0) == TABLE_PLACES) {
      const dropped = entryToDrop(table, place);
      if (dropped == NO_ROOM) return NO_ROOM;
      removeEntry(dropped);
    }
    entry = scoreCount++;
  }
  const at = scores + entry * SCORE_BYTES;
  store<i32>(at, table, ScoreWord.Table * 4);
  store<i32>(at, points, ScoreWord.Points * 4);
  store<i32>(at, player, ScoreWord.Player * 4);
  return place + 1;
}
