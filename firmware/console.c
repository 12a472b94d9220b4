#include "console.h"

#include <stddef.h>

#include "controls/buttons.h"
#include "controls/piezo.h"
#include "display/display.h"
#include "engine/cartridge.h"
#include "storage/store.h"
#include "system/clock.h"
#include "system/entropy.h"

#define FAULT_SHOWN_MS 1000

static const store_t SAVES = {FLASH_SAVES, FLASH_SAVES_BYTES, KIND_SAVE};

static const board_t *board;
static uint32_t *port;  // NULL while no game runs
static uint32_t due_ms;
static uint32_t last_held;

static uint8_t *port_memory(uint32_t field, uint32_t length) {
  uint8_t *memory = cartridge_memory(port[field], length);
  if (!memory) cartridge_fail("it gave an address outside its memory");
  return memory;
}

static void show_fault(void) {
  port = NULL;
  piezo_tone(0);
  display_show_fault();
  cartridge_unload();
  due_ms = clock_ms() + FAULT_SHOWN_MS;
}

static void carry_out_changes(bool answers_button) {
  const uint32_t changes = port[PORT_CHANGES];
  port[PORT_CHANGES] = 0;
  if (changes & CHANGE_PICTURE) {
    const picture_t picture = {
        .inks = port_memory(PORT_FRAME, board->header.width * board->header.height),
        .palette = port_memory(PORT_PALETTE, PALETTE_SIZE * 4),
        .brightness = port[PORT_BRIGHTNESS],
    };
    if (!cartridge_fault()) display_show(&picture, answers_button);
  }
  if (changes & CHANGE_TONE) piezo_tone(port[PORT_TONE]);
  if (changes & CHANGE_SAVE) {
    const uint8_t *save = port_memory(PORT_EXCHANGE, EXCHANGE_BYTES);
    if (save && port[PORT_SAVE_LENGTH] <= EXCHANGE_BYTES) store_write(&SAVES, save, port[PORT_SAVE_LENGTH]);
  }
}

static void tick(uint32_t button) {
  const uint32_t now_ms = clock_ms();
  last_held = buttons_held();
  const uint32_t wait_ms = cartridge_tick(now_ms, button, last_held);
  due_ms = now_ms + (wait_ms < LONGEST_WAIT_MS ? wait_ms : LONGEST_WAIT_MS);
  if (!cartridge_fault()) carry_out_changes(button != BUTTON_NONE);
}

static void restore_save(void) {
  uint8_t *exchange = port_memory(PORT_EXCHANGE, EXCHANGE_BYTES);
  sealed_t save;
  if (!exchange || !store_find(&SAVES, STORE_NEWEST, &save) || save.length > EXCHANGE_BYTES) return;
  __builtin_memcpy(exchange, save.contents, save.length);
  cartridge_call("restore", 1, &save.length);
}

static void start_game(uint32_t held) {
  sealed_t game;
  if (!sealed_open(FLASH_GAME, FLASH_GAME_BYTES, KIND_GAME, &game)) return;
  cartridge_load(game.contents, game.length);
  if (cartridge_call("abiVersion", 0, NULL) != ABI_VERSION) cartridge_fail("it has another interface version");

  const board_header_t *header = &board->header;
  const uint32_t arguments[] = {clock_ms(), header->width, header->height, header->surface, entropy_word(), held};
  const uint32_t address = cartridge_call("boot", 6, arguments);
  port = address % 4 ? NULL : (uint32_t *)cartridge_memory(address, PORT_COUNT * 4);
  if (!port) {
    cartridge_fail("it gave an address outside its memory");
    return;
  }
  restore_save();
  tick(BUTTON_NONE);
  // Only now, so that the first picture does not wait for it.
  cartridge_compile();
}

void console_start(const board_t *for_board, uint32_t held, const char *crash) {
  board = for_board;
  if (!crash) start_game(held);
  if (cartridge_fault()) show_fault();
}

uint32_t console_poll(uint32_t now_ms, uint32_t latest_ms) {
  const uint32_t button = buttons_take_press();
  if (button) clock_wake();  // there may be more
  const bool is_due = clock_reached(now_ms, due_ms);
  if (port ? button || is_due || buttons_held() != last_held : is_due) {
    if (port) tick(button);
    else start_game(0);
    if (cartridge_fault()) show_fault();
  }
  return clock_earlier(latest_ms, due_ms);
}
