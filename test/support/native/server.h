// How a stand-in in C reaches the test.
#pragma once
#include <stddef.h>
#include <stdint.h>

typedef intptr_t word_t;
typedef struct {
  word_t low, high;
} result_t;

result_t ask(const char *name, size_t count, const word_t *arguments);
// Waits for no answer.
void tell(const char *name, size_t count, const word_t *arguments);
// Stand-ins may define this, to `tell` what has changed before each question and each return.
int report_writes(void);
