// A chain of MAX7219s on SPI. Wire order: digit, then chip from the farthest, then bit from 7.
#include <stdlib.h>

#include "driver.h"
#include "hardware/gpio.h"
#include "hardware/spi.h"

enum { PIN_CS, PIN_CLK, PIN_DIN };
enum { DIGIT_0 = 1, DECODE = 9, INTENSITY, SCAN_LIMIT, RUNNING, DISPLAY_TEST = 15 };

#define DIGITS 8
// Well under the chip's 10 MHz, for the sake of jumper wires.
#define CLOCK_HZ 4000000
// A fully lit module at the highest intensity, whose duty is 31/32.
#define MODULE_MA 330

static const board_t *board;
static spi_inst_t *spi;
static uint32_t chips;
static uint16_t *sent;  // one word for each digit of each chip
static uint32_t sent_intensity;
static bool is_running;

static void latch(const uint16_t *words) {
  gpio_put(board->header.display_pins[PIN_CS], false);
  spi_write16_blocking(spi, words, chips);
  gpio_put(board->header.display_pins[PIN_CS], true);
}

static void set_on_all(uint32_t reg, uint32_t value) {
  uint16_t words[MAX_PIXELS / 64];
  for (uint32_t chip = 0; chip < chips; chip++) words[chip] = reg << 8 | value;
  latch(words);
}

static void start(const board_t *for_board) {
  board = for_board;
  chips = board->header.led_count / 64;
  sent = calloc(chips * DIGITS, sizeof *sent);

  const uint8_t *pins = board->header.display_pins;
  spi = SPI_INSTANCE(board->header.bus);
  spi_init(spi, CLOCK_HZ);
  spi_set_format(spi, 16, SPI_CPOL_0, SPI_CPHA_0, SPI_MSB_FIRST);
  gpio_set_function(pins[PIN_CLK], GPIO_FUNC_SPI);
  gpio_set_function(pins[PIN_DIN], GPIO_FUNC_SPI);
  // The SPI block's own chip select would pulse between words, and latch them.
  gpio_init(pins[PIN_CS]);
  gpio_put(pins[PIN_CS], true);
  gpio_set_dir(pins[PIN_CS], GPIO_OUT);
}

// Returns how many LEDs are lit.
static uint32_t send_digits(const picture_t *picture, bool all) {
  uint8_t is_lit[PALETTE_SIZE];
  for (uint32_t ink = 0; ink < PALETTE_SIZE; ink++) {
    is_lit[ink] = picture->palette[ink * 4 + GREY_CHANNEL] >> 7;
  }

  const uint16_t *pixel = board->pixel_of;
  const picture_t source = *picture;
  uint32_t lit_count = 0;
  for (uint32_t digit = 0; digit < DIGITS; digit++) {
    uint16_t *words = sent + digit * chips;
    bool changed = all;
    for (uint32_t chip = 0; chip < chips; chip++, pixel += 8) {
      uint32_t word = DIGIT_0 + digit;
#pragma GCC unroll 8
      for (int bit = 0; bit < 8; bit++) word = word << 1 | is_lit[picture_ink(&source, pixel[bit])];
      for (uint32_t bits = word & 0xff; bits; bits &= bits - 1) lit_count++;
      changed |= words[chip] != word;
      words[chip] = word;
    }
    if (changed) latch(words);
  }
  return lit_count;
}

static bool show(const picture_t *picture, show_t how) {
  const bool afresh = how == SHOW_AFRESH;
  if (afresh) {
    set_on_all(DISPLAY_TEST, 0);
    set_on_all(SCAN_LIMIT, DIGITS - 1);
    set_on_all(DECODE, 0);
  }
  const uint32_t lit_count = send_digits(picture, afresh);

  uint32_t intensity = (picture->brightness + 6) / 17;
  const uint32_t budget = board->header.budget_ma * 64u * 31u;
  while (intensity && lit_count * MODULE_MA * (2 * intensity + 1) > budget) intensity--;
  if (afresh || intensity != sent_intensity) set_on_all(INTENSITY, intensity);
  sent_intensity = intensity;

  const bool runs = picture->brightness > 0;
  if (afresh || runs != is_running) set_on_all(RUNNING, runs);
  is_running = runs;
  return true;
}

const display_driver_t max7219_driver = {start, show};
