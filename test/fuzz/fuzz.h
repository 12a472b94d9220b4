// What the fuzz targets share. A run depends only on the seed and its own number.
#pragma once
#include <stdbool.h>
#include <stdint.h>

#define CHECK(condition) ((condition) ? (void)0 : fail(#condition, __FILE__, __LINE__))

_Noreturn void fail(const char *condition, const char *file, int line);

// Counts an outcome for the report. The name must be a constant.
void tally(const char *name);

uint32_t random_word(void);
uint32_t below(uint32_t limit);
bool one_in(uint32_t chances);
// Noise, or bytes with few, many or no zeros.
void fill(void *bytes, uint32_t length);
// Changes a few bits, bytes or words, with a liking for extreme values.
void mutate(void *bytes, uint32_t length);

// Runs it in a process of its own, so that every static variable starts as after power-on.
void with_fresh_ram(void (*body)(void));

void fuzz_frame(void);
void fuzz_board(void);
void fuzz_store(void);
void fuzz_pool(void);
void fuzz_library(void);
void fuzz_requests(void);
// Decodes standard input, and encodes each good frame again to standard output.
void echo_frames(void);
