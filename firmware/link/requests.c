#include "requests.h"

#include <string.h>

#include "controls/buttons.h"
#include "engine/cartridge.h"
#include "game/console.h"
#include "game/library.h"
#include "probing.h"
#include "session.h"
#include "system/clock.h"
#include "system/heap.h"

#define ANY_ROLE UINT32_MAX

typedef struct {
  const void *fields;
  const uint8_t *tail;
  uint32_t tail_length;
  reply_t *reply;
} request_t;

static const board_t *board;
static bool wants_boot_drive;

static uint32_t reply_with(const request_t *request, const void *bytes, uint32_t length) {
  *request->reply = (reply_t){bytes, length};
  return VERDICT_DONE;
}

static uint32_t hello(const request_t *request) {
  static const hello_reply_t reply = {PROTOCOL_VERSION, MAX_PAYLOAD};
  session_attach(ROLE_NONE);
  return reply_with(request, &reply, sizeof reply);
}

static uint32_t ping(const request_t *request) {
  static ping_reply_t reply;
  reply.role = session_role();
  session_repeat_buttons();
  return reply_with(request, &reply, sizeof reply);
}

static uint32_t info(const request_t *request) {
  static info_reply_t reply;
  const board_header_t *header = &board->header;
  const game_t game = console_game();
  reply = (info_reply_t){
      .firmware = FIRMWARE_VERSION,
      .width = header->width,
      .height = header->height,
      .surface = header->surface,
      .buttons = buttons_fitted(),
      .abi = ABI_VERSION,
      .is_pushed = is_pushed(game),
      .game_length = game.length,
      .game_crc = game.crc,
      .exchange = console_exchange(),
      .free_ram = heap_free_ram(),
      .uptime_ms = clock_ms(),
      .fault_crc = library_last_fault()->crc,
      .runs_floats = true,
      .starts = console_starts(),
      .pixel_width = header->pixel_width,
      .pixel_height = header->pixel_height,
      .game_ram = console_game_ram(),
  };
  memcpy(reply.board, header->name, sizeof header->name);
  memcpy(reply.fault, library_last_fault()->reason, sizeof reply.fault - 1);
  memcpy(reply.whole_fault, library_last_fault()->reason, sizeof reply.whole_fault);
  return reply_with(request, &reply, sizeof reply);
}

static uint32_t attach(const request_t *request) {
  const attach_request_t *fields = request->fields;
  if (fields->role > ROLE_BORROW) return VERDICT_MALFORMED;
  session_attach(fields->role);
  if (request->tail_length) session_grant(request->tail[0]);
  return VERDICT_DONE;
}

static uint32_t press(const request_t *request) {
  const press_request_t *fields = request->fields;
  const bool plays = session_role() == ROLE_NONE || session_role() == ROLE_MIRROR;
  if (plays && request->tail_length >= sizeof(uint32_t))
    buttons_hold_remotely(*(const uint32_t *)request->tail);
  if (fields->button) buttons_count_remote_press();
  return console_press(fields->button) ? VERDICT_DONE : VERDICT_WRONG_ROLE;
}

static uint32_t show(const request_t *request) {
  return session_show(request->fields, request->tail, request->tail_length) ? VERDICT_DONE
                                                                            : VERDICT_MALFORMED;
}

static uint32_t report(const request_t *request) {
  uint32_t length;
  const uint8_t *bytes = console_report(&length);
  return bytes ? reply_with(request, bytes, length) : VERDICT_GAME_FAILED;
}

static uint32_t describe(const request_t *request) {
  const describe_request_t *fields = request->fields;
  uint32_t length;
  const uint8_t *bytes = console_describe(&length);
  if (!bytes) return VERDICT_GAME_FAILED;
  const uint32_t offset = fields->offset < length ? fields->offset : length;
  const uint32_t left = length - offset;
  return reply_with(request, bytes + offset, left < MAX_CHUNK ? left : MAX_CHUNK);
}

static uint32_t read_memory(const request_t *request) {
  const read_request_t *fields = request->fields;
  const uint8_t *bytes = cartridge_peek(fields->address, fields->length);
  return bytes && fields->length <= MAX_CHUNK ? reply_with(request, bytes, fields->length)
                                              : VERDICT_MALFORMED;
}

static uint32_t write_memory(const request_t *request) {
  const write_request_t *fields = request->fields;
  uint8_t *bytes = cartridge_memory(fields->address, request->tail_length);
  if (!bytes) return VERDICT_MALFORMED;
  memcpy(bytes, request->tail, request->tail_length);
  return VERDICT_DONE;
}

static uint32_t call(const request_t *request) {
  static call_reply_t reply;
  const call_request_t *fields = request->fields;
  const uint32_t count = request->tail_length / 4;
  if (cartridge_fault()) return VERDICT_GAME_FAILED;
  // A host's slip must not count against the game.
  if (fields->name[sizeof fields->name - 1] || !cartridge_exports(fields->name, count))
    return VERDICT_MALFORMED;
  if (!console_call(fields->name, count, (const uint32_t *)request->tail, &reply.result))
    return VERDICT_GAME_FAILED;
  return reply_with(request, &reply, sizeof reply);
}

static uint32_t keep(__unused const request_t *request) {
  return console_keep_save() ? VERDICT_DONE : VERDICT_GAME_FAILED;
}

static uint32_t push_begin(const request_t *request) {
  const push_begin_request_t *fields = request->fields;
  if (!fields->length || fields->length > MAX_GAME_BYTES || request->tail_length >= GAME_NAME_BYTES)
    return VERDICT_MALFORMED;
  char given[GAME_NAME_BYTES] = {0};
  memcpy(given, request->tail, request->tail_length);
  const char *name = given[0] ? given : NAMELESS_GAME;
  if (!library_has_room_for(name)) return VERDICT_FULL;
  session_attach(ROLE_PUSH);
  shelf_expect((game_t){library_free_slot(), fields->length, fields->crc}, name);
  return VERDICT_DONE;
}

static uint32_t push_data(const request_t *request) {
  const push_data_request_t *fields = request->fields;
  return shelf_add(fields->offset, request->tail, request->tail_length) ? VERDICT_DONE
                                                                        : VERDICT_MALFORMED;
}

static uint32_t change_game(game_t game) {
  uint32_t verdict = VERDICT_CORRUPT;
  if (shelf_bytes(game)) verdict = console_change_game(game) ? VERDICT_DONE : VERDICT_GAME_FAILED;
  session_attach(ROLE_NONE);
  return verdict;
}

static uint32_t push_end(__unused const request_t *request) { return change_game(shelf_arrival()); }

static uint32_t use_flashed(__unused const request_t *request) {
  return change_game(shelf_flashed());
}

static uint32_t list(const request_t *request) {
  static list_reply_t reply;
  const uint32_t index = ((const list_request_t *)request->fields)->index;
  game_list_t games;
  reply = (list_reply_t){.count = library_list(games)};
  if (index < reply.count) {
    const game_t game = games[index];
    reply.source = game.slot == SLOT_FLASHED ? SOURCE_FLASHED
                   : is_pushed(game)         ? SOURCE_PUSHED
                                             : SOURCE_BUNDLED;
    reply.is_current = game.slot == console_current_game().slot;
    reply.length = game.length;
    reply.crc = game.crc;
    strcpy(reply.name, shelf_name(game));
  }
  return reply_with(request, &reply, sizeof reply);
}

static uint32_t remove_game(const request_t *request) {
  const remove_request_t *fields = request->fields;
  if (fields->name[sizeof fields->name - 1] || !console_remove_game(fields->name))
    return VERDICT_MALFORMED;
  session_attach(ROLE_NONE);
  return VERDICT_DONE;
}

static uint32_t boot_drive(__unused const request_t *request) {
  wants_boot_drive = true;
  return VERDICT_DONE;
}

static uint32_t sense(const request_t *request) {
  static sense_reply_t reply;
  const sense_request_t *fields = request->fields;
  if (!probing_sense(board, fields->pulls_up, &reply)) return VERDICT_MALFORMED;
  return reply_with(request, &reply, sizeof reply);
}

static uint32_t knock(const request_t *request) {
  static knock_reply_t reply;
  const knock_request_t *fields = request->fields;
  if (!probing_knock(board, fields->address, &reply)) return VERDICT_MALFORMED;
  return reply_with(request, &reply, sizeof reply);
}

static const struct {
  uint32_t (*handle)(const request_t *request);
  uint32_t fields_length;
  uint32_t role;
} HANDLERS[] = {
    [MESSAGE_HELLO] = {hello, 0, ANY_ROLE},
    [MESSAGE_PING] = {ping, 0, ANY_ROLE},
    [MESSAGE_INFO] = {info, 0, ANY_ROLE},
    [MESSAGE_ATTACH] = {attach, sizeof(attach_request_t), ANY_ROLE},
    [MESSAGE_PRESS] = {press, sizeof(press_request_t), ANY_ROLE},
    [MESSAGE_SHOW] = {show, sizeof(show_request_t), ROLE_TETHER},
    [MESSAGE_REPORT] = {report, 0, ANY_ROLE},
    [MESSAGE_READ] = {read_memory, sizeof(read_request_t), ANY_ROLE},
    [MESSAGE_WRITE] = {write_memory, sizeof(write_request_t), ROLE_BORROW},
    [MESSAGE_CALL] = {call, sizeof(call_request_t), ROLE_BORROW},
    [MESSAGE_KEEP] = {keep, 0, ROLE_BORROW},
    [MESSAGE_PUSH_BEGIN] = {push_begin, sizeof(push_begin_request_t), ANY_ROLE},
    [MESSAGE_PUSH_DATA] = {push_data, sizeof(push_data_request_t), ROLE_PUSH},
    [MESSAGE_PUSH_END] = {push_end, 0, ROLE_PUSH},
    [MESSAGE_USE_FLASHED] = {use_flashed, 0, ANY_ROLE},
    [MESSAGE_BOOT_DRIVE] = {boot_drive, 0, ANY_ROLE},
    [MESSAGE_DESCRIBE] = {describe, sizeof(describe_request_t), ANY_ROLE},
    [MESSAGE_SENSE] = {sense, sizeof(sense_request_t), ROLE_TETHER},
    [MESSAGE_KNOCK] = {knock, sizeof(knock_request_t), ROLE_TETHER},
    [MESSAGE_LIST] = {list, sizeof(list_request_t), ANY_ROLE},
    [MESSAGE_REMOVE] = {remove_game, sizeof(remove_request_t), ANY_ROLE},
};

void requests_start(const board_t *for_board) { board = for_board; }

uint32_t requests_handle(const frame_t *frame, reply_t *reply) {
  const uint32_t message = frame->header.message;
  if (message >= sizeof HANDLERS / sizeof *HANDLERS || !HANDLERS[message].handle)
    return VERDICT_UNKNOWN_MESSAGE;
  const uint32_t length = HANDLERS[message].fields_length, role = HANDLERS[message].role;
  if (frame->length < length) return VERDICT_MALFORMED;
  if (role != ANY_ROLE && role != session_role()) return VERDICT_WRONG_ROLE;
  return HANDLERS[message].handle(
      &(request_t){frame->payload, frame->payload + length, frame->length - length, reply});
}

bool requests_want_boot_drive(void) { return wants_boot_drive; }
