// A value that survives a power cut at any moment: a log of records round a ring of banks.
// A new record never touches the bank space of the last good one, and wear goes round the ring.
#pragma once
#include "sealed.h"

typedef struct {
  uint32_t offset;
  uint32_t bytes;  // at least two banks
  uint32_t kind;
} store_t;

#define STORE_NEWEST UINT32_MAX

// Finds the newest whole record with a sequence number below `before`.
bool store_find(const store_t *store, uint32_t before, sealed_t *record);

// False if the contents are larger than a bank, or if no bank would take them.
bool store_write(const store_t *store, const uint8_t *contents, uint32_t length);
