#include "sealed.h"

#include <stddef.h>
#include <string.h>

#include "flash.h"
#include "system/crc32.h"

seal_t seal_make(uint32_t kind, uint32_t sequence, const uint8_t *contents, uint32_t length) {
  seal_t seal = {.kind = kind, .sequence = sequence, .length = length};
  seal.crc = crc32(crc32(0, &seal, offsetof(seal_t, crc)), contents, length);
  return seal;
}

bool sealed_open(uint32_t offset, uint32_t room, uint32_t kind, sealed_t *record) {
  const seal_t *seal = (const seal_t *)flash_at(offset);
  const uint8_t *contents = (const uint8_t *)(seal + 1);
  if (seal->kind != kind || seal->length > room - sizeof *seal) return false;
  if (seal_make(kind, seal->sequence, contents, seal->length).crc != seal->crc) return false;
  *record = (sealed_t){offset, seal->sequence, seal->length, contents};
  return true;
}

bool is_blank(uint32_t offset, uint32_t bytes) {
  const uint8_t *at = flash_at(offset);
  while (bytes && *at++ == 0xff) bytes--;
  return !bytes;
}

bool sealed_write(uint32_t offset, const seal_t *seal, const uint8_t *contents) {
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

void erase_bank(uint32_t offset) {
  for (uint32_t at = 0; at < BANK_BYTES; at += SECTOR_BYTES) flash_erase_sector(offset + at);
}
