// The description of the board, which `snake flash` puts in the image.
#pragma once
#include <stdbool.h>

#include "generated.h"

typedef struct {
  board_header_t header;
  uint16_t pixel_of[];  // for each LED in the driver's wire order
} board_t;

// NULL unless it is whole, and safe for the drivers to follow without further checks.
const board_t *board_open(void);

// How long the crystal needs. This runs on the slow clock of power-on, so it skips the checksum;
// whatever the flash holds, the answer is from MIN_CRYSTAL_MS to MAX_CRYSTAL_MS.
uint32_t board_crystal_ms(void);
