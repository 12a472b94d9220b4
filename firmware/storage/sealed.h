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
