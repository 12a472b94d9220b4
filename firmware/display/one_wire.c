#include "one_wire.h"

enum { PIN_DATA, PINS };
enum { RED, GREEN, BLUE, WHITE, CHANNELS };

bool one_wire_accepts(const board_t *board, const one_wire_led_t *led) {
  const uint8_t *channel_order = board->settings;
  const uint32_t bytes = board->header.settings_bytes;
  if (bytes != WHITE && !(bytes == CHANNELS && led->may_have_white)) return false;
  for (uint32_t byte = 0; byte < bytes; byte++) {
    if (channel_order[byte] >= bytes) return false;
  }
  return is_led_matrix(board, PINS) && board->header.led_count <= led->max_leds;
}

#if PICO_ON_DEVICE
#include <stdlib.h>

#include "hardware/clocks.h"
#include "hardware/dma.h"
#include "hardware/pio.h"
#include "hardware/timer.h"

// The state machine runs no faster, so that the longest stretch of a bit fits two instructions.
#define FASTEST_TICK_HZ 75000000
// That one instruction can last.
#define LONGEST_TICKS 32

#define LATCH_US 300
// The joined FIFO and the shift register.
#define LEDS_IN_PIO 9
#define MACHINE 0

static const board_t *board;
static const one_wire_led_t *kind;
static uint32_t *words;
static uint dma;
static uint32_t led_us, started_us, busy_us;
static bool last_was_cut, is_dark;

static uint32_t ticks_in(uint32_t ns, uint32_t tick_hz) {
  return (ns * (tick_hz / 1000) + 500000) / 1000000;
}

static void start_state_machine(uint pin, uint32_t bits) {
  const uint32_t divider = (clock_get_hz(clk_sys) - 1) / FASTEST_TICK_HZ + 1;
  const uint32_t tick_hz = clock_get_hz(clk_sys) / divider;
  // Every bit starts high and ends low. The stretch between is its value, and longer for a 1.
  const uint32_t high = ticks_in(kind->high_ns[0], tick_hz);
  const uint32_t low = ticks_in(kind->low_ns[1], tick_hz);
  const uint32_t value = ticks_in(kind->low_ns[0], tick_hz) - low;
  const uint32_t extra_for_1 = ticks_in(kind->high_ns[1], tick_hz) - high - value;
  led_us = bits * (high + value + extra_for_1 + low) * 1000 / (tick_hz / 1000) + 1;

  enum { FALL = 5 };
  // It waits for data at the first instruction, with the line low.
  const uint16_t instructions[] = {
      pio_encode_out(pio_x, 1),
      pio_encode_set(pio_pins, 1) | pio_encode_delay(high - 1),
      pio_encode_mov(pio_pins, pio_x) | pio_encode_delay(value - 2),
      pio_encode_jmp_not_x(FALL),
      pio_encode_nop() | pio_encode_delay(extra_for_1 - 1),
      [FALL] = pio_encode_set(pio_pins, 0) | pio_encode_delay(LONGEST_TICKS - 1),
      pio_encode_nop() | pio_encode_delay(low - LONGEST_TICKS - 2),
  };
  const pio_program_t program = {
      .instructions = instructions, .length = count_of(instructions), .origin = -1};
  const uint first = pio_add_program(pio0, &program);

  pio_sm_config config = pio_get_default_sm_config();
  sm_config_set_wrap(&config, first, first + program.length - 1);
  sm_config_set_set_pins(&config, pin, 1);
  sm_config_set_out_pins(&config, pin, 1);
  sm_config_set_out_shift(&config, false, true, bits);
  sm_config_set_fifo_join(&config, PIO_FIFO_JOIN_TX);
  sm_config_set_clkdiv_int_frac8(&config, divider, 0);
  pio_gpio_init(pio0, pin);
  pio_sm_set_consecutive_pindirs(pio0, MACHINE, pin, 1, true);
  pio_sm_init(pio0, MACHINE, first, &config);
  pio_sm_set_enabled(pio0, MACHINE, true);
}

void one_wire_start(const board_t *for_board, const one_wire_led_t *led) {
  board = for_board;
  kind = led;
  words = calloc(board->header.led_count, sizeof *words);
  start_state_machine(board->header.display_pins[PIN_DATA], 8 * board->header.settings_bytes);

  dma = dma_claim_unused_channel(true);
  dma_channel_config config = dma_channel_get_default_config(dma);
  channel_config_set_dreq(&config, pio_get_dreq(pio0, MACHINE, true));
  dma_channel_configure(dma, &config, &pio0->txf[MACHINE], words, 0, false);
  started_us = time_us_32();
  busy_us = LATCH_US;
}

// What an LED is sent for an ink, from the top byte down. White takes over what the others share.
static uint32_t word_of(const picture_t *picture, uint32_t ink) {
  const uint8_t *channel_order = board->settings;
  const uint32_t bytes = board->header.settings_bytes;
  uint32_t duties[CHANNELS];
  for (uint32_t channel = 0; channel < WHITE; channel++) {
    duties[channel] = picture_duty(picture, board, ink, channel);
  }
  if (bytes == CHANNELS) {
    duties[WHITE] = MIN(duties[RED], MIN(duties[GREEN], duties[BLUE]));
    for (uint32_t channel = 0; channel < WHITE; channel++) duties[channel] -= duties[WHITE];
  }
  uint32_t word = 0;
  for (uint32_t byte = 0; byte < bytes; byte++)
    word |= duties[channel_order[byte]] << (24 - 8 * byte);
  return word;
}

// Only the inks in use are worked out, and all are scaled down alike if they would draw too much.
static void colour_inks(const picture_t *picture, uint32_t *colours) {
  const uint32_t leds = board->header.led_count;
  const uint16_t *pixel_of = board->pixel_of;
  uint16_t uses[PALETTE_SIZE] = {0};
  for (uint32_t led = 0; led < leds; led++) {
    if (pixel_of[led] != NO_PIXEL) uses[picture_ink(picture, pixel_of[led])]++;
  }

  uint32_t total_duty = 0;
  for (uint32_t ink = 0; ink < PALETTE_SIZE; ink++) {
    if (!uses[ink]) continue;
    colours[ink] = word_of(picture, ink);
    for (uint32_t rest = colours[ink]; rest; rest <<= 8) total_duty += uses[ink] * (rest >> 24);
  }
  const uint32_t dark_ma = leds * kind->dark_ma;
  const uint32_t spare_ma =
      board->header.budget_ma > dark_ma ? board->header.budget_ma - dark_ma : 0;
  const uint32_t allowed_duty = spare_ma * 255 / kind->channel_ma;
  if (total_duty <= allowed_duty) return;

  const uint32_t scale = (allowed_duty << 12) / total_duty;
  for (uint32_t ink = 0; ink < PALETTE_SIZE; ink++) {
    if (!uses[ink]) continue;
    uint8_t *duties = (uint8_t *)&colours[ink];
    for (uint32_t byte = 0; byte < CHANNELS; byte++) duties[byte] = duties[byte] * scale >> 12;
  }
}

// Says whether the line is free. For a button it cuts the frame short and waits out the latch.
static bool claim_line(bool at_once) {
  const uint32_t elapsed_us = time_us_32() - started_us;
  const uint32_t left_us = elapsed_us < busy_us ? busy_us - elapsed_us : 0;
  const uint32_t cut_us = LEDS_IN_PIO * led_us + LATCH_US;
  const bool cuts = left_us > cut_us;
  // LEDs keep their colours if a frame stops short. Never two in a row, or the far end starves.
  if (left_us && (!at_once || (cuts && last_was_cut))) return false;
  if (cuts) dma_channel_abort(dma);
  if (left_us) busy_wait_us_32(cuts ? cut_us : left_us);
  last_was_cut = cuts;
  return true;
}

bool one_wire_show(const picture_t *picture, show_t how) {
  // These LEDs cannot be shut down. Black is the least that they draw.
  if (is_dark && !picture->brightness) return true;
  if (!claim_line(how == SHOW_AT_ONCE)) return false;
  is_dark = !picture->brightness;

  const picture_t source = *picture;
  const uint32_t leds = board->header.led_count;
  const uint16_t *pixel_of = board->pixel_of;
  uint32_t colours[PALETTE_SIZE];
  colour_inks(&source, colours);
  for (uint32_t led = 0; led < leds; led++) {
    // The word of a skipped LED stays 0.
    if (pixel_of[led] != NO_PIXEL) words[led] = colours[picture_ink(&source, pixel_of[led])];
  }

  dma_channel_transfer_from_buffer_now(dma, words, leds);
  started_us = time_us_32();
  busy_us = leds * led_us + LATCH_US;
  return true;
}

bool one_wire_is_still(void) { return time_us_32() - started_us >= busy_us; }
#endif
