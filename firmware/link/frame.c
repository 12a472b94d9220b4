#include "frame.h"

#include <stddef.h>
#include <string.h>

#include "system/crc32.h"

// The code of a block that is full, and so is not followed by a zero.
#define FULL_BLOCK 0xff
#define LONGEST_FRAME (sizeof(frame_header_t) + MAX_PAYLOAD + FRAME_CRC_BYTES)

_Static_assert(offsetof(frame_t, payload) == sizeof(frame_header_t),
               "a frame is filled as one run");

static void keep(frame_reader_t *reader, uint8_t byte) {
  if (reader->received < LONGEST_FRAME) ((uint8_t *)&reader->frame)[reader->received] = byte;
  if (reader->received <= LONGEST_FRAME) reader->received++;
}

static bool finish(frame_reader_t *reader) {
  const uint32_t received = reader->left_in_block ? 0 : reader->received;
  reader->received = reader->left_in_block = reader->owes_zero = 0;
  if (received < sizeof(frame_header_t) + FRAME_CRC_BYTES || received > LONGEST_FRAME) return false;

  frame_t *frame = &reader->frame;
  frame->length = received - sizeof(frame_header_t) - FRAME_CRC_BYTES;
  memcpy(&frame->crc, frame->payload + frame->length, FRAME_CRC_BYTES);
  return frame->crc == crc32(0, frame, received - FRAME_CRC_BYTES);
}

bool frame_read(frame_reader_t *reader, uint8_t byte) {
  if (!byte) return finish(reader);
  if (reader->left_in_block) {
    keep(reader, byte);
    reader->left_in_block--;
  } else {
    if (reader->owes_zero) keep(reader, 0);
    reader->owes_zero = byte != FULL_BLOCK;
    reader->left_in_block = byte - 1;
  }
  return false;
}

typedef struct {
  uint8_t *code, *end;
  uint32_t crc;
} writer_t;

static void stuff(writer_t *writer, const void *data, uint32_t length) {
  uint8_t *code = writer->code, *end = writer->end;
  for (uint32_t index = 0; index < length; index++) {
    const uint8_t byte = ((const uint8_t *)data)[index];
    if (byte) *end++ = byte;
    if (!byte || end - code == FULL_BLOCK) {
      *code = end - code;
      code = end++;
    }
  }
  *writer = (writer_t){code, end, crc32(writer->crc, data, length)};
}

uint32_t frame_write(uint8_t *wire, frame_header_t header, const void *fields,
                     uint32_t fields_length, const void *tail, uint32_t tail_length) {
  writer_t writer = {.code = wire + 1, .end = wire + 2};
  stuff(&writer, &header, sizeof header);
  stuff(&writer, fields, fields_length);
  stuff(&writer, tail, tail_length);
  const uint32_t crc = writer.crc;
  stuff(&writer, &crc, FRAME_CRC_BYTES);
  *writer.code = writer.end - writer.code;
  *wire = *writer.end++ = 0;
  return writer.end - wire;
}
