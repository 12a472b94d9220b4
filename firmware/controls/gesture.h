// How the owner asks for another game: A and B held for GESTURE_MS, with nothing else held or
// pressed. Where one button makes both, it is held as B for ONE_BUTTON_GESTURE_MS.
// A host's buttons count too, and it has an A and a B whatever the board.
#pragma once
#include "storage/board.h"

typedef enum { GESTURE_NONE, GESTURE_BEGUN, GESTURE_MADE } gesture_t;

// What is held at power-on is no gesture. After a crash it is, or a game that resets the chip every
// second could never be left.
void gesture_start(const board_t *board, bool has_crashed);

// Gives GESTURE_MADE once for each hold.
gesture_t gesture_poll(uint32_t now_ms);
// When one that has begun will be made.
uint32_t gesture_due_ms(void);
