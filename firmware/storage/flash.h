// The flash chip. Offsets count from its start. Erasing and programming stop everything else,
// interrupts too: typically 45 ms for a sector and 0.4 ms for a page.
#pragma once
#include <stdint.h>

#include "generated.h"

const uint8_t *flash_at(uint32_t offset);
void flash_erase_sector(uint32_t offset);
// The PAGE_BYTES of `page` must lie in RAM.
void flash_program_page(uint32_t offset, const uint8_t *page);
