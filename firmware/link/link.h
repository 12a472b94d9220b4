// Moves frames between USB and the rest. Each poll does a little and never waits for the host.
#pragma once
#include "storage/board.h"

void link_start(const board_t *board);

// Returns when it next needs calling, no later than `latest_ms`.
uint32_t link_poll(uint32_t now_ms, uint32_t latest_ms);
