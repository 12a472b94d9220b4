// What each native baseline offers. They play `classic` on an empty board.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define MAX_CELLS 4096
#define MAX_BORDERED_CELLS (66 * 66)

typedef enum { UP, RIGHT, DOWN, LEFT } direction_t;
typedef enum { MOVED, ATE, DIED } outcome_t;
typedef enum { FLOOR, FOOD, BODY, HEAD, WALL } ink_t;

// Setting up, which is not measured. RAM starts as zeros. Each `grow` adds a new head.
void start(int columns, int rows);
void grow(int x, int y);
void put_food(int x, int y);
// The pixel of a segment, counted from the head, or -1 past the tail.
int segment(int index);

// Tests for a collision, moves, and draws the old tail, the old head and the new head.
outcome_t step(direction_t direction);
// Chooses a free cell uniformly, draws the food there, and returns its pixel.
int place_food(void);

// The frame has a border of one pixel, so that the ring's cells are also its pixels.
extern uint8_t frame[MAX_BORDERED_CELLS];
extern int width, height;
extern uint32_t random_state;

static const int8_t DX[] = {0, 1, 0, -1}, DY[] = {-1, 0, 1, 0};

static inline int pixel_at(int x, int y) { return (y + 1) * (width + 2) + x + 1; }

static inline bool is_outside(int x, int y) { return x < 0 || y < 0 || x >= width || y >= height; }

// The core's generator, scaled by a multiplication because this processor cannot divide.
static inline int random_below(int count) {
  uint32_t value = random_state += 0x9e3779b9;
  value = (value ^ (value >> 16)) * 0x85ebca6b;
  value = (value ^ (value >> 13)) * 0xc2b2ae35;
  return ((value >> 16) * count) >> 16;
}
