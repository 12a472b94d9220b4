// Buttons to ground. A press counts at its first edge; a release, once the contact has been
// open for 20 ms.
#pragma once
#include "storage/board.h"

// Returns a mask of the buttons that are already held. Those make no press.
uint32_t buttons_start(const board_t *board);

// The oldest press not yet taken, or BUTTON_NONE.
uint32_t buttons_take_press(void);
uint32_t buttons_held(void);

// Notices releases. Returns when it next needs calling, no later than `latest_ms`.
uint32_t buttons_settle(uint32_t now_ms, uint32_t latest_ms);
