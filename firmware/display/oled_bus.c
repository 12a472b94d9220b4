#include "oled_bus.h"

#include "hardware/dma.h"
#include "hardware/gpio.h"
#include "hardware/spi.h"
#include "hardware/timer.h"
#include "i2c_bus.h"
#include "spi_dma.h"
#include "system/clock.h"

// The first byte of a transfer on I2C.
enum { COMMANDS_FOLLOW = 0x00, PIXELS_FOLLOW = 0x40 };

#define RESET_US 1000
#define SHORTEST_ALARM_US 3

static const oled_talker_t *talker;
static const uint8_t *pins;
static uint alarm;

// On I2C: what is left of the transfer under way.
static oled_transfer_t rest;

static spi_inst_t *spi;
static uint dma;
static uint32_t byte_ns;
static volatile bool is_spi_sending;

bool oled_bus_is_i2c(void) { return pins[OLED_DC] == NO_PIN; }

void oled_bus_ask_again_in(uint32_t us) {
  // An alarm set for a moment that has just passed would not ring for 71 minutes.
  for (bool is_late = true; is_late;) {
    const uint32_t moment_us = time_us_32() + MAX(us, SHORTEST_ALARM_US);
    timer_hw->alarm[alarm] = moment_us;
    is_late = (int32_t)(time_us_32() - moment_us) >= 0;
  }
}

static int next_i2c_word(void) {
  if (rest.kind == OLED_STATUS) {
    rest.kind = OLED_NOTHING;
    return I2C_BUS_READ | I2C_BUS_STOP;
  }
  if (rest.length) return *rest.bytes++ | (--rest.length ? 0 : I2C_BUS_STOP);
  rest = talker->next_transfer();
  if (rest.kind == OLED_NOTHING) return I2C_BUS_NOTHING_LEFT;
  if (rest.kind == OLED_STATUS) return COMMANDS_FOLLOW | I2C_BUS_STOP;
  return rest.kind == OLED_PIXELS ? PIXELS_FOLLOW : COMMANDS_FOLLOW;
}

static void start_i2c_over(void) {
  rest = (oled_transfer_t){0};
  talker->start_over();
}

static void start_i2c(const board_t *board) {
  static i2c_talker_t words = {next_i2c_word, start_i2c_over, NULL};
  words.take_byte = talker->take_status;
  i2c_bus_start(board, &words);
}

static void put(uint32_t role, bool level) {
  if (pins[role] != NO_PIN) gpio_put(pins[role], level);
}

// DC may change only once the last bit has left, and the SPI block has no interrupt for that.
// So the alarm is set for the end of each transfer.
static void send_on_spi(void) {
  const oled_transfer_t transfer = talker->next_transfer();
  if (transfer.kind == OLED_NOTHING) return;
  put(OLED_DC, transfer.kind == OLED_PIXELS);
  put(OLED_CS, false);
  is_spi_sending = true;
  dma_channel_transfer_from_buffer_now(dma, transfer.bytes, transfer.length);
  oled_bus_ask_again_in(transfer.length * byte_ns / 1000);
}

static void finish_on_spi(void) {
  while (dma_channel_is_busy(dma) || spi_is_busy(spi)) continue;
  // Deselecting puts right a chip that noise has left in the middle of a byte.
  put(OLED_CS, true);
  is_spi_sending = false;
}

static void start_spi(const board_t *board, uint32_t hz) {
  spi = SPI_INSTANCE(board->header.bus);
  byte_ns = 8000000 / (spi_init(spi, hz) / 1000);
  dma = spi_dma_start(spi, pins[OLED_CLOCK], pins[OLED_DATA]);
  talker->start_over();
}

void oled_bus_send(void) {
  if (oled_bus_is_i2c())
    i2c_bus_send();
  else if (!is_spi_sending)
    send_on_spi();
}

static void on_alarm(void) {
  timer_hw->intr = 1u << alarm;
  if (is_spi_sending) finish_on_spi();
  oled_bus_send();
}

void oled_bus_start(const board_t *board, uint32_t spi_hz, const oled_talker_t *for_talker) {
  talker = for_talker;
  pins = board->header.display_pins;
  for (uint32_t role = OLED_RESET; role <= OLED_CS; role++) {
    if (pins[role] == NO_PIN) continue;
    gpio_init(pins[role]);
    gpio_put(pins[role], role == OLED_CS);
    gpio_set_dir(pins[role], GPIO_OUT);
  }
  // The bus's lines come to rest while the chip is held in reset.
  if (oled_bus_is_i2c())
    start_i2c(board);
  else
    start_spi(board, spi_hz);
  if (pins[OLED_RESET] != NO_PIN) {
    busy_wait_us_32(RESET_US);
    put(OLED_RESET, true);
    busy_wait_us_32(RESET_US);
  } else if (!oled_bus_is_i2c()) {
    busy_wait_until(from_us_since_boot(OWN_RESET_MS * 1000));
  }

  alarm = clock_take_alarm(on_alarm);
}

bool oled_bus_is_still(void) { return oled_bus_is_i2c() ? i2c_bus_is_still() : !is_spi_sending; }
