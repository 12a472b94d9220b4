// The RAM that malloc draws on.
#pragma once
#include <stdint.h>

// What lies above the heap.
uint32_t heap_free_ram(void);
