// The snake, as a ring buffer that holds every cell it can reach exactly once.
// The snake is one arc of the ring and the free cells are the rest, so both a step
// and a uniform draw of a free cell cost the same at any length.
import { elementsOf } from '../../console/arrays';
import { BODY_INKS, Ink, MAX_CELLS } from '../abi';
import { grid, GRID_CELLS, neighbour, noteChange, offsets } from './board';
import { Game } from './state';
import { Touch, touchOf } from './things';

const UNREACHABLE = 0xffff;

const ringArray = new Uint16Array(MAX_CELLS);
const slotArray = new Uint16Array(GRID_CELLS);
export const ring = elementsOf<u16>(ringArray);
const slotOf = elementsOf<u16>(slotArray);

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

/** The ring may lack cells, or hold walls. It is filled again only when that matters. */
let haveWallsMoved: bool = false;

export function forgetSnake(): void {
  length = ringSize = 0;
  haveWallsMoved = false;
}

export function noteWallsMoved(): void {
  if (length) haveWallsMoved = Game.isEventful = true;
}

/** Moves the snake to the start of the ring, and floods the board from it to fill the rest. */
function fillRing(): void {
  for (let slot = 0; slot < length; slot++) slotOf[slot] = segment(length - 1 - slot);
  memory.copy(changetype<usize>(ring), changetype<usize>(slotOf), length * 2);
  memory.fill(changetype<usize>(slotOf), 0xff, GRID_CELLS * 2);
  for (let slot = 0; slot < length; slot++) slotOf[ring[slot]] = slot;
  let found = length;
  for (let slot = 0; slot < found; slot++) {
    const from: i32 = ring[slot];
    for (let direction = 0; direction < 4; direction++) {
      let cell = from + offsets[direction];
      if (slotOf[cell] != UNREACHABLE) continue;
      if (touchOf[grid[cell]] == Touch.Crossed) cell = neighbour(from, direction);
      if (slotOf[cell] != UNREACHABLE || touchOf[grid[cell]] == Touch.Solid) continue;
      slotOf[cell] = found;
      ring[found++] = cell;
    }
  }
  ringSize = found;
  tailSlot = 0;
  headSlot = length - 1;
  haveWallsMoved = false;
}

/** Starts a snake of one cell. */
export function hatch(start: i32): void {
  ring[0] = head = tail = vacated = start;
  ringSize = length = 1;
  headSlot = 0;
  neckInk = Ink.Body;
  grid[start] = Ink.Head;
  fillRing();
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

export function freeCellCount(): i32 {
  if (haveWallsMoved) fillRing();
  return ringSize - length;
}

/** From 0 to `freeCellCount() - 1`, in no useful order. */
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

function admit(cell: i32): void {
  if (!canReach(cell)) fillRing();
  if (canReach(cell)) return;
  // It has jumped a wall, and the ring will take in that side when it is next filled.
  slotOf[cell] = ringSize;
  ring[ringSize++] = cell;
  noteWallsMoved();
}

/** `advance`, also to a cell that the snake could not reach before. */
export function moveHead(target: i32, grows: bool): void {
  admit(target);
  advance(target, grows);
}

/** Lifts the head to a free cell, and leaves the body where it is. */
export function jumpHead(target: i32): void {
  admit(target);
  const emptied = slotOf[target];
  ring[emptied] = head;
  slotOf[head] = emptied;
  ring[headSlot] = target;
  slotOf[target] = headSlot;
  grid[head] = Ink.Floor;
  noteChange(head);
  grid[target] = Ink.Head;
  head = target;
  tail = ring[tailSlot];
}

/** The snake must be longer than one cell. */
export function dropTail(): void {
  grid[tail] = Ink.Floor;
  noteChange(tail);
  tail = segment(--length - 1);
  tailSlot = slotOf[tail];
}
