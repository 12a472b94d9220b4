// The snake is only a grid of ages: 1 at the tail, its length at the head, and 0 on the floor.
#include "baseline.h"

static uint16_t ages[MAX_CELLS];
static int length, food_x, food_y;

void start(int columns, int rows) {
  width = columns;
  height = rows;
}

void grow(int x, int y) { ages[y * width + x] = ++length; }

void put_food(int x, int y) {
  food_x = x;
  food_y = y;
  frame[pixel_at(x, y)] = FOOD;
}

int segment(int index) {
  for (int y = 0; y < height && index < length; y++)
    for (int x = 0; x < width; x++)
      if (ages[y * width + x] == length - index) return pixel_at(x, y);
  return -1;
}

outcome_t step(direction_t direction) {
  // The first scan finds both ends.
  int head_x = 0, head_y = 0, tail = 0;
  const uint16_t *age = ages;
  for (int y = 0; y < height; y++) {
    for (int x = 0; x < width; x++, age++) {
      if (!*age) continue;
      if (*age == 1) tail = pixel_at(x, y);
      if (*age == length) {
        head_x = x;
        head_y = y;
      }
    }
  }

  const int x = head_x + DX[direction], y = head_y + DY[direction];
  if (is_outside(x, y) || ages[y * width + x] > 1) return DIED;
  const bool eats = x == food_x && y == food_y;
  frame[pixel_at(head_x, head_y)] = BODY;
  if (eats) {
    length++;
  } else {
    // The second brings every segment one nearer to being the tail.
    for (int cell = 0; cell < width * height; cell++)
      if (ages[cell]) ages[cell]--;
    frame[tail] = FLOOR;
  }
  ages[y * width + x] = length;
  frame[pixel_at(x, y)] = HEAD;
  return eats ? ATE : MOVED;
}

// Draws a number and scans to the free cell that has it.
int place_food(void) {
  int skip = random_below(width * height - length);
  const uint16_t *age = ages;
  for (int y = 0;; y++) {
    for (int x = 0; x < width; x++) {
      if (*age++ || skip--) continue;
      put_food(x, y);
      return pixel_at(x, y);
    }
  }
}
