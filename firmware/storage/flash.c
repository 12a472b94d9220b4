#include "flash.h"

#include "hardware/flash.h"
#include "hardware/sync.h"
#include "system/guard.h"

const uint8_t *flash_at(uint32_t offset) { return (const uint8_t *)(XIP_BASE + offset); }

void flash_erase_sector(uint32_t offset) {
  guard_feed();
  const uint32_t interrupts = save_and_disable_interrupts();
  flash_range_erase(offset, SECTOR_BYTES);
  restore_interrupts(interrupts);
}

void flash_program_page(uint32_t offset, const uint8_t *page) {
  const uint32_t interrupts = save_and_disable_interrupts();
  flash_range_program(offset, page, PAGE_BYTES);
  restore_interrupts(interrupts);
}
