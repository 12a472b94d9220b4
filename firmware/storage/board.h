// The description of the board, which `snake flash` puts in the image.
#pragma once
#include <stdbool.h>

#include "generated.h"

typedef struct {
  board_header_t header;
  const void *settings;      // the driver's own, `header.settings_bytes` of them
  const uint16_t *pixel_of;  // for each LED in the driver's wire order, a cell or NO_PIXEL
  bool has_gaps;             // whether any is NO_PIXEL
} board_t;

// Reads a record of either version. NULL unless it is whole, its pins exist, its LEDs show cells
// of the frame, and its driver accepts it.
const board_t *board_open(void);

// How long the crystal needs. This runs on the slow clock of power-on, so it skips the checksum;
// whatever the flash holds, the answer is from MIN_CRYSTAL_MS to MAX_CRYSTAL_MS.
uint32_t board_crystal_ms(void);
