// One reader takes good frames, damaged ones, forged ones and noise, in any order.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "fuzz.h"
#include "link/frame.h"
#include "system/crc32.h"

#define HEADER sizeof(frame_header_t)
#define ROOM 4096

static frame_reader_t reader;
// The header and payload that were last sent.
static uint8_t body[ROOM], wire[2 * ROOM];
static uint32_t body_length;

// Returns how many frames were accepted, each of which must be the one sent.
static uint32_t feed(const uint8_t *bytes, uint32_t length) {
  uint32_t accepted = 0;
  for (uint32_t at = 0; at < length; at++) {
    if (!frame_read(&reader, bytes[at])) continue;
    const frame_t *frame = &reader.frame;
    CHECK(frame->length <= MAX_PAYLOAD && HEADER + frame->length == body_length);
    CHECK(!memcmp(&frame->header, body, HEADER) && !memcmp(frame->payload, body + HEADER, frame->length));
    accepted++;
  }
  return accepted;
}

static uint32_t write_good_frame(void) {
  const uint32_t length = one_in(8) ? MAX_PAYLOAD - below(3) : below(one_in(2) ? 24 : MAX_PAYLOAD + 1);
  const uint32_t split = below(length + 1);
  fill(body, body_length = HEADER + length);
  // No message is 0. Four zeros are nothing and its CRC, so a doubled tail after them would check out.
  if (!body[0]) body[0] = MESSAGE_HELLO;
  frame_header_t header;
  memcpy(&header, body, HEADER);
  // Just the promised size, so that one byte more is caught.
  uint8_t *exact = malloc(FRAME_WIRE_BYTES(length));
  const uint32_t written = frame_write(exact, header, body + HEADER, split, body + HEADER + split, length - split);
  CHECK(!exact[0] && !exact[written - 1] && !memchr(exact + 1, 0, written - 2));
  memcpy(wire, exact, written);
  free(exact);
  return written;
}

static void send_damaged(void) {
  uint32_t length = write_good_frame();
  const uint32_t at = below(length), span = 1 + below(one_in(2) ? 1 : length - at);
  switch (below(3)) {
    case 0:
      mutate(wire, length);
      break;
    case 1:
      memmove(wire + at, wire + at + span, length - at - span);
      length -= span;
      break;
    default:
      memmove(wire + at + span, wire + at, length - at);
      length += span;
  }
  feed(wire, length);
  feed((uint8_t[]){0}, 1);
  tally("damaged");
}

// A right CRC on any length, through an encoder that shares nothing with the real one.
static void send_forged(void) {
  body_length = one_in(3) ? below(8) : one_in(2) ? HEADER + MAX_PAYLOAD - 4 + below(16) : below(2000);
  fill(body, body_length);
  const uint32_t crc = crc32(0, body, body_length), total = body_length + sizeof crc;
  memcpy(body + body_length, &crc, sizeof crc);
  uint32_t length = 0;
  wire[length++] = 0;
  for (uint32_t at = 0; at <= total;) {
    uint32_t run = 0;
    while (run < 254 && at + run < total && body[at + run]) run++;
    wire[length++] = run + 1;
    memcpy(wire + length, body + at, run);
    length += run;
    at += run + (run < 254);
  }
  wire[length++] = 0;
  const bool is_legal = body_length >= HEADER && body_length <= HEADER + MAX_PAYLOAD;
  CHECK(feed(wire, length) == is_legal);
  tally(is_legal ? "forgedAccepted" : "forgedRefused");
}

void fuzz_frame(void) {
  memset(&reader, 0, sizeof reader);
  if (one_in(2)) send_forged();
  else send_damaged();

  const uint32_t noise = below(one_in(8) ? ROOM : 32);
  fill(wire, noise);
  CHECK(!feed(wire, noise));
  CHECK(feed(wire, write_good_frame()) == 1);
  tally("recovered");
}

void echo_frames(void) {
  const frame_t *frame = &reader.frame;
  for (int byte; (byte = getchar()) != EOF;) {
    if (!frame_read(&reader, byte)) continue;
    fwrite(wire, 1, frame_write(wire, frame->header, NULL, 0, frame->payload, frame->length), stdout);
  }
}
