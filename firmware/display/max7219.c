// A chain of MAX7219s on SPI. Wire order: digit, then chip from the farthest, then bit from 7.
#include "driver.h"

enum { PIN_CS, PIN_CLK, PIN_DIN, PINS };

bool max7219_accepts(const board_t *board) {
  return is_led_matrix(board, PINS) && !board->has_gaps && board->header.led_count % 64 == 0;
}

#if PICO_ON_DEVICE
#include <stdlib.h>

#include "hardware/gpio.h"
#include "hardware/spi.h"

enum { DIGIT_0 = 1, DECODE = 9, INTENSITY, SCAN_LIMIT, RUNNING, DISPLAY_TEST = 15 };

#define DIGITS 8
#define SEGMENTS 0xff
// Well under the chip's 10 MHz, for the sake of jumper wires.
#define CLOCK_HZ 4000000
#define MAX_CHIPS (MAX_PIXELS / 64)

// What the whole chain shares, or takes in one latch.
typedef struct {
  uint64_t running;  // a bit for each chip
  uint32_t intensity;
} power_t;

// A bit for each digit that has an LED to put out, and for each that has one to light.
typedef struct {
  uint32_t losing, gaining;
} changes_t;

static const board_t *board;
static spi_inst_t *spi;
static uint32_t chips;
static uint16_t *wanted, *sent;  // one word for each digit of each chip
static uint8_t lit_on[MAX_CHIPS];
static uint32_t lit_count;
static power_t sent_power;

static void latch(const uint16_t *words) {
  gpio_put(board->header.display_pins[PIN_CS], false);
  spi_write16_blocking(spi, words, chips);
  gpio_put(board->header.display_pins[PIN_CS], true);
}

static void set_on_all(uint32_t reg, uint32_t value) {
  uint16_t words[MAX_CHIPS];
  for (uint32_t chip = 0; chip < chips; chip++) words[chip] = reg << 8 | value;
  latch(words);
}

static void set_running(uint64_t running) {
  uint16_t words[MAX_CHIPS];
  for (uint32_t chip = 0; chip < chips; chip++) words[chip] = RUNNING << 8 | (running >> chip & 1);
  latch(words);
}

static void start(const board_t *for_board) {
  board = for_board;
  chips = board->header.led_count / 64;
  wanted = calloc(chips * DIGITS, sizeof *wanted);
  sent = calloc(chips * DIGITS, sizeof *sent);

  const uint8_t *pins = board->header.display_pins;
  spi = SPI_INSTANCE(board->header.bus);
  spi_init(spi, CLOCK_HZ);
  spi_set_format(spi, 16, SPI_CPOL_0, SPI_CPHA_0, SPI_MSB_FIRST);
  gpio_set_function(pins[PIN_CLK], GPIO_FUNC_SPI);
  gpio_set_function(pins[PIN_DIN], GPIO_FUNC_SPI);
  // The SPI block's own chip select would pulse between words, and latch them.
  gpio_init(pins[PIN_CS]);
  gpio_set_dir(pins[PIN_CS], GPIO_OUT);
  // CS stays low until there is a word to latch: the chips wake with noise in their shift
  // registers, which could be the display test. That test lights every LED even in shutdown.
  set_running(0);
  set_on_all(DISPLAY_TEST, 0);
}

static int count_bits(uint32_t bits) {
  int count = 0;
  for (; bits; bits &= bits - 1) count++;
  return count;
}

// Fills `wanted`.
static changes_t draw_digits(const picture_t *picture) {
  uint8_t is_lit[PALETTE_SIZE];
  for (uint32_t ink = 0; ink < PALETTE_SIZE; ink++) {
    is_lit[ink] = lit_bit(picture->palette[ink * 4 + GREY_CHANNEL]);
  }

  const uint16_t *pixel = board->pixel_of;
  const picture_t source = *picture;
  changes_t changes = {0};
  for (uint32_t digit = 0; digit < DIGITS; digit++) {
    uint16_t *words = wanted + digit * chips;
    for (uint32_t chip = 0; chip < chips; chip++, pixel += 8) {
      uint32_t word = DIGIT_0 + digit;
#pragma GCC unroll 8
      for (int bit = 0; bit < 8; bit++) word = word << 1 | is_lit[picture_ink(&source, pixel[bit])];
      if (words[chip] == word) continue;
      const int lost = count_bits(words[chip] & ~word & SEGMENTS);
      const int gained = count_bits(word & ~words[chip] & SEGMENTS);
      if (lost) changes.losing |= 1 << digit;
      if (gained) changes.gaining |= 1 << digit;
      lit_on[chip] += gained - lost;
      lit_count += gained - lost;
      words[chip] = word;
    }
  }
  return changes;
}

static void send_digits(uint32_t digits, bool may_light) {
  const uint32_t allowed = may_light ? ~0 : ~SEGMENTS;
  for (uint32_t first = 0; digits; digits >>= 1, first += chips) {
    if (!(digits & 1)) continue;
    for (uint32_t at = first; at < first + chips; at++) {
      sent[at] = wanted[at] & (sent[at] | allowed);
    }
    latch(sent + first);
  }
}

// For a picture that is too much even at the lowest intensity: blank modules are shut down,
// and so are those that the budget does not reach.
static uint64_t affordable_chips(int32_t budget_ua) {
  int32_t spare_ua = budget_ua - chips * MAX7219_SHUTDOWN_UA;
  uint64_t running = 0;
  for (uint32_t chip = 0; chip < chips; chip++) {
    const int32_t ua = MAX7219_RUNNING_UA - MAX7219_SHUTDOWN_UA + lit_on[chip] * MAX7219_LED_UA;
    if (!lit_on[chip] || ua > spare_ua) continue;
    spare_ua -= ua;
    running |= 1ull << chip;
  }
  return running;
}

static power_t plan_power(uint32_t brightness) {
  const uint32_t budget_ua = board->header.budget_ma * 1000u;
  for (int intensity = (brightness + 6) / 17; intensity >= 0; intensity--) {
    const uint32_t leds_ua = lit_count * MAX7219_LED_UA * (2 * intensity + 1);
    if (chips * MAX7219_RUNNING_UA + leds_ua <= budget_ua) return (power_t){UINT64_MAX, intensity};
  }
  return (power_t){affordable_chips(budget_ua), 0};
}

static void shut_down(void) {
  if (sent_power.running) set_running(0);
  sent_power.running = 0;
}

// Whatever lowers the current goes before whatever raises it, so the budget holds at every latch.
static bool show(const picture_t *picture, show_t how) {
  if (!picture->brightness) {
    shut_down();
    return true;
  }
  const changes_t changes = draw_digits(picture);
  const power_t power = plan_power(picture->brightness);
  // A chip that is about to wake may have lost its power, and its settings, unseen.
  const bool afresh = how == SHOW_AFRESH || (power.running & ~sent_power.running);
  if (afresh) {
    set_on_all(DISPLAY_TEST, 0);
    set_on_all(SCAN_LIMIT, DIGITS - 1);
    set_on_all(DECODE, 0);
  }
  send_digits(afresh ? (1 << DIGITS) - 1 : changes.losing, false);

  const uint32_t lower = MIN(power.intensity, sent_power.intensity);
  if (afresh || lower != sent_power.intensity) set_on_all(INTENSITY, lower);
  if (afresh || power.running != sent_power.running) set_running(power.running);
  if (power.intensity != lower) set_on_all(INTENSITY, power.intensity);
  sent_power = power;

  send_digits(changes.gaining, true);
  return true;
}

// `show` waits for every word.
static bool is_still(void) { return true; }

const display_driver_t max7219_driver = {start, show, is_still};
#endif
