// Takes the place of the SDK's xosc_init, whose wait is fixed when it is compiled.
#include "hardware/structs/xosc.h"
#include "pico.h"
#include "storage/board.h"

// The oscillator counts its wait in 256s of its own cycles.
#define COUNTS_PER_MS ((XOSC_HZ / 1000 + 128) / 256)

void __wrap_xosc_init(void) {
  xosc_hw->ctrl = XOSC_CTRL_FREQ_RANGE_VALUE_1_15MHZ;
  xosc_hw->startup = COUNTS_PER_MS * board_crystal_ms();
  hw_set_bits(&xosc_hw->ctrl, XOSC_CTRL_ENABLE_VALUE_ENABLE << XOSC_CTRL_ENABLE_LSB);
  while (!(xosc_hw->status & XOSC_STATUS_STABLE_BITS)) tight_loop_contents();
}
