#include "sealed.h"

#include <stddef.h>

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
