// The snake, as a ring buffer that holds every cell it can reach exactly once.
// The snake is one arc of the ring and the free cells are the rest, so both a step
// and a uniform draw of a free cell cost the same at any length.
import { BODY_INKS, Ink, MAX_CELLS } from '../abi';
import { elementsOf } from '../../console/arrays';
import { GRID_CELLS, grid, neighbour, offsets, setInk } from './board';

const UNREACHABLE = 0xffff;

export const ring = elementsOf<u16>(new Uint16Array(MAX_CELLS));
const slotOf = elementsOf<u16>(new Uint16Array(GRID_CELLS));

export let ringSize: i32 = 0;
export let headSlot: i32 = 0;
let tailSlot: i32 = 0;
export let length: i32 = 0;
export let head: i32 = 0;
export let tail: i32 = 0;
/** The cell that the tail last left. */
export let vacated: i32 = 0;
/** The ink of the segment behind the head. Each segment further back has the next one. */
export let neckInk: Ink = Ink.Body;

/** Starts a snake of one cell, and floods the board to fill the ring. */
export function hatch(start: i32): void {
  memory.fill(changetype<usize>(slotOf), 0xff, GRID_CELLS * 2);
  ring[0] = start;
  slotOf[start] = 0;
  let found = 1;
  for (let slot = 0; slot < found; slot++) {
    const from: i32 = ring[slot];
    for (let direction = 0; direction < 4; direction++) {
      let cell = from + offsets[direction];
      if (slotOf[cell] != UNREACHABLE || grid[cell] == Ink.Wall) continue;
      if (grid[cell] == Ink.Edge) cell = neighbour(from, direction);
      if (slotOf[cell] != UNREACHABLE || grid[cell] == Ink.Wall) continue;
      slotOf[cell] = found;
      ring[found++] = cell;
    }
  }
  ringSize = found;
  headSlot = tailSlot = 0;
  head = tail = vacated = start;
  length = 1;
  neckInk = Ink.Body;
  setInk(start, Ink.Head);
}

export function canReach(cell: i32): bool {
  return slotOf[cell] != UNREACHABLE;
}

/** Segment 0 is the head. */
export function segment(index: i32): i32 {
  return ring[(headSlot + ringSize - index) % ringSize];
}

/** For a cell of the body: how many steps pass, without food, before the tail has left it. */
export function stepsUntilFree(cell: i32): i32 {
  return ((slotOf[cell] + ringSize - tailSlot) % ringSize) + 1;
}

/** From 0 to `ringSize - length - 1`, in no useful order. */
export function freeCell(index: i32): i32 {
  return ring[(headSlot + 1 + index) % ringSize];
}

/** Moves the head onto `target`, which is free or is the tail that is about to leave. */
export function advance(target: i32, grows: bool): void {
  let slot = headSlot + 1;
  if (slot == ringSize) slot = 0;
  headSlot = slot;
  const displaced = ring[slot];
  const emptied = slotOf[target];
  ring[emptied] = displaced;
  slotOf[displaced] = emptied;
  ring[slot] = target;
  slotOf[target] = slot;

  let ink = neckInk - 1;
  if (ink < Ink.Body) ink += BODY_INKS;
  neckInk = ink;
  grid[head] = ink;
  if (grows) {
    length++;
  } else {
    vacated = tail;
    grid[vacated] = Ink.Floor;
    slot = tailSlot + 1;
    if (slot == ringSize) slot = 0;
    tailSlot = slot;
    tail = ring[slot];
  }
  grid[target] = Ink.Head;
  head = target;
}

/** `advance` for setting a game up, where a call is cheaper than a second copy. */
export function grow(target: i32): void {
  advance(target, true);
}
