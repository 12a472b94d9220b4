#include "console.h"

#include <stddef.h>
#include <stdlib.h>
#include <unistd.h>

#include "chooser.h"
#include "controls/buttons.h"
#include "controls/gesture.h"
#include "controls/piezo.h"
#include "display/display.h"
#include "engine/cartridge.h"
#include "saves.h"
#include "system/clock.h"
#include "system/crc32.h"
#include "system/entropy.h"
#include "system/guard.h"
#include "system/heap.h"

#define FAULT_SHOWN_MS 1000
#define BAD_ADDRESS "it gave an address outside its memory"

static const board_t *board;
static game_t game, chooser;
static uint32_t *port;  // NULL while no game runs
static const uint8_t *scene;
static uint32_t due_ms, last_held, changes_seen, starts, game_ram;
static bool is_lent, wants_no_tick, is_choosing, has_chosen;

game_t console_game(void) { return is_choosing ? chooser : game; }

static uint8_t *port_memory(uint32_t field, uint32_t length) {
  uint8_t *memory = cartridge_memory(port[field], length);
  if (!memory) cartridge_fail(BAD_ADDRESS);
  return memory;
}

static void stop_game(const char *reason) {
  port = NULL;
  piezo_tone(0);
  display_show_fault();
  changes_seen++;
  library_blame(console_game(), reason);
  if (!is_choosing && game.slot != SLOT_FLASHED) game = library_chosen();
  is_choosing = false;
  due_ms = clock_ms() + FAULT_SHOWN_MS;
}

// Stops the game if its last call went wrong.
static bool is_healthy(void) {
  if (port && cartridge_fault()) stop_game(cartridge_fault());
  return port;
}

// Leaves the description in the exchange buffer, and returns its length.
static uint32_t describe(void) {
  if (!cartridge_exports("describe", 0)) return 0;
  const uint32_t length = cartridge_call("describe", 0, NULL);
  if (length <= EXCHANGE_BYTES) return length;
  cartridge_fail("its description is longer than the exchange buffer");
  return 0;
}

static uint32_t identity(const uint8_t *exchange) {
  const uint32_t length = describe();
  if (length < 2 || exchange[0] != FACT_IDENTITY || exchange[1]) return NO_IDENTITY;
  uint32_t end = 2;
  while (end + 1 < length && (exchange[end] || exchange[end + 1])) end += 2;
  return crc32(0, exchange, end);
}

static void restore_save(void) {
  uint8_t *exchange = port_memory(PORT_EXCHANGE, EXCHANGE_BYTES);
  if (is_choosing) {
    if (exchange) chooser_offer(exchange, game);
    return;
  }
  const owner_t owner = {game.crc, identity(exchange), game.crc == shelf_flashed().crc};
  saves_restore(owner, exchange);
}

static bool take_save(void) {
  const uint32_t length = port[PORT_SAVE_LENGTH];
  const uint8_t *save = port_memory(PORT_EXCHANGE, EXCHANGE_BYTES);
  if (is_choosing || !save || length > EXCHANGE_BYTES) return false;
  saves_keep(save, length);
  return true;
}

bool console_keep_save(void) { return port && take_save() && saves_flush(); }

static void carry_out_changes(bool answers_button) {
  if (cartridge_fault()) return;
  const uint32_t changes = port[PORT_CHANGES];
  port[PORT_CHANGES] = 0;
  if (changes) changes_seen++;
  if (changes & CHANGE_PICTURE) {
    const picture_t picture = {
        .inks = port_memory(PORT_FRAME, board->header.width * board->header.height),
        .palette = port_memory(PORT_PALETTE, PALETTE_SIZE * 4),
        .brightness = port[PORT_BRIGHTNESS],
        .scene = scene,
    };
    if (!cartridge_fault()) display_show(&picture, answers_button);
  }
  if (is_lent) return;
  if (changes & CHANGE_TONE) piezo_tone(port[PORT_TONE]);
  if (changes & CHANGE_SAVE) take_save();
  if (changes & CHANGE_GAME) has_chosen = is_choosing;
}

static void tick(uint32_t button) {
  const uint32_t now_ms = clock_ms();
  last_held = buttons_held();
  const uint32_t wait_ms = cartridge_tick(now_ms, button, last_held);
  due_ms = now_ms + (wait_ms < LONGEST_WAIT_MS ? wait_ms : LONGEST_WAIT_MS);
  wants_no_tick = wait_ms >= LONGEST_WAIT_MS;
  carry_out_changes(button != BUTTON_NONE);
}

static const uint8_t *ask_for_scene(void) {
  const uint32_t pixels[] = {board->header.pixel_width, board->header.pixel_height};
  if (!pixels[0] || !cartridge_exports("scene", 2)) return NULL;
  const uint8_t *bytes = cartridge_memory(cartridge_call("scene", 2, pixels), SCENE_BYTES);
  if (!bytes) cartridge_fail(BAD_ADDRESS);
  return bytes;
}

static void boot_game(uint32_t held) {
  const uint8_t *wasm = shelf_bytes(console_game());
  starts++;
  display_forget();
  cartridge_load(wasm, wasm ? console_game().length : 0);
  if (cartridge_call("abiVersion", 0, NULL) != ABI_VERSION)
    cartridge_fail("it has another interface version");

  const board_header_t *header = &board->header;
  const uint32_t arguments[] = {clock_ms(),      header->width,  header->height,
                                header->surface, entropy_word(), held};
  const uint32_t address = cartridge_call("boot", 6, arguments);
  port = address % 4 ? NULL : (uint32_t *)cartridge_memory(address, PORT_COUNT * 4);
  if (!port) cartridge_fail(BAD_ADDRESS);
  scene = ask_for_scene();
  if (cartridge_fault()) port = NULL;
}

static void start_game(uint32_t held) {
  is_lent = has_chosen = false;
  guard_note(console_game().slot);
  piezo_tone(0);
  while (buttons_take_press()) continue;
  boot_game(held);
  if (port) {
    // A large paused game takes a while to restore, and the display should not stay dark for it.
    port[PORT_CHANGES] &= CHANGE_PICTURE;
    carry_out_changes(false);
    restore_save();
    port[PORT_CHANGES] |= CHANGE_PICTURE;
    tick(BUTTON_NONE);
    // Only now, so that no picture waits for it.
    display_finish();
    cartridge_compile();
  }
  if (cartridge_fault()) stop_game(cartridge_fault());
}

// The heap grows by 4 KiB at a time. Nothing has been freed yet, so a new block lies above all
// others.
static uint32_t unused_ram(void) {
  char *block = malloc(1);
  const uint32_t bytes = heap_free_ram() + ((char *)sbrk(0) - block);
  free(block);
  return bytes;
}

void console_start(const board_t *for_board, uint32_t held) {
  board = for_board;
  game_ram = unused_ram();
  library_open();
  game = held ? shelf_flashed() : library_chosen();

  uint32_t slot;
  const char *crash = guard_last_crash(&slot);
  gesture_start(board, crash);
  if (!crash) {
    start_game(held);
    return;
  }
  // It may have been a game on trial, which was never chosen.
  if (slot != game.slot) game = slot == SLOT_FLASHED ? shelf_flashed() : (game_t){.slot = slot};
  if (slot == SLOT_FLASHED) saves_distrust(game.crc);
  stop_game(crash);
}

bool console_press(uint32_t button) {
  if (is_lent) return false;
  if (port) tick(button);
  is_healthy();
  return true;
}

static void open_chooser(void) {
  chooser = shelf_chooser();
  if (!chooser.length) return;
  console_lend();
  is_choosing = true;
  start_game(0);
}

// Records the choice only once the game has started.
static bool try_game(game_t next) {
  const game_t before = game;
  is_choosing = false;
  game = next;
  start_game(0);
  if (port)
    library_choose(next, before);
  else if (next.slot != before.slot)
    game = before;
  return port;
}

static void obey_chooser(void) {
  const uint8_t *exchange = port_memory(PORT_EXCHANGE, EXCHANGE_BYTES);
  const game_t next = exchange ? chooser_answer(exchange) : (game_t){0};
  if (next.length) {
    // One that fails shows its cross, and then the chooser is back.
    is_choosing = !try_game(next);
  } else {
    is_choosing = false;
    start_game(0);
  }
}

uint32_t console_poll(uint32_t now_ms, uint32_t latest_ms) {
  if (is_lent) return latest_ms;
  const gesture_t gesture = gesture_poll(now_ms);
  if (gesture == GESTURE_MADE && !is_choosing) open_chooser();
  if (gesture == GESTURE_BEGUN) {
    latest_ms = clock_earlier(latest_ms, gesture_due_ms());
    // Starting a broken game again might reset the chip, and the gesture with it.
    if (!port) return latest_ms;
  }
  const uint32_t button = buttons_take_press();
  if (button) clock_wake();  // there may be more
  const bool is_due = clock_reached(now_ms, due_ms);
  if (!port && is_due)
    start_game(0);
  else if (button || is_due || buttons_held() != last_held)
    console_press(button);
  if (has_chosen && port) obey_chooser();
  return clock_earlier(latest_ms, due_ms);
}

bool console_is_idle(void) { return port && !is_lent && wants_no_tick && !port[PORT_TONE]; }

void console_lend(void) {
  console_press(BUTTON_SUSPEND);
  saves_flush();
  piezo_tone(0);
  is_lent = true;
}

void console_take_back(void) {
  if (is_lent) start_game(0);
}

bool console_call(const char *name, uint32_t count, const uint32_t *arguments, uint32_t *result) {
  *result = cartridge_call(name, count, arguments);
  carry_out_changes(false);
  return is_healthy();
}

bool console_change_game(game_t next) {
  console_lend();
  if (try_game(next)) return true;
  start_game(0);
  return false;
}

bool console_remove_game(const char *name) {
  if (!library_remove(name)) return false;
  const bool is_gone = game.slot != SLOT_FLASHED && !library_has(game);
  if (is_gone || is_choosing) console_lend();
  if (is_gone) game = library_chosen();
  return true;
}

game_t console_current_game(void) { return game; }

uint32_t console_game_ram(void) { return game_ram; }

uint32_t console_exchange(void) { return port ? port[PORT_EXCHANGE] : 0; }

uint32_t console_tone(void) { return port ? port[PORT_TONE] : 0; }

uint32_t console_changes(void) { return changes_seen; }

uint32_t console_starts(void) { return starts; }

const uint8_t *console_report(uint32_t *length) {
  *length = 0;
  if (!port) return NULL;
  cartridge_call("report", 0, NULL);
  const uint32_t bytes =
      port[PORT_REPORT_LENGTH] < MAX_REPORT_BYTES ? port[PORT_REPORT_LENGTH] : MAX_REPORT_BYTES;
  const uint8_t *report = port_memory(PORT_REPORT, bytes);
  if (!is_healthy()) return NULL;
  *length = bytes;
  return report;
}

const uint8_t *console_describe(uint32_t *length) {
  if (!port) return NULL;
  *length = describe();
  const uint8_t *description = port_memory(PORT_EXCHANGE, EXCHANGE_BYTES);
  return is_healthy() ? description : NULL;
}
