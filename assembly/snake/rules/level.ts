// A board as bytes (see `LevelField`): how levels arrive and how a paused game is kept.
import { Ink, LevelField, MAX_CELLS, NO_PLACE } from '../abi';
import { cellOfPlace, grid, height, placeOf, sizeFits, width } from './board';
import { putInk } from './cells';

export const MAX_LEVEL_BYTES = LevelField.Walls + MAX_CELLS / 8;

export function levelByte(level: usize, field: i32): i32 {
  return load<u8>(level + field);
}

function levelPlaces(level: usize): i32 {
  return levelByte(level, LevelField.Width) * levelByte(level, LevelField.Height);
}

export function levelLength(level: usize): i32 {
  return LevelField.Walls + ((levelPlaces(level) + 7) >> 3);
}

export function levelSizeFits(level: usize): bool {
  return sizeFits(levelByte(level, LevelField.Width), levelByte(level, LevelField.Height), 1);
}

/** The cell of the start or the food on the current board, or 0 if the level names none. */
export function levelCell(level: usize, field: LevelField): i32 {
  const place: i32 = load<u16>(level + field);
  return place < levelPlaces(level) ? cellOfPlace(place) : 0;
}

export function addLevelWalls(level: usize): void {
  const places = levelPlaces(level);
  for (let first = 0; first < places; first += 8) {
    let bits = levelByte(level, LevelField.Walls + (first >> 3));
    for (let place = first; bits && place < places; place++, bits >>= 1) {
      if (bits & 1) putInk(cellOfPlace(place), Ink.Wall);
    }
  }
}

function storePlace(at: usize, cell: i32): void {
  store<u16>(at, cell ? placeOf(cell) : NO_PLACE);
}

/** Writes the current board as a level. */
export function captureLevel(level: usize, id: i32, start: i32, food: i32): void {
  memory.fill(level, 0, MAX_LEVEL_BYTES);
  store<u8>(level + LevelField.Id, id);
  store<u8>(level + LevelField.Width, width);
  store<u8>(level + LevelField.Height, height);
  storePlace(level + LevelField.Start, start);
  storePlace(level + LevelField.Food, food);
  for (let place = 0; place < width * height; place++) {
    if (grid[cellOfPlace(place)] != Ink.Wall) continue;
    const at = level + LevelField.Walls + (place >> 3);
    store<u8>(at, i32(load<u8>(at)) | (1 << (place & 7)));
  }
}
