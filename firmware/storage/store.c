#include "store.h"

#include <string.h>

#include "flash.h"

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
    const uint32_t used = sealed_bytes(last.length), needed = sealed_bytes(length);
    const uint32_t next = last.offset + used;
    const bool fits = used + needed <= room_in_bank(last.offset);
    if (fits && is_blank(next, needed) && sealed_write(next, &seal, contents)) return true;
    bank = (last.offset - store->offset) / BANK_BYTES;
  }
  // A worn bank is passed over. The last record's own bank is never tried.
  for (uint32_t tries = has_last ? banks - 1 : banks; tries; tries--) {
    bank = (bank + 1) % banks;
    const uint32_t start = store->offset + bank * BANK_BYTES;
    erase_bank(start);
    if (sealed_write(start, &seal, contents)) return true;
  }
  return false;
}
