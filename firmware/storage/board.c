#include "board.h"

#include <stddef.h>
#include <string.h>

#include "display/canvas.h"
#include "flash.h"
#include "sealed.h"

#define GPIO_COUNT 30

static board_t board;

// Both readers return false if the record is absent, or not as long as its header says.
static bool read_current(void) {
  sealed_t record;
  if (!sealed_open(FLASH_BOARD, FLASH_BOARD_BYTES, KIND_BOARD, &record)) return false;
  const board_header_t *header = (const board_header_t *)record.contents;
  const uint32_t leds_at = sizeof *header + header->settings_bytes + header->settings_bytes % 2;
  if (record.length != leds_at + header->led_count * sizeof *board.pixel_of) return false;

  board.header = *header;
  board.settings = header + 1;
  board.pixel_of = (const uint16_t *)(record.contents + leds_at);
  return true;
}

static bool read_version_1(void) {
  sealed_t record;
  if (!sealed_open(FLASH_BOARD, FLASH_BOARD_BYTES, KIND_BOARD_V1, &record)) return false;
  const board_header_v1_t *old = (const board_header_v1_t *)record.contents;
  if (record.length != sizeof *old + old->led_count * sizeof *board.pixel_of) return false;

  board_header_t *header = &board.header;
  *header = (board_header_t){
      .driver = old->driver,
      .surface = old->surface,
      .width = old->width,
      .height = old->height,
      .scale = 1,
      .crystal_ms = MIN_CRYSTAL_MS,
      .bus = old->bus,
      .address = old->address,
      .budget_ma = old->budget_ma,
      .led_count = old->led_count,
      .settings_bytes = sizeof old->settings,
      .piezo_pin = old->piezo_pin,
  };
  memset(header->display_pins, NO_PIN, sizeof header->display_pins);
  memcpy(header->display_pins, old->display_pins, sizeof old->display_pins);
  memcpy(header->button_pins, old->button_pins, sizeof old->button_pins);
  memcpy(header->name, old->name, sizeof old->name);
  memcpy(header->gamma, old->gamma, sizeof old->gamma);
  board.settings = old->settings;
  board.pixel_of = (const uint16_t *)(old + 1);
  return true;
}

static bool pins_exist(const uint8_t *pins, uint32_t count) {
  for (uint32_t index = 0; index < count; index++) {
    if (pins[index] >= GPIO_COUNT && pins[index] != NO_PIN) return false;
  }
  return true;
}

static bool controls_exist(const board_header_t *header) {
  for (uint32_t axis = 0; header->flags & BOARD_FLAG_STICK && axis < 2; axis++) {
    const uint32_t pin = header->stick_pins[axis];
    if (pin < FIRST_ADC_PIN || pin >= GPIO_COUNT) return false;
  }
  return pins_exist(header->button_pins, BUTTON_SLOTS) &&
         pins_exist(header->second_pins, SECOND_SLOTS);
}

static bool suits_driver(void) {
#define ASK(id, name) \
  if (board.header.driver == id) return name##_accepts(&board);
  EACH_DRIVER(ASK)
  return false;
}

const board_t *board_open(void) {
  if (!read_current() && !read_version_1()) return NULL;

  const board_header_t *header = &board.header;
  const uint32_t cells = header->width * header->height;
  if (header->flags & ~BOARD_FLAGS || !cells || cells > MAX_PIXELS || header->width > MAX_SIDE ||
      header->height > MAX_SIDE || !header->scale || header->led_count > MAX_PIXELS ||
      header->bus > 1 || !pins_exist(header->display_pins, DISPLAY_PIN_SLOTS) ||
      !controls_exist(header) || !pins_exist(&header->piezo_pin, 1)) {
    return NULL;
  }
  board.has_gaps = false;
  for (uint32_t led = 0; led < header->led_count; led++) {
    if (board.pixel_of[led] == NO_PIXEL)
      board.has_gaps = true;
    else if (board.pixel_of[led] >= cells)
      return NULL;
  }
  return canvas_accepts(header) && suits_driver() ? &board : NULL;
}

uint32_t board_crystal_ms(void) {
  const seal_t *seal = (const seal_t *)flash_at(FLASH_BOARD);
  if (seal->kind != KIND_BOARD) return MIN_CRYSTAL_MS;
  const uint32_t ms = ((const board_header_t *)(seal + 1))->crystal_ms;
  return ms >= MIN_CRYSTAL_MS && ms <= MAX_CRYSTAL_MS ? ms : MAX_CRYSTAL_MS;
}
