#include "store.h"

#include <string.h>

#include "flash.h"

static uint32_t room_in_bank(uint32_t offset) { return BANK_BYTES - offset % BANK_BYTES; }

static uint32_t record_bytes(uint32_t length) {
  return (sizeof(seal_t) + length + PAGE_BYTES - 1) / PAGE_BYTES * PAGE_BYTES;
}

bool store_find(const store_t *store, uint32_t before, sealed_t *record) {
  bool found = false;
  // Backwards, newer records come first, so few checksums are needed.
  for (uint32_t offset = store->offset + store->bytes; offset > store->offset;) {
    offset -= PAGE_BYTES;
    const uint32_t sequence = ((const seal_t *)flash_at(offset))->sequence;
    if (sequence >= before || (found && sequence <= record->sequence)) continue;
    found |= sealed_open(offset, room_in_bank(offset), store->kind, record);
  }
  return found;
}

static bool is_blank(uint32_t offset, uint32_t bytes) {
  const uint8_t *at = flash_at(offset);
  while (bytes && *at++ == 0xff) bytes--;
  return !bytes;
}

static bool program(uint32_t offset, const seal_t *seal, const uint8_t *contents) {
  uint8_t page[PAGE_BYTES];
  uint32_t filled = sizeof *seal;
  memcpy(page, seal, filled);
  for (uint32_t at = offset, left = seal->length; filled || left; at += PAGE_BYTES, filled = 0) {
    const uint32_t count = left < PAGE_BYTES - filled ? left : PAGE_BYTES - filled;
    memcpy(page + filled, contents + seal->length - left, count);
    memset(page + filled + count, 0xff, PAGE_BYTES - filled - count);
    flash_program_page(at, page);
    left -= count;
  }
  // A sector that takes no changes may still hold an older record, which is whole too.
  sealed_t written;
  return !memcmp(flash_at(offset), seal, sizeof *seal) &&
         sealed_open(offset, room_in_bank(offset), seal->kind, &written);
}

bool store_write(const store_t *store, const uint8_t *contents, uint32_t length) {
  if (length > BANK_BYTES - sizeof(seal_t)) return false;
  const uint32_t banks = store->bytes / BANK_BYTES;
  sealed_t last;
  const bool has_last = store_find(store, STORE_NEWEST, &last);
  if (has_last && last.length == length && !memcmp(last.contents, contents, length)) return true;
  if (has_last && last.sequence + 1 == STORE_NEWEST) return false;  // it could never be found
  const seal_t seal = seal_make(store->kind, has_last ? last.sequence + 1 : 0, contents, length);

  uint32_t bank = banks - 1;
  if (has_last) {
    const uint32_t used = record_bytes(last.length), needed = record_bytes(length);
    const uint32_t next = last.offset + used;
    const bool fits = used + needed <= room_in_bank(last.offset);
    if (fits && is_blank(next, needed) && program(next, &seal, contents)) return true;
    bank = (last.offset - store->offset) / BANK_BYTES;
  }
  // A worn bank is passed over. The last record's own bank is never tried.
  for (uint32_t tries = has_last ? banks - 1 : banks; tries; tries--) {
    bank = (bank + 1) % banks;
    const uint32_t start = store->offset + bank * BANK_BYTES;
    for (uint32_t at = 0; at < BANK_BYTES; at += SECTOR_BYTES) flash_erase_sector(start + at);
    if (program(start, &seal, contents)) return true;
  }
  return false;
}
