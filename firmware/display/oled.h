// What one-colour OLEDs have in common: pages of eight rows, and most of their commands.
#pragma once
#include "driver.h"

// It is on SPI if it has a DC pin, and otherwise on I2C.
enum { OLED_DATA, OLED_CLOCK, OLED_RESET, OLED_DC, OLED_CS };

#define OLED_MAX_WIDTH 128
#define OLED_MAX_HEIGHT 64
#define OLED_MAX_COMMAND_BYTES 16

// A record's settings, as host/hardware/displays/oled/chip.ts writes them.
typedef struct {
  uint8_t first_column, most_contrast;
  uint8_t commands[];  // those that depend on the glass, and on which way up it is
} oled_panel_t;

typedef struct {
  uint32_t spi_hz;
  // From starting the charge pump until the glass may be switched on.
  uint32_t warming_ms;
  uint8_t power_up[OLED_MAX_COMMAND_BYTES], power_up_bytes;
  uint8_t pump_off[2];
} oled_chip_t;

static inline bool is_oled(const board_t *board) {
  const board_header_t *header = &board->header;
  return header->display_pins[OLED_DATA] != NO_PIN && header->display_pins[OLED_CLOCK] != NO_PIN &&
         header->pixel_width && header->pixel_width <= OLED_MAX_WIDTH && header->pixel_height &&
         header->pixel_height <= OLED_MAX_HEIGHT && header->pixel_height % 8 == 0 &&
         header->settings_bytes > sizeof(oled_panel_t) &&
         header->settings_bytes <= sizeof(oled_panel_t) + OLED_MAX_COMMAND_BYTES;
}

void oled_start(const board_t *board, const oled_chip_t *chip);
bool oled_show(const picture_t *picture, show_t how);
bool oled_is_still(void);
