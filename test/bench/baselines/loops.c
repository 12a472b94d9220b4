// The loops of test/bench/kit.ts, as C.
#include <stdint.h>

#define SIDE 16
#define PITCH (SIDE + 2)

uint8_t pixels[SIDE * SIDE], boards[2][PITCH * PITCH];
static int turn;

void pattern(int t) {
  for (int y = 0; y < SIDE; y++) {
    for (int x = 0; x < SIDE; x++) pixels[y * SIDE + x] = ((x * x + y * y + t) >> 2) ^ (x + t);
  }
}

void seed(void) {
  for (int y = 1; y <= SIDE; y++) {
    for (int x = 1; x <= SIDE; x++) boards[0][y * PITCH + x] = (x * x * 5 + y * y * y + x * y) & 4 ? 1 : 0;
  }
}

void life(void) {
  const uint8_t *cells = boards[turn];
  uint8_t *next = boards[turn ^= 1];
  for (int y = 1; y <= SIDE; y++) {
    for (int x = 1; x <= SIDE; x++) {
      const int at = y * PITCH + x;
      const int around = cells[at - PITCH - 1] + cells[at - PITCH] + cells[at - PITCH + 1] +
                         cells[at - 1] + cells[at + 1] + cells[at + PITCH - 1] + cells[at + PITCH] +
                         cells[at + PITCH + 1];
      next[at] = around == 3 || (around == 2 && cells[at] == 1) ? 1 : 0;
    }
  }
}

uint32_t checksum(void) {
  uint32_t sum = 0;
  for (int at = 0; at < SIDE * SIDE; at++) sum = sum * 31 + pixels[at];
  for (int at = 0; at < PITCH * PITCH; at++) sum = sum * 31 + boards[turn][at];
  return sum;
}
