#include "baseline.h"

uint8_t frame[MAX_BORDERED_CELLS];
int width, height;
uint32_t random_state;
