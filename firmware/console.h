// Runs a game: gives it time and buttons, and carries out what it asks for.
#pragma once
#include "storage/board.h"

// `crash` is why the last run ended in a reset, or NULL.
void console_start(const board_t *board, uint32_t held, const char *crash);

// Returns when it next needs calling, no later than `latest_ms`.
uint32_t console_poll(uint32_t now_ms, uint32_t latest_ms);
