// The stand-ins that must be C: the flash, the registers, and pointers to functions.
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#include "server.h"
// Last, since the names of its registers are macros.
#include "bridge.h"
// The other stand-ins, each of which asks the test.
#include "stand-ins.inc"

static uint8_t *chip;
i2c_hw_t registers;

// Before the first fork, so that every power-on shares it.
__attribute__((constructor)) static void fit_flash(void) {
  chip = mmap(NULL, FLASH_BYTES, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
}

uint8_t *flash_chip(void) { return chip; }
void flash_blank(void) { memset(chip, 0xff, FLASH_BYTES); }
uint8_t *ram_take(uint32_t bytes) { return calloc(1, bytes); }
uint32_t *register_cells(void) { return registers.cells; }
void run_body(void (*body)(void)) { body(); }
void *is_kept_address(void) { return (void *)is_kept; }

void flash_range_erase(uint32_t offset, uint32_t count) {
  if (flash_takes_erase(offset, count)) memset(chip + offset, 0xff, count);
}

void flash_range_program(uint32_t offset, const uint8_t *data, uint32_t count) {
  if (!flash_takes_program(offset, count)) return;
  for (uint32_t at = 0; at < count; at++) chip[offset + at] &= data[at];
}
