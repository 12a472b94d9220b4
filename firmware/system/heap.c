#include "heap.h"

// The SDK's heap stops short of the second core's stack. That core never runs, so this one goes on.
extern char __end__[], __StackOneTop[];
static char *heap_end = __end__;

void *_sbrk(int bytes) {
  if (bytes > __StackOneTop - heap_end) return (void *)-1;
  heap_end += bytes;
  return heap_end - bytes;
}

uint32_t heap_free_ram(void) { return __StackOneTop - heap_end; }
