#include "crc32.h"

#define POLYNOMIAL 0xedb88320u

static uint32_t table[256];

static void fill_table(void) {
  for (uint32_t byte = 0; byte < 256; byte++) {
    uint32_t crc = byte;
    for (int bit = 0; bit < 8; bit++) crc = crc >> 1 ^ (crc & 1 ? POLYNOMIAL : 0);
    table[byte] = crc;
  }
}

uint32_t crc32(uint32_t crc, const void *data, uint32_t length) {
  if (!table[1]) fill_table();
  crc = ~crc;
  for (const uint8_t *byte = data; length; length--)
    crc = crc >> 8 ^ table[(uint8_t)(crc ^ *byte++)];
  return ~crc;
}
