// A picture is drawn into a copy of the chip's RAM, and the bytes that change are noted.
// Interrupts send them in short runs, so that the answer to a button can overtake a long redraw.
#include "oled.h"

#include <stdlib.h>
#include <string.h>

#include "canvas.h"
#include "hardware/sync.h"
#include "hardware/timer.h"
#include "oled_bus.h"

enum {
  COLUMN_LOW = 0x00,
  COLUMN_HIGH = 0x10,
  START_LINE = 0x40,
  CONTRAST = 0x81,
  FOLLOW_RAM = 0xa4,
  NOT_INVERTED = 0xa6,
  GLASS_OFF = 0xae,
  GLASS_ON = 0xaf,
  PAGE = 0xb0,
  CLOCKING = 0xd5,
  NO_OPERATION = 0xe3,
};
#define USUAL_CLOCKING 0x80
#define STATUS_OFF 0x40

#define PAGE_ROWS 8
#define RAM_BYTES (OLED_MAX_WIDTH * OLED_MAX_HEIGHT / PAGE_ROWS)
#define SET_WORDS (RAM_BYTES / 32)
#define NOWHERE RAM_BYTES
// Three quarters of a millisecond on I2C.
#define LONGEST_RUN 32
// The bytes that it costs to begin another run. A shorter gap is cheaper to send than to skip.
#define I2C_RUN_COST 7
#define SPI_RUN_COST 3
// A command has left the queue by then.
#define QUEUE_MS 1

// Why a byte is due, from the most pressing: it answers a button, the chip has never had it, or it
// has changed.
enum { URGENT, MISSING, CHANGED, REASONS };

// The first is taken for the argument of a command that was cut off, if there was one.
static const uint8_t PLAIN_SETTINGS[] = {
    NO_OPERATION, CLOCKING, USUAL_CLOCKING, START_LINE, FOLLOW_RAM, NOT_INVERTED,
};

// On the heap, so that other displays do not pay for it.
static struct {
  uint32_t due[REASONS][SET_WORDS];  // a bit for each byte of `ram`
  uint8_t ram[RAM_BYTES], commands[OLED_MAX_COMMAND_BYTES];
} *memory;

static const board_header_t *board;
static const oled_panel_t *panel;
static const oled_chip_t *chip;

// The interrupt's state, as is `due`. Other code touches it only with interrupts off.
static enum { UNKNOWN, PLAIN, FITTED, PUMPING, WARMING, LIT, SHUT } phase;
static enum { NO_PICTURE_YET, DARK, LIGHT } wanted;
static uint32_t contrast, sent_contrast, warm_at_us, chip_at, search_at;
static bool should_check;

static oled_transfer_t commands(const uint8_t *bytes, uint32_t length, int next_phase) {
  phase = next_phase;
  return (oled_transfer_t){OLED_COMMANDS, memcpy(memory->commands, bytes, length), length};
}

// The first from there on, or NOWHERE.
static uint32_t first_due(uint32_t reason, uint32_t from) {
  const uint32_t *set = memory->due[reason];
  for (uint32_t word = from / 32, mask = ~0u << from % 32; word < SET_WORDS; word++, mask = ~0u) {
    if (set[word] & mask) return word * 32 + __builtin_ctz(set[word] & mask);
  }
  return NOWHERE;
}

static uint32_t end_of_run(uint32_t reason, uint32_t from) {
  const uint32_t limit = MIN(from + LONGEST_RUN, (from / OLED_MAX_WIDTH + 1) * OLED_MAX_WIDTH);
  const uint32_t cost = oled_bus_is_i2c() ? I2C_RUN_COST : SPI_RUN_COST;
  uint32_t end = from + 1;
  for (uint32_t at = end; at < limit && at - end < cost; at++) {
    if (memory->due[reason][at / 32] >> at % 32 & 1) end = at + 1;
  }
  return end;
}

static void count_as_sent(uint32_t from, uint32_t end) {
  while (from < end) {
    const uint32_t count = MIN(end - from, 32 - from % 32), bits = ~0u >> (32 - count) << from % 32;
    for (uint32_t reason = 0; reason < REASONS; reason++) memory->due[reason][from / 32] &= ~bits;
    from += count;
  }
}

// Its address, if the chip is not there already, and otherwise its bytes.
static oled_transfer_t run(uint32_t reason, uint32_t from) {
  if (from != chip_at) {
    chip_at = from;
    const uint32_t page = from / OLED_MAX_WIDTH, x = panel->first_column + from % OLED_MAX_WIDTH;
    return commands((uint8_t[]){PAGE + page, COLUMN_LOW + x % 16, COLUMN_HIGH + x / 16}, 3, phase);
  }
  const uint32_t end = end_of_run(reason, from);
  count_as_sent(from, end);
  chip_at = end % OLED_MAX_WIDTH ? end : NOWHERE;
  if (reason == CHANGED) search_at = end;
  return (oled_transfer_t){OLED_PIXELS, memory->ram + from, end - from};
}

static void miss_everything(void) {
  for (uint32_t page = 0; page < board->pixel_height / PAGE_ROWS; page++) {
    for (uint32_t x = 0; x < board->pixel_width; x += 32) {
      const uint32_t count = MIN(board->pixel_width - x, 32);
      memory->due[MISSING][(page * OLED_MAX_WIDTH + x) / 32] = ~0u >> (32 - count);
    }
  }
  chip_at = NOWHERE;
  sent_contrast = 0;
}

static oled_transfer_t next_for_light(void) {
  if (wanted == LIGHT && contrast != sent_contrast)
    return commands((uint8_t[]){CONTRAST, sent_contrast = contrast}, 2, phase);
  for (uint32_t reason = URGENT; reason <= MISSING; reason++) {
    const uint32_t from = first_due(reason, 0);
    if (from != NOWHERE) return run(reason, from);
  }
  // Only now, so that the glass never shows the chip's power-on noise.
  const bool may_light = wanted == LIGHT && phase == WARMING;
  const int32_t wait_us = warm_at_us - time_us_32();
  if (may_light && wait_us <= 0) return commands((uint8_t[]){GLASS_ON}, 1, LIT);
  if (should_check) {
    should_check = false;
    return (oled_transfer_t){.kind = OLED_STATUS};
  }
  // On from the last run, so that a busy corner cannot starve the rest.
  uint32_t from = first_due(CHANGED, search_at);
  if (from == NOWHERE) from = first_due(CHANGED, 0);
  if (from != NOWHERE) return run(CHANGED, from);

  chip_at = NOWHERE;
  search_at = 0;
  if (may_light) oled_bus_ask_again_in(wait_us);
  return (oled_transfer_t){0};
}

static oled_transfer_t next_transfer(void) {
  if (wanted == DARK) {
    if (phase == SHUT) return (oled_transfer_t){0};
    const uint8_t *off = chip->pump_off;
    return commands((uint8_t[]){NO_OPERATION, GLASS_OFF, off[0], off[1]}, 4, SHUT);
  }
  if (phase == UNKNOWN || phase == SHUT)
    return commands(PLAIN_SETTINGS, sizeof PLAIN_SETTINGS, PLAIN);
  if (phase == PLAIN)
    return commands(panel->commands, board->settings_bytes - sizeof *panel, FITTED);
  if (phase == FITTED) return commands(chip->power_up, chip->power_up_bytes, PUMPING);
  if (phase == PUMPING) {
    phase = WARMING;
    warm_at_us = time_us_32() + (chip->warming_ms + QUEUE_MS) * 1000;
    should_check = false;
    miss_everything();
  }
  return next_for_light();
}

static void start_over(void) { phase = UNKNOWN; }

// A chip that should be lit and says that it is off has been without power.
static void take_status(uint8_t status) {
  if (status & STATUS_OFF && phase == LIT) start_over();
}

void oled_start(const board_t *for_board, const oled_chip_t *for_chip) {
  static const oled_talker_t TALKER = {next_transfer, start_over, take_status};
  board = &for_board->header;
  panel = for_board->settings;
  chip = for_chip;
  memory = calloc(1, sizeof *memory);
  oled_bus_start(for_board, chip->spi_hz, &TALKER);

  // The chip is set up and cleared while the game loads.
  const uint32_t interrupts = save_and_disable_interrupts();
  oled_bus_send();
  restore_interrupts(interrupts);
}

static void draw_page(uint32_t page, uint32_t left, uint32_t right, uint32_t reason) {
  const uint8_t *greys = canvas_palette() + GREY_CHANNEL;
  const uint32_t count = right - left;
  uint8_t inks[PAGE_ROWS][OLED_MAX_WIDTH];
  for (uint32_t row = 0; row < PAGE_ROWS; row++)
    canvas_draw_row(left, page * PAGE_ROWS + row, count, inks[row]);

  uint32_t changed[OLED_MAX_WIDTH / 32] = {0};
  uint8_t *ram = memory->ram + page * OLED_MAX_WIDTH;
  for (uint32_t x = left; x < right; x++) {
    uint32_t byte = 0;
#pragma GCC unroll 8
    for (uint32_t row = 0; row < PAGE_ROWS; row++)
      byte |= lit_bit(greys[inks[row][x - left] * 4]) << row;
    if (byte == ram[x]) continue;
    ram[x] = byte;
    changed[x / 32] |= 1u << x % 32;
  }

  uint32_t *due = memory->due[reason] + page * count_of(changed);
  const uint32_t interrupts = save_and_disable_interrupts();
  for (uint32_t word = 0; word < count_of(changed); word++) due[word] |= changed[word];
  restore_interrupts(interrupts);
}

// Only the latest button's answer is urgent.
static void calm_down(void) {
  const uint32_t interrupts = save_and_disable_interrupts();
  for (uint32_t word = 0; word < SET_WORDS; word++) {
    memory->due[CHANGED][word] |= memory->due[URGENT][word];
    memory->due[URGENT][word] = 0;
  }
  restore_interrupts(interrupts);
}

bool oled_show(const picture_t *picture, show_t how) {
  const uint32_t reason = how == SHOW_CHANGES ? CHANGED : URGENT;
  if (how == SHOW_AT_ONCE) calm_down();
  for (patch_t patch; picture->brightness && canvas_next_patch(&patch);) {
    for (uint32_t page = patch.top / PAGE_ROWS; page < patch.bottom / PAGE_ROWS; page++)
      draw_page(page, patch.left, patch.right, reason);
  }

  const uint32_t interrupts = save_and_disable_interrupts();
  wanted = picture->brightness ? LIGHT : DARK;
  contrast = (picture->brightness * panel->most_contrast + 254) / 255;
  if (how == SHOW_AFRESH && phase == LIT) should_check = oled_bus_is_i2c();
  oled_bus_send();
  restore_interrupts(interrupts);
  return true;
}

bool oled_is_still(void) { return oled_bus_is_still(); }
