// DMA sends one piece of a patch while the next is drawn. Each call does at most two pieces' work,
// and the end of a transfer wakes the main loop for more, so a step never waits for the bus.
#include "lcd.h"

#include <stdlib.h>

#include "backlight.h"
#include "canvas.h"
#include "hardware/dma.h"
#include "hardware/gpio.h"
#include "hardware/irq.h"
#include "hardware/spi.h"
#include "hardware/timer.h"
#include "spi_dma.h"
#include "system/clock.h"

enum {
  SWRESET = 0x01,
  SLPIN = 0x10,
  SLPOUT = 0x11,
  NORON = 0x13,
  INVOFF = 0x20,
  INVON = 0x21,
  DISPOFF = 0x28,
  DISPON = 0x29,
  CASET = 0x2a,
  RASET = 0x2b,
  RAMWR = 0x2c,
  MADCTL = 0x36,
  COLMOD = 0x3a,
};
#define RGB_565 0x55

#define SLOWEST_KHZ 1000
// The chip needs 10 µs, but some modules have a capacitor on the line.
#define RESET_PULSE_MS 10
// From a reset, or from being told to sleep or wake, until it may be told to do either.
#define SETTLING_MS 120
#define PIECE_PIXELS 640
_Static_assert(PIECE_PIXELS >= CANVAS_MAX_SIDE, "a piece holds whole rows");

static lcd_t lcd;
static const uint8_t *pins;
static spi_inst_t *spi;
static uint dma;

static enum { ASLEEP, WAKING, PAINTING, LIT } state;
static uint32_t told_at_ms;

// The patch in hand, and the first of its rows that is still to be drawn.
static patch_t patch;
static uint32_t next_row;
// One piece is on the bus, and the other waits with `drawn_pixels` in it.
static uint16_t *sending, *drawn;
static uint32_t drawn_pixels;
static bool opens_patch;

static void put(uint32_t role, bool level) {
  if (pins[role] != NO_PIN) gpio_put(pins[role], level);
}

// Leaves the chip selected, and ready for more data.
static void send(uint8_t command, const uint8_t *data, uint32_t count) {
  while (spi_is_busy(spi)) continue;
  // Deselecting puts right a chip that noise has left in the middle of a byte.
  put(LCD_CS, true);
  put(LCD_DC, false);
  put(LCD_CS, false);
  spi_write_blocking(spi, &command, 1);
  put(LCD_DC, true);
  if (count) spi_write_blocking(spi, data, count);
}

static void send_range(uint8_t command, uint32_t first, uint32_t end) {
  send(command, (uint8_t[]){first >> 8, first, (end - 1) >> 8, end - 1}, 4);
}

static bool has_waited(uint32_t ms) { return clock_ms() - told_at_ms > ms; }

static void on_piece_sent(void) {
  dma_channel_acknowledge_irq0(dma);
  clock_wake();
}

static void start_bus(const board_t *board) {
  spi = SPI_INSTANCE(board->header.bus);
  spi_init(spi, 1000 * MAX(lcd.kilohertz, SLOWEST_KHZ));
  // A chip that is always selected counts bits rightly only if the clock rests high.
  if (pins[LCD_CS] == NO_PIN) spi_set_format(spi, 8, SPI_CPOL_1, SPI_CPHA_1, SPI_MSB_FIRST);
  dma = spi_dma_start(spi, pins[LCD_CLK], pins[LCD_DIN]);
  dma_channel_set_irq0_enabled(dma, true);
  irq_set_exclusive_handler(DMA_IRQ_0, on_piece_sent);
  irq_set_enabled(DMA_IRQ_0, true);
}

void lcd_start(const board_t *board, lcd_t for_lcd) {
  lcd = for_lcd;
  pins = board->header.display_pins;
  sending = malloc(2 * PIECE_PIXELS * sizeof *sending);
  drawn = sending + PIECE_PIXELS;
  backlight_start(pins[LCD_BACKLIGHT], board);
  for (uint32_t role = LCD_DC; role <= LCD_RESET; role++) {
    if (pins[role] == NO_PIN) continue;
    gpio_init(pins[role]);
    gpio_put(pins[role], role == LCD_CS);
    gpio_set_dir(pins[role], GPIO_OUT);
  }
  start_bus(board);

  if (pins[LCD_RESET] == NO_PIN) {
    busy_wait_until(from_us_since_boot(OWN_RESET_MS * 1000));
    send(SWRESET, NULL, 0);
  } else {
    busy_wait_ms(RESET_PULSE_MS);
    put(LCD_RESET, true);
  }
  told_at_ms = clock_ms();
}

static void take_patch(void) {
  if (!canvas_next_patch(&patch)) return;
  next_row = patch.top;
  opens_patch = true;
}

// RGB 565, with its high byte first in memory.
static void convert_palette(uint16_t *colours) {
  const uint8_t *entry = canvas_palette();
  for (uint32_t ink = 0; ink < PALETTE_SIZE; ink++, entry += 4)
    colours[ink] = __builtin_bswap16(entry[0] >> 3 << 11 | entry[1] >> 2 << 5 | entry[2] >> 3);
}

static void draw_piece(void) {
  if (next_row == patch.bottom && state == LIT) take_patch();
  if (next_row == patch.bottom) return;

  uint16_t colours[PALETTE_SIZE];
  convert_palette(colours);
  const uint32_t width = patch.right - patch.left;
  uint8_t inks[CANVAS_MAX_SIDE];
  for (; next_row < patch.bottom && drawn_pixels + width <= PIECE_PIXELS; drawn_pixels += width) {
    canvas_draw_row(patch.left, next_row++, width, inks);
    uint16_t *pixels = drawn + drawn_pixels;
#pragma GCC unroll 8
    for (uint32_t x = 0; x < width; x++) pixels[x] = colours[inks[x]];
  }
}

static void send_piece(void) {
  if (opens_patch) {
    send_range(CASET, lcd.left + patch.left, lcd.left + patch.right);
    send_range(RASET, lcd.top + patch.top, lcd.top + patch.bottom);
    send(RAMWR, NULL, 0);
    opens_patch = false;
  }
  uint16_t *piece = drawn;
  dma_channel_transfer_from_buffer_now(dma, piece, drawn_pixels * sizeof *piece);
  drawn = sending;
  sending = piece;
  drawn_pixels = 0;
}

// Returns whether there is nothing left to send.
static bool paint(void) {
  if (!drawn_pixels) draw_piece();
  if (dma_channel_is_busy(dma)) return false;
  if (!drawn_pixels) return true;
  send_piece();
  draw_piece();
  return false;
}

// All of it, at every waking, so that this also brings back a display that lost its power.
static void set_up(void) {
  for (const uint8_t *at = lcd.tuning; *at; at += 2 + at[1]) send(at[0], at + 2, at[1]);
  send(COLMOD, (uint8_t[]){RGB_565}, 1);
  send(MADCTL, &lcd.access, 1);
  send(lcd.is_inverted ? INVON : INVOFF, NULL, 0);
  send(NORON, NULL, 0);
  drawn_pixels = 0;
  canvas_spoil();
  take_patch();
}

bool lcd_is_still(void) { return state == ASLEEP && has_waited(SETTLING_MS); }

static bool shut_down(void) {
  backlight_set(0);
  if (state != ASLEEP && has_waited(SETTLING_MS) && !dma_channel_is_busy(dma)) {
    send(DISPOFF, NULL, 0);
    send(SLPIN, NULL, 0);
    told_at_ms = clock_ms();
    state = ASLEEP;
  }
  return lcd_is_still();
}

bool lcd_show(const picture_t *picture, show_t how) {
  (void)how;
  if (!picture->brightness) return shut_down();
  if (lcd_is_still()) {
    send(SLPOUT, NULL, 0);
    told_at_ms = clock_ms();
    state = WAKING;
  }
  if (state == WAKING && has_waited(lcd.waking_ms)) {
    set_up();
    state = PAINTING;
  }
  // The chip's memory holds noise until the first patch, which is all of the display, has gone.
  if (state == PAINTING && paint()) {
    send(DISPON, NULL, 0);
    state = LIT;
  }
  if (state != LIT) return false;
  backlight_set(picture->brightness);
  return paint();
}
