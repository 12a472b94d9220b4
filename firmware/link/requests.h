// Carries out a host's requests.
#pragma once
#include "frame.h"
#include "storage/board.h"

// The bytes need only last until the next call into the firmware.
typedef struct {
  const void *bytes;
  uint32_t length;
} reply_t;

void requests_start(const board_t *board);

// Returns the verdict.
uint32_t requests_handle(const frame_t *request, reply_t *reply);

bool requests_want_boot_drive(void);
