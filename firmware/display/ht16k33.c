// An HT16K33 on I2C. Wire order: the bits of its RAM, from bit 0 of byte 0.
#include "driver.h"

enum { PIN_SDA, PIN_SCL, PINS };

bool ht16k33_accepts(const board_t *board) {
  return is_led_matrix(board, PINS) && board->header.led_count == HT16K33_LEDS;
}

#if PICO_ON_DEVICE
#include "hardware/sync.h"
#include "i2c_bus.h"

// Each command is a transfer of its own.
enum { STANDBY = 0x20, OSCILLATE, HIDE = 0x80, SHOW, ALL_ROWS = 0xa0, DIMMING = 0xe0 };

#define RAM_BYTES (HT16K33_LEDS / 8)

static const board_t *board;
static uint8_t wanted[RAM_BYTES], sent[RAM_BYTES];

// The interrupt's state. Other code touches it only with interrupts off.
static enum { UNKNOWN, OSCILLATING, ROWS_CHOSEN, RAM_SENT, SHOWING, HIDDEN, IN_STANDBY } phase;
static uint32_t brightness, sent_dimming, cursor, run_end;

static int command(int code, int next_phase) {
  phase = next_phase;
  return code | I2C_BUS_STOP;
}

static int start_run(uint32_t from, uint32_t to) {
  cursor = from;
  run_end = to;
  return from;
}

static int next_word(void) {
  if (cursor < run_end) {
    const uint8_t value = sent[cursor] = wanted[cursor];
    return value | (++cursor == run_end ? I2C_BUS_STOP : 0);
  }
  if (!brightness) {
    if (phase == IN_STANDBY) return I2C_BUS_NOTHING_LEFT;
    return phase == HIDDEN ? command(STANDBY, IN_STANDBY) : command(HIDE, HIDDEN);
  }
  // In standby it hears nothing else.
  if (phase == UNKNOWN || phase >= HIDDEN) return command(OSCILLATE, OSCILLATING);
  if (phase == OSCILLATING) return command(ALL_ROWS, ROWS_CHOSEN);
  if (phase == ROWS_CHOSEN) {
    phase = RAM_SENT;
    sent_dimming = 0;
    return start_run(0, RAM_BYTES);
  }
  const uint32_t dimming = DIMMING + (brightness + 6) / 17;
  if (dimming != sent_dimming) return command(sent_dimming = dimming, phase);
  if (phase == RAM_SENT) return command(SHOW, SHOWING);

  uint32_t from = 0, to = RAM_BYTES;
  while (from < to && wanted[from] == sent[from]) from++;
  while (from < to && wanted[to - 1] == sent[to - 1]) to--;
  return from < to ? start_run(from, to) : I2C_BUS_NOTHING_LEFT;
}

static void start_over(void) {
  phase = UNKNOWN;
  cursor = run_end = 0;
}

static void start(const board_t *for_board) {
  static const i2c_talker_t TALKER = {next_word, start_over, NULL};
  board = for_board;
  i2c_bus_start(board, &TALKER);
}

static bool show(const picture_t *picture, show_t how) {
  const uint16_t *pixel = board->pixel_of;
  for (uint32_t at = 0; at < RAM_BYTES; at++) {
    uint32_t byte = 0;
    for (uint32_t bit = 0; bit < 8; bit++, pixel++) {
      if (*pixel == NO_PIXEL) continue;
      byte |= lit_bit(picture->palette[picture_ink(picture, *pixel) * 4 + GREY_CHANNEL]) << bit;
    }
    wanted[at] = byte;
  }

  const uint32_t interrupts = save_and_disable_interrupts();
  brightness = picture->brightness;
  if (how == SHOW_AFRESH && phase == SHOWING) phase = UNKNOWN;
  i2c_bus_send();
  restore_interrupts(interrupts);
  return true;
}

const display_driver_t ht16k33_driver = {start, show, i2c_bus_is_still};
#endif
