// Everything kept in flash is a seal_t followed by its contents.
#pragma once
#include <stdbool.h>

#include "generated.h"

typedef struct {
  uint32_t offset;  // of the seal
  uint32_t sequence;
  uint32_t length;
  const uint8_t *contents;
} sealed_t;

seal_t seal_make(uint32_t kind, uint32_t sequence, const uint8_t *contents, uint32_t length);

// True if a whole record of that kind starts at `offset` and takes at most `room` bytes.
bool sealed_open(uint32_t offset, uint32_t room, uint32_t kind, sealed_t *record);
// Programs a record at the start of a page. False unless it then reads back whole.
bool sealed_write(uint32_t offset, const seal_t *seal, const uint8_t *contents);

// The whole pages that a record with contents of that length takes.
static inline uint32_t sealed_bytes(uint32_t length) {
  return (sizeof(seal_t) + length + PAGE_BYTES - 1) / PAGE_BYTES * PAGE_BYTES;
}

static inline uint32_t room_in_bank(uint32_t offset) { return BANK_BYTES - offset % BANK_BYTES; }

bool is_blank(uint32_t offset, uint32_t bytes);
void erase_bank(uint32_t offset);
