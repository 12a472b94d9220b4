// A passive piezo on a PWM pin. With no pin, it does nothing.
#pragma once
#include "storage/board.h"

void piezo_start(const board_t *board);

// 31 to 20,000 Hz. Anything else is silence.
void piezo_tone(uint32_t hertz);
