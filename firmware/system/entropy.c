#include "entropy.h"

#include "hardware/structs/rosc.h"
#include "hardware/timer.h"
#include "system/crc32.h"

// The samples are biased and correlated, so many are folded into each bit.
#define SAMPLES 256

uint32_t entropy_word(void) {
  uint32_t word = 0;
  for (int sample = 0; sample < SAMPLES; sample++) {
    const uint8_t bit = rosc_hw->randombit & 1;
    word = crc32(word, &bit, 1);
    busy_wait_us_32(1);
  }
  return word;
}
