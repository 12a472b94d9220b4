#include "ram-flash.h"

#include <sanitizer/asan_interface.h>
#include <string.h>

#include "fuzz.h"
#include "storage/sealed.h"

jmp_buf power_cut;

static _Alignas(SECTOR_BYTES) uint8_t chip[FLASH_BYTES];
static uint8_t wear_of[FLASH_BYTES / SECTOR_BYTES];
static uint32_t start, end, operations_left;

uint8_t *ram_flash_open(uint32_t offset, uint32_t bytes) {
  if (offset != start || offset + bytes != end) {
    ASAN_POISON_MEMORY_REGION(chip, sizeof chip);
    ASAN_UNPOISON_MEMORY_REGION(chip + offset, bytes);
  }
  start = offset;
  end = offset + bytes;
  operations_left = 0;
  memset(wear_of, WEAR_NONE, sizeof wear_of);
  return memset(chip + offset, 0xff, bytes);
}

void ram_flash_wear(uint32_t offset, wear_t wear) { wear_of[offset / SECTOR_BYTES] = wear; }

void ram_flash_cut_at(uint32_t operation) { operations_left = operation; }

void ram_flash_reseal(uint32_t offset, uint32_t room) {
  seal_t *seal = (seal_t *)(chip + offset);
  if (seal->length > room - sizeof *seal) return;
  *seal = seal_make(seal->kind, seal->sequence, (uint8_t *)(seal + 1), seal->length);
}

const uint8_t *flash_at(uint32_t offset) {
  CHECK(offset >= start && offset < end);
  return chip + offset;
}

// With no `page`, an erase.
static void operate(uint32_t offset, uint32_t bytes, const uint8_t *page) {
  CHECK(offset % bytes == 0 && offset >= start && offset + bytes <= end);
  const wear_t wear = wear_of[offset / SECTOR_BYTES];
  const bool is_cut = operations_left && !--operations_left;
  const bool is_ignored = wear == WEAR_READ_ONLY || (wear == WEAR_NO_ERASE && !page);
  uint8_t *cells = chip + offset;

  // A cut leaves a first part done, and then nothing or a scatter of bits.
  const uint32_t done = !is_cut || one_in(4) ? bytes : below(bytes);
  const uint32_t scatter = is_cut && one_in(2) ? 1 << below(9) : 0;
  if (!is_ignored && !page) memset(cells, 0xff, done);
  for (uint32_t at = page ? 0 : done; at < bytes && !is_ignored; at++) {
    const uint8_t reached = at < done ? 0xff : scatter && one_in(scatter) ? random_word() : 0;
    cells[at] = page ? cells[at] & (page[at] | ~reached) : cells[at] | reached;
  }
  if (wear == WEAR_STUCK_BITS && !page) cells[offset / SECTOR_BYTES * 37 % 512] &= 0xe7;
  if (is_cut) longjmp(power_cut, 1);
}

void flash_erase_sector(uint32_t offset) { operate(offset, SECTOR_BYTES, NULL); }

void flash_program_page(uint32_t offset, const uint8_t *page) {
  // The chip cannot be read while it is being programmed.
  CHECK((uintptr_t)page - (uintptr_t)chip >= sizeof chip);
  operate(offset, PAGE_BYTES, page);
}
