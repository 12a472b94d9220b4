// Frames to and from the wire: COBS between zeros, with a CRC-32. See docs/protocol.md.
#pragma once
#include <stdbool.h>

#include "generated.h"

#define FRAME_CRC_BYTES 4

typedef struct {
  frame_header_t header;
  _Alignas(4) uint8_t payload[MAX_PAYLOAD + FRAME_CRC_BYTES];
  uint32_t length;  // of the payload
  uint32_t crc;
} frame_t;

// Starts out as all zeros.
typedef struct {
  frame_t frame;
  uint32_t received;
  uint8_t left_in_block;
  bool owes_zero;
} frame_reader_t;

// True if this byte completes a good frame, which lasts until the next byte.
bool frame_read(frame_reader_t *reader, uint8_t byte);

#define FRAME_WIRE_BYTES(payload) \
  ((sizeof(frame_header_t) + (payload) + FRAME_CRC_BYTES) * 255 / 254 + 4)

// The payload is `fields` and then `tail`. Returns the length on the wire.
uint32_t frame_write(uint8_t *wire, frame_header_t header, const void *fields,
                     uint32_t fields_length, const void *tail, uint32_t tail_length);
