#include "board.h"

#include <stddef.h>

#include "flash.h"
#include "sealed.h"

#define GPIO_COUNT 30

static bool pins_exist(const uint8_t *pins, uint32_t count, bool optional) {
  for (uint32_t index = 0; index < count; index++) {
    if (pins[index] >= GPIO_COUNT && !(optional && pins[index] == NO_PIN)) return false;
  }
  return true;
}

static bool suits_driver(const board_header_t *board) {
  const uint32_t leds = board->led_count;
  switch (board->driver) {
    case DRIVER_MAX7219:
      return leds % 64 == 0 && pins_exist(board->display_pins, 3, false);
    case DRIVER_WS2812:
      for (int byte = 0; byte < 3; byte++) {
        if (board->channel_order[byte] > 2) return false;
      }
      return leds <= WS2812_MAX_LEDS && pins_exist(board->display_pins, 1, false);
    case DRIVER_IS31FL3731:
      return leds == IS31FL3731_LEDS && pins_exist(board->display_pins, 2, false);
    default:
      return false;
  }
}

// One more byte may follow, for the crystal.
static uint32_t bytes_of(const board_t *board) {
  return sizeof board->header + board->header.led_count * sizeof *board->pixel_of;
}

uint32_t board_crystal_ms(void) {
  const seal_t *seal = (const seal_t *)flash_at(FLASH_BOARD);
  const board_t *board = (const board_t *)(seal + 1);
  if (board->header.led_count > MAX_PIXELS || seal->length != bytes_of(board) + 1) {
    return MIN_CRYSTAL_MS;
  }
  const uint32_t ms = ((const uint8_t *)board)[bytes_of(board)];
  return ms >= MIN_CRYSTAL_MS && ms <= MAX_CRYSTAL_MS ? ms : MAX_CRYSTAL_MS;
}

const board_t *board_open(void) {
  sealed_t record;
  if (!sealed_open(FLASH_BOARD, FLASH_BOARD_BYTES, KIND_BOARD, &record)) return NULL;
  if (record.length < sizeof(board_header_t)) return NULL;

  const board_t *board = (const board_t *)record.contents;
  const board_header_t *header = &board->header;
  const uint32_t pixels = header->width * header->height;
  if (!pixels || pixels > MAX_PIXELS || header->width > MAX_SIDE || header->height > MAX_SIDE ||
      !header->led_count || header->led_count > MAX_PIXELS || header->bus > 1 ||
      (record.length != bytes_of(board) && record.length != bytes_of(board) + 1) ||
      !pins_exist(header->button_pins, BUTTON_SLOTS, true) ||
      !pins_exist(&header->piezo_pin, 1, true) || !suits_driver(header)) {
    return NULL;
  }
  for (uint32_t led = 0; led < header->led_count; led++) {
    const bool is_gap = board->pixel_of[led] == NO_PIXEL && header->driver == DRIVER_IS31FL3731;
    if (board->pixel_of[led] >= pixels && !is_gap) return NULL;
  }
  return board;
}
