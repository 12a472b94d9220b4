// A host sends good requests, damaged ones and noise to the real console, library and saves, while
// the game of wild-game.c runs. Nothing is read past its end, and no game is harmed.
#include <sanitizer/asan_interface.h>
#include <stdlib.h>
#include <string.h>

#include "flashing.h"
#include "fuzz.h"
#include "game/console.h"
#include "game/saves.h"
#include "link/requests.h"
#include "link/session.h"
#include "stand-ins.h"
#include "system/crc32.h"

#define STEPS 60
#define POWER_PINS 0xe3800000u
#define DISPLAY_ADDRESS 0x3c

static const struct {
  uint32_t fields_bytes, role;
} RULES[MESSAGE_REMOVE + 1] = {
    [MESSAGE_ATTACH] = {4},
    [MESSAGE_PRESS] = {4},
    [MESSAGE_SHOW] = {8, ROLE_TETHER},
    [MESSAGE_READ] = {8},
    [MESSAGE_WRITE] = {4, ROLE_BORROW},
    [MESSAGE_CALL] = {32, ROLE_BORROW},
    [MESSAGE_KEEP] = {0, ROLE_BORROW},
    [MESSAGE_PUSH_BEGIN] = {8},
    [MESSAGE_PUSH_DATA] = {4, ROLE_PUSH},
    [MESSAGE_PUSH_END] = {0, ROLE_PUSH},
    [MESSAGE_DESCRIBE] = {4},
    [MESSAGE_SENSE] = {4, ROLE_TETHER},
    [MESSAGE_KNOCK] = {4, ROLE_TETHER},
    [MESSAGE_LIST] = {4},
    [MESSAGE_REMOVE] = {GAME_NAME_BYTES},
};

static frame_t frame;
static uint8_t noise[MAX_PAYLOAD];
static uint32_t used_pins;

static void check_effects(uint32_t message, uint32_t role, uint32_t held, const void *reply) {
  const uint32_t first = frame.length >= 4 ? *(uint32_t *)frame.payload : 0;
  if (message == MESSAGE_ATTACH) CHECK(session_role() == first && first != ROLE_PUSH && !held_remotely);
  if (message == MESSAGE_PRESS) {
    const bool holds = frame.length >= 8 && (role == ROLE_NONE || role == ROLE_MIRROR);
    CHECK(held_remotely == (holds ? ((uint32_t *)frame.payload)[1] : held));
    if (holds) tally("holds");
  }
  if (message == MESSAGE_INFO) {
    const info_reply_t *info = reply;
    CHECK(!info->fault[sizeof info->fault - 1] && !info->whole_fault[sizeof info->whole_fault - 1]);
  }
  if (message == MESSAGE_LIST) {
    const list_reply_t *list = reply;
    CHECK(list->count <= MAX_GAMES && !list->name[GAME_NAME_BYTES - 1]);
    CHECK((first < list->count) == (list->length > 0));
  }
  if (message == MESSAGE_SENSE) {
    CHECK(the_board.header.button_pins[0] == NO_PIN && !the_board.header.flags);
    CHECK(touched_pins == ((const sense_reply_t *)reply)->free && touched_pins == ~(used_pins | POWER_PINS));
    tally("senses");
  }
  if (message == MESSAGE_KNOCK) {
    CHECK(first >= 0x08 && first <= 0x77 && registers.tar == DISPLAY_ADDRESS && is_irq_enabled);
    tally("knocks");
  }
  if (message == MESSAGE_PUSH_END) {
    CHECK(library_has(shelf_arrival()) && console_game().crc == shelf_arrival().crc);
    tally("pushes");
  }
  if (message == MESSAGE_REMOVE) tally("removals");
}

static void check_verdict(uint32_t message, uint32_t role, uint32_t verdict) {
  if (!message || message > MESSAGE_REMOVE) CHECK(verdict == VERDICT_UNKNOWN_MESSAGE);
  else if (frame.length < RULES[message].fields_bytes) CHECK(verdict == VERDICT_MALFORMED);
  else if (RULES[message].role && RULES[message].role != role) CHECK(verdict == VERDICT_WRONG_ROLE);
  else CHECK(verdict && verdict != VERDICT_UNKNOWN_MESSAGE && verdict <= VERDICT_FULL);
  tally(verdict == VERDICT_DONE ? "done" : "refused");
}

// Now and then it damages the request. Returns whether that was carried out.
static bool send(uint32_t message, const void *fields, uint32_t bytes, const void *tail, uint32_t tail_bytes) {
  ASAN_UNPOISON_MEMORY_REGION(&frame, sizeof frame);
  frame.header.message = message;
  memcpy(frame.payload, fields, bytes);
  memcpy(frame.payload + bytes, tail, tail_bytes);
  frame.length = bytes + tail_bytes;
  if (one_in(12)) mutate(frame.payload, bytes);
  if (one_in(24)) frame.length = below(one_in(2) ? frame.length + 1 : MAX_PAYLOAD + 1);
  ASAN_POISON_MEMORY_REGION(frame.payload + frame.length, sizeof frame.payload - frame.length);

  const uint32_t role = session_role(), held = held_remotely;
  reply_t reply = {0};
  touched_pins = 0;
  const uint32_t verdict = requests_handle(&frame, &reply);
  check_verdict(message, role, verdict);
  CHECK(reply.length <= MAX_PAYLOAD && !__asan_region_is_poisoned((void *)reply.bytes, reply.length));
  if (verdict == VERDICT_DONE) check_effects(message, role, held, reply.bytes);
  else CHECK(!touched_pins && !reply.length);
  return verdict == VERDICT_DONE;
}

static void attach(void) {
  send(MESSAGE_ATTACH, &(uint32_t){below(ROLE_PUSH + 1)}, 4, &(uint8_t){below(4)}, below(2));
}

static void send_any(void) {
  uint32_t message = one_in(16) ? below(256) : 1 + below(MESSAGE_REMOVE);
  if (session_role() == ROLE_TETHER && one_in(2)) message = one_in(2) ? MESSAGE_SENSE : MESSAGE_KNOCK;
  uint32_t fields[GAME_NAME_BYTES / 4] = {0};
  for (int at = 0; at < 2; at++) fields[at] = below(1 << below(16));
  if (message == MESSAGE_KNOCK) fields[0] = below(0x90);
  if (message == MESSAGE_REMOVE) strcpy((char *)fields, random_name());
  if (one_in(16)) fill(fields, sizeof fields);
  const uint32_t bytes = message <= MESSAGE_REMOVE ? RULES[message].fields_bytes : 0;
  send(message, fields, bytes, noise, below(one_in(4) ? MAX_PAYLOAD - bytes + 1 : 9));
}

static void push(void) {
  uint8_t bytes[LONGEST_RANDOM_GAME];
  const uint32_t length = random_game(bytes);
  const char *name = random_name();
  send(MESSAGE_PUSH_BEGIN, (uint32_t[]){length, crc32(0, bytes, length)}, 8, name, strlen(name));
  for (uint32_t at = 0; at < length; at += MAX_CHUNK) {
    if (one_in(8)) send_any();
    send(MESSAGE_PUSH_DATA, &at, 4, bytes + at, length - at < MAX_CHUNK ? length - at : MAX_CHUNK);
  }
  send(MESSAGE_PUSH_END, noise, 0, noise, 0);
}

// It finds the end of the picture by going past it.
static void show(void) {
  show_request_t part = {random_word(), 0};
  for (uint32_t bytes = MAX_CHUNK; bytes && session_role() == ROLE_TETHER;) {
    if (send(MESSAGE_SHOW, &part, sizeof part, noise, bytes)) part.offset += bytes;
    else bytes /= 2;
  }
}

static void read_events(void) {
  static frame_reader_t reader;
  uint8_t wire[FRAME_WIRE_BYTES(SESSION_EVENT_BYTES)];
  for (uint32_t left = below(40), length; left && (length = session_next_event(wire)); left--) {
    uint32_t frames = 0;
    for (uint32_t at = 0; at < length; at++) frames += frame_read(&reader, wire[at]);
    CHECK(frames == 1);
    tally("events");
  }
}

static void make_board(void) {
  board_header_t *header = &the_board.header;
  *header = (board_header_t){.width = 1 + below(64), .height = 1 + below(64), .address = DISPLAY_ADDRESS};
  header->pixel_width = header->pixel_height = one_in(2) ? 0 : 128;
  header->flags = one_in(8) ? BOARD_FLAG_STICK : 0;
  memset(header->button_pins, NO_PIN, BUTTON_SLOTS);
  if (one_in(4)) header->button_pins[0] = 9;
  for (uint32_t at = 0; at <= DISPLAY_PIN_SLOTS; at++) {
    const uint8_t pin = one_in(3) ? NO_PIN : below(30);
    *(at < DISPLAY_PIN_SLOTS ? &header->display_pins[at] : &header->piezo_pin) = pin;
    if (pin != NO_PIN) used_pins |= 1u << pin;
  }
  registers.tar = DISPLAY_ADDRESS;
}

static void run_session(void) {
  static void (*const ACTIONS[])(void) = {attach, push, show, send_any, send_any, send_any, send_any, send_any};
  static uint8_t flashed[FLASH_SLOT_A - FLASH_BUNDLE];
  open_flash();
  flash_games();
  memcpy(flashed, writable(FLASH_BUNDLE), sizeof flashed);
  make_board();
  fill(noise, sizeof noise);
  console_start(&the_board, one_in(8));
  session_start(&the_board);
  requests_start(&the_board);

  for (int left = STEPS; left; left--) {
    ACTIONS[below(sizeof ACTIONS / sizeof *ACTIONS)]();
    now += below(1500);
    saves_poll(now, console_poll(now, now));
    read_events();
    game_list_t games;
    for (uint32_t count = library_list(games); count--;) CHECK(shelf_bytes(games[count]));
  }
  // Of all that lies among the flashed things, only the library and its mark may have changed.
  const uint32_t library = FLASH_LIBRARY - FLASH_BUNDLE, chooser = FLASH_CHOOSER - FLASH_BUNDLE;
  CHECK(!memcmp(flashed, writable(FLASH_BUNDLE), library));
  CHECK(!memcmp(flashed + chooser, writable(FLASH_CHOOSER), sizeof flashed - chooser));
}

void fuzz_requests(void) { with_fresh_ram(run_session); }
