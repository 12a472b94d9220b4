// What a display driver provides. An LED matrix's sends LEDs in wire order; `board->pixel_of` says
// which cell each one shows. A display of pixels takes them from canvas.h.
#pragma once
#include "storage/board.h"

typedef struct {
  const uint8_t *inks;     // one palette index for each pixel
  const uint8_t *palette;  // PALETTE_SIZE entries: red, green, blue, unused
  uint8_t brightness;      // 0 is off, and the display then draws as little as it can
  const uint8_t *scene;    // SCENE_BYTES, or NULL
} picture_t;

typedef enum {
  SHOW_CHANGES,
  // It answers a button, so it may cut in on a frame that is still going out.
  SHOW_AT_ONCE,
  // Assume nothing about the display: it may just have been plugged in.
  SHOW_AFRESH,
} show_t;

typedef struct {
  void (*start)(const board_t *board);
  // Takes no longer if the display is gone. Returns false if it is busy; try again in a
  // millisecond.
  bool (*show)(const picture_t *picture, show_t how);
  // Whether all that it has taken has left the pins, so that the clocks may stop.
  bool (*is_still)(void);
} display_driver_t;

// A driver's file defines both of these. NAME_accepts says whether the driver can follow a board
// with no further checks. It comes before `#if PICO_ON_DEVICE`, so that the fuzzer can build it.
#define DECLARE_DRIVER(id, name)             \
  bool name##_accepts(const board_t *board); \
  extern const display_driver_t name##_driver;
EACH_DRIVER(DECLARE_DRIVER)

// Whether the board has an LED to a cell, and the first `pins` of the display's pins.
static inline bool is_led_matrix(const board_t *board, uint32_t pins) {
  for (uint32_t pin = 0; pin < pins; pin++) {
    if (board->header.display_pins[pin] == NO_PIN) return false;
  }
  return board->header.scale == 1 && board->header.led_count;
}

// A module with no reset pin may have a supervisor chip that holds it in reset for up to 280 ms.
// On SPI nothing tells that it has missed its set-up, so that waits until so long after power-on.
#define OWN_RESET_MS 300

// One-colour displays take an entry's green.
#define GREY_CHANNEL 1

// 1 if that green lights a pixel which is either on or off, and otherwise 0.
static inline uint32_t lit_bit(uint8_t green) { return green / LIT_FROM; }
_Static_assert(UINT8_MAX / LIT_FROM == 1, "lit_bit must give one bit");

// A channel of an ink as a duty from 0 to 255. Rounds up, so that dimming puts out no LED.
static inline uint32_t picture_duty(const picture_t *picture, const board_t *board, uint32_t ink,
                                    uint32_t channel) {
  const uint32_t linear = board->header.gamma[picture->palette[ink * 4 + channel]];
  return (linear * picture->brightness + 255) >> 8;
}

static inline uint32_t picture_ink(const picture_t *picture, uint32_t pixel) {
  return picture->inks[pixel] % PALETTE_SIZE;
}
