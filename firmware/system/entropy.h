#pragma once
#include <stdint.h>

// 32 bits from the ring oscillator's jitter. Takes half a millisecond.
uint32_t entropy_word(void);
