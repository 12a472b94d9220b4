#include "link.h"

#include "controls/buttons.h"
#include "frame.h"
#include "pico/bootrom.h"
#include "requests.h"
#include "session.h"
#include "system/clock.h"
#include "usb.h"

#define BYTES_PER_POLL 128
// Long enough for the reply to leave first.
#define BOOT_DRIVE_DELAY_MS 50

// These two lie below the interrupts' stack and its fence, in RAM that the heap cannot reach.
static frame_reader_t __scratch_y("link") reader;
static uint8_t __scratch_y("link") event_wire[FRAME_WIRE_BYTES(SESSION_EVENT_BYTES)];
_Static_assert(sizeof reader + sizeof event_wire <= 1536, "they must stop short of the fence");

// The last reply is kept, so that a repeated request is answered again but not carried out again.
static uint8_t reply_wire[FRAME_WIRE_BYTES(MAX_PAYLOAD)];
static uint32_t reply_length, answered_crc;

static const uint8_t *unsent;
static uint32_t unsent_length;
static uint32_t heard_at_ms;

static void answer(const frame_t *request) {
  if (!reply_length || request->crc != answered_crc || request->header.message == MESSAGE_HELLO) {
    reply_t reply = {0};
    frame_header_t header = request->header;
    header.verdict = requests_handle(request, &reply);
    reply_length = frame_write(reply_wire, header, NULL, 0, reply.bytes, reply.length);
    answered_crc = request->crc;
  }
  unsent = reply_wire;
  unsent_length = reply_length;
  heard_at_ms = clock_ms();
}

static void receive(void) {
  for (uint32_t count = 0; count < BYTES_PER_POLL; count++) {
    const int byte = usb_read();
    if (byte < 0) return;
    // A port that echoes would send our own frames back. Those are not requests.
    const frame_header_t *header = &reader.frame.header;
    if (frame_read(&reader, byte) && header->verdict == VERDICT_NONE &&
        header->message < MESSAGE_PICTURE) {
      answer(&reader.frame);
      break;
    }
  }
  clock_wake();  // there may be more
}

static void transmit(void) {
  const uint32_t written = usb_write(unsent, unsent_length);
  unsent += written;
  unsent_length -= written;
  if (!unsent_length) clock_wake();  // something else may be waiting to go
}

static _Noreturn void leave_for_boot_drive(void) {
  session_attach(ROLE_BORROW);  // which saves a game in progress
  reset_usb_boot(0, 0);
}

void link_start(const board_t *board) {
  session_start(board);
  requests_start(board);
  usb_start();
}

uint32_t link_poll(uint32_t now_ms, uint32_t latest_ms) {
  if (usb_poll()) session_attach(ROLE_NONE);
  if (usb_wants_boot_drive()) leave_for_boot_drive();
  if (!unsent_length) receive();
  if (!unsent_length && session_role() != ROLE_NONE) {
    unsent = event_wire;
    unsent_length = session_next_event(event_wire);
  }
  if (unsent_length) transmit();

  const bool leaves = requests_want_boot_drive();
  if (!leaves && session_role() == ROLE_NONE && !buttons_held_remotely()) return latest_ms;
  const uint32_t deadline_ms = heard_at_ms + (leaves ? BOOT_DRIVE_DELAY_MS : SESSION_TIMEOUT_MS);
  if (clock_reached(now_ms, deadline_ms)) {
    if (leaves) leave_for_boot_drive();
    session_attach(ROLE_NONE);
  }
  return clock_earlier(latest_ms, deadline_ms);
}
