// A good board is accepted, and whatever is accepted is safe to use as the drivers use it.
#include <stddef.h>
#include <string.h>

#include "fuzz.h"
#include "ram-flash.h"
#include "storage/board.h"

#define GPIO_COUNT 30

static uint32_t bytes_of(const board_t *board) { return sizeof board->header + 2 * board->header.led_count; }

static void make_good_board(board_t *board) {
  board_header_t *header = &board->header;
  fill(header, offsetof(board_header_t, gamma));
  const bool is_large = one_in(16);
  header->driver = below(3);
  header->width = 1 + below(MAX_SIDE);
  header->height = 1 + below(MAX_PIXELS / MAX_SIDE);
  header->bus = below(2);
  header->piezo_pin = one_in(2) ? NO_PIN : below(GPIO_COUNT);
  header->led_count = IS31FL3731_LEDS;
  if (header->driver == DRIVER_MAX7219) header->led_count = 64 * (1 + below(is_large ? 64 : 4));
  if (header->driver == DRIVER_WS2812) header->led_count = 1 + below(is_large ? WS2812_MAX_LEDS : 64);
  for (int at = 0; at < 3; at++) {
    header->display_pins[at] = below(GPIO_COUNT);
    header->channel_order[at] = below(3);
  }
  for (uint32_t at = 0; at < BUTTON_SLOTS; at++) header->button_pins[at] = one_in(2) ? NO_PIN : below(GPIO_COUNT);
  for (uint32_t led = 0; led < header->led_count; led++) {
    const bool is_gap = header->driver == DRIVER_IS31FL3731 && one_in(8);
    board->pixel_of[led] = is_gap ? NO_PIXEL : below(header->width * header->height);
  }
}

static void check_safe(const board_t *board, const seal_t *seal) {
  static const int PINS_USED[] = {[DRIVER_MAX7219] = 3, [DRIVER_WS2812] = 1, [DRIVER_IS31FL3731] = 2};
  const board_header_t *header = &board->header;
  const uint32_t pixels = header->width * header->height, leds = header->led_count;
  CHECK(header->driver < 3 && header->bus < 2 && bytes_of(board) <= seal->length);
  CHECK(pixels && pixels <= MAX_PIXELS && header->width <= MAX_SIDE && header->height <= MAX_SIDE && leds);
  for (int at = 0; at < PINS_USED[header->driver]; at++) CHECK(header->display_pins[at] < GPIO_COUNT);
  for (uint32_t at = 0; at < BUTTON_SLOTS; at++) {
    CHECK(header->button_pins[at] < GPIO_COUNT || header->button_pins[at] == NO_PIN);
  }
  CHECK(header->piezo_pin < GPIO_COUNT || header->piezo_pin == NO_PIN);
  if (header->driver == DRIVER_MAX7219) CHECK(leds % 64 == 0 && leds <= MAX_PIXELS);
  if (header->driver == DRIVER_IS31FL3731) CHECK(leds == IS31FL3731_LEDS);
  if (header->driver == DRIVER_WS2812) {
    CHECK(leds <= WS2812_MAX_LEDS);
    for (int at = 0; at < 3; at++) CHECK(header->channel_order[at] < 3);
  }
  for (uint32_t led = 0; led < leds; led++) {
    const uint32_t pixel = board->pixel_of[led];
    CHECK(pixel < pixels || (pixel == NO_PIXEL && header->driver == DRIVER_IS31FL3731));
  }
}

void fuzz_board(void) {
  seal_t *seal = (seal_t *)ram_flash_open(FLASH_BOARD, FLASH_BOARD_BYTES);
  board_t *board = (board_t *)(seal + 1);
  make_good_board(board);
  const bool sets_crystal = one_in(2);
  const uint32_t crystal_ms = MIN_CRYSTAL_MS + (sets_crystal ? below(MAX_CRYSTAL_MS - MIN_CRYSTAL_MS + 1) : 0);
  const uint32_t length = bytes_of(board) + sets_crystal;
  if (sets_crystal) ((uint8_t *)board)[length - 1] = crystal_ms;
  *seal = (seal_t){.kind = KIND_BOARD, .length = length};
  ram_flash_reseal(FLASH_BOARD, FLASH_BOARD_BYTES);
  CHECK(board_open() == board && board_crystal_ms() == crystal_ms);

  static uint8_t original[FLASH_BOARD_BYTES];
  memcpy(original, seal, sizeof *seal + length);
  if (one_in(8)) mutate(seal, sizeof *seal);
  else if (one_in(2)) mutate(board, offsetof(board_header_t, name));
  else if (one_in(4)) mutate(board->header.button_pins, BUTTON_SLOTS);
  else mutate(board, length);

  const bool is_resealed = one_in(2);
  if (is_resealed && one_in(2)) {
    // A changed count gets its length and its pixels, so that only the count is wrong.
    seal->length = bytes_of(board);
    if (seal->length > length && seal->length <= FLASH_BOARD_BYTES - sizeof *seal) {
      memset((uint8_t *)board + length, 0, seal->length - length);
    }
  }
  if (is_resealed) ram_flash_reseal(FLASH_BOARD, FLASH_BOARD_BYTES);

  CHECK(board_crystal_ms() >= MIN_CRYSTAL_MS && board_crystal_ms() <= MAX_CRYSTAL_MS);
  if (!board_open()) {
    tally(is_resealed ? "refusedResealed" : "refusedDamaged");
    return;
  }
  CHECK(is_resealed || !memcmp(original, seal, sizeof *seal + length));
  check_safe(board, seal);
  tally("accepted");
}
