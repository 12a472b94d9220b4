// Usage: fuzz TARGET SEED RUNS, which prints its counts as JSON, or: fuzz echo.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "fuzz.h"

#define MAX_TALLIES 16

static uint32_t seed, run;
static uint64_t state;
static struct {
  const char *name;
  unsigned long long count;
} *tallies;  // shared with the processes of `with_fresh_ram`

void fail(const char *condition, const char *file, int line) {
  fprintf(stderr, "%s:%d: seed %u, run %u: not true: %s\n", file, line, seed, run, condition);
  _Exit(1);
}

void tally(const char *name) {
  int at = 0;
  while (tallies[at].name && tallies[at].name != name) CHECK(++at < MAX_TALLIES);
  tallies[at].name = name;
  tallies[at].count++;
}

// SplitMix64.
uint32_t random_word(void) {
  uint64_t mixed = state += 0x9e3779b97f4a7c15u;
  mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9u;
  mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111ebu;
  return mixed ^ mixed >> 31;
}

uint32_t below(uint32_t limit) { return (uint64_t)random_word() * limit >> 32; }

bool one_in(uint32_t chances) { return !below(chances); }

void fill(void *bytes, uint32_t length) {
  static const uint32_t ZEROS_IN_1024[] = {0, 0, 4, 4, 500, 1024};
  const uint32_t zeros = ZEROS_IN_1024[below(6)];
  for (uint8_t *at = bytes; length; length--) {
    const uint32_t word = random_word();
    *at++ = word % 1024 < zeros ? 0 : 1 + (word >> 10) % 255;
  }
}

void mutate(void *bytes, uint32_t length) {
  static const uint32_t EDGES[] = {0, 1, 2, 3, 29, 30, 64, 128, 129, 254, 255, 2048, 2049, 4096, 4097,
                                   8176, 8177, 0xffff, 1u << 31, -17u, -16u, -3u, -2u, -1u};
  for (uint32_t left = length ? 1 + below(3) : 0; left; left--) {
    const uint32_t size = 1 << below(3), at = below(length) / size * size;
    const uint32_t value = one_in(3) ? random_word() : EDGES[below(sizeof EDGES / sizeof *EDGES)];
    if (at + size > length || one_in(4)) ((uint8_t *)bytes)[at] ^= 1 << below(8);
    else memcpy((uint8_t *)bytes + at, &value, size);
  }
}

void with_fresh_ram(void (*body)(void)) {
  if (!fork()) {
    body();
    _Exit(0);
  }
  int status;
  CHECK(wait(&status) > 0 && !status);
}

int main(int count, char **arguments) {
  if (count == 2 && !strcmp(arguments[1], "echo")) {
    echo_frames();
    return 0;
  }
  CHECK(count == 4);
  void (*target)(void) = NULL;
  if (!strcmp(arguments[1], "frame")) target = fuzz_frame;
  if (!strcmp(arguments[1], "board")) target = fuzz_board;
  if (!strcmp(arguments[1], "store")) target = fuzz_store;
  if (!strcmp(arguments[1], "pool")) target = fuzz_pool;
  if (!strcmp(arguments[1], "library")) target = fuzz_library;
  if (!strcmp(arguments[1], "requests")) target = fuzz_requests;
  CHECK(target);
  tallies = mmap(NULL, MAX_TALLIES * sizeof *tallies, PROT_READ | PROT_WRITE,
                 MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  CHECK(tallies != MAP_FAILED);
  seed = strtoul(arguments[2], NULL, 10);
  for (const uint32_t runs = strtoul(arguments[3], NULL, 10); run < runs; run++) {
    state = (uint64_t)seed << 32 | run;
    target();
  }
  printf("{\"runs\": %u", run);
  for (int at = 0; at < MAX_TALLIES && tallies[at].name; at++) {
    printf(", \"%s\": %llu", tallies[at].name, tallies[at].count);
  }
  puts("}");
}
