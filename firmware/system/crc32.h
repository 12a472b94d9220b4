#pragma once
#include <stdint.h>

// The CRC-32 of zlib. Start with 0; pass a result back in to continue it.
uint32_t crc32(uint32_t crc, const void *data, uint32_t length);
