// As assembly/snake/rules/snake.ts: the snake is one arc of a ring of all cells, and the rest are free.
#include "baseline.h"

static uint16_t ring[MAX_CELLS], slot_of[MAX_BORDERED_CELLS];
static uint8_t grid[MAX_BORDERED_CELLS];
static int offsets[4], size, length, head_slot, tail_slot;

static inline int wrapped(int slot) { return slot >= size ? slot - size : slot; }

static inline void paint(int cell, ink_t ink) { frame[cell] = grid[cell] = ink; }

static inline void advance(int target) {
  const int slot = head_slot = wrapped(head_slot + 1);
  const int displaced = ring[slot], emptied = slot_of[target];
  ring[emptied] = displaced;
  slot_of[displaced] = emptied;
  ring[slot] = target;
  slot_of[target] = slot;
}

void start(int columns, int rows) {
  width = columns;
  height = rows;
  for (int way = UP; way <= LEFT; way++) offsets[way] = DY[way] * (width + 2) + DX[way];
  for (int y = -1; y <= height; y++) {
    for (int x = -1; x <= width; x++) {
      const int cell = pixel_at(x, y);
      if (is_outside(x, y)) grid[cell] = WALL;
      else ring[slot_of[cell] = size++] = cell;
    }
  }
  head_slot = size - 1;
}

void grow(int x, int y) {
  advance(pixel_at(x, y));
  grid[pixel_at(x, y)] = BODY;
  length++;
}

void put_food(int x, int y) { paint(pixel_at(x, y), FOOD); }

int segment(int index) { return index < length ? ring[wrapped(head_slot + size - index)] : -1; }

outcome_t step(direction_t direction) {
  const int head = ring[head_slot], tail = ring[tail_slot], target = head + offsets[direction];
  const ink_t ink = grid[target];
  if (ink > FOOD && target != tail) return DIED;

  advance(target);
  paint(head, BODY);
  if (ink == FOOD) {
    length++;
  } else {
    paint(tail, FLOOR);
    tail_slot = wrapped(tail_slot + 1);
  }
  paint(target, HEAD);
  return ink == FOOD ? ATE : MOVED;
}

// One draw from the free arc.
int place_food(void) {
  const int cell = ring[wrapped(head_slot + 1 + random_below(size - length))];
  paint(cell, FOOD);
  return cell;
}
