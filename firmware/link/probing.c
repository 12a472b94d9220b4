#include "probing.h"

#include "display/display.h"
#include "hardware/adc.h"
#include "hardware/gpio.h"
#include "hardware/i2c.h"
#include "hardware/irq.h"
#include "hardware/timer.h"

// GP0 to GP22 and GP26 to GP28. The others work the power supply, or a Pico W's radio.
#define HEADER_PINS 0x1c7fffffu
// The rest are reserved.
#define FIRST_ADDRESS 0x08
#define LAST_ADDRESS 0x77
#define KNOCK_US 1000

static uint32_t mask_of(const uint8_t *pins, uint32_t count) {
  uint32_t mask = 0;
  while (count--) {
    if (pins[count] != NO_PIN) mask |= 1u << pins[count];
  }
  return mask;
}

static uint16_t read_voltage(uint32_t input) {
  adc_select_input(input);
  return adc_read();
}

bool probing_sense(const board_t *board, bool pulls_up, sense_reply_t *reply) {
  const board_header_t *header = &board->header;
  if (mask_of(header->button_pins, BUTTON_SLOTS) || header->flags & BOARD_FLAG_STICK) return false;
  const uint32_t used =
      mask_of(header->display_pins, DISPLAY_PIN_SLOTS) | mask_of(&header->piezo_pin, 1);
  *reply = (sense_reply_t){.free = HEADER_PINS & ~used};

  adc_init();
  reply->adc0 = read_voltage(0);
  reply->adc1 = read_voltage(1);
  reply->adc2 = read_voltage(2);
  adc_hw->cs = 0;

  for (uint pin = 0; reply->free >> pin; pin++) {
    if (!(reply->free >> pin & 1)) continue;
    // The input is on only while it is read: on an RP2350 it leaks more than a pull-down can sink.
    gpio_init(pin);
    busy_wait_us_32(1);
    reply->high |= (uint32_t)gpio_get(pin) << pin;
    gpio_set_input_enabled(pin, false);
    gpio_set_pulls(pin, pulls_up, !pulls_up);
  }
  return true;
}

static void aim_at(i2c_hw_t *hw, uint8_t address) {
  hw->enable = 0;
  hw->tar = address;
  hw->enable = 1;
  (void)hw->clr_intr;
  (void)hw->clr_tx_abrt;
}

// A lone zero is no command to any display's chip: it only says where data would go.
static bool acknowledges(const board_t *board, uint8_t address) {
  i2c_hw_t *hw = I2C_INSTANCE(board->header.bus)->hw;
  const uint irq = I2C0_IRQ + board->header.bus;
  const bool was_enabled = irq_is_enabled(irq);
  irq_set_enabled(irq, false);
  aim_at(hw, address);
  hw->data_cmd = I2C_IC_DATA_CMD_STOP_BITS;
  busy_wait_us_32(KNOCK_US);
  const uint32_t ending =
      hw->raw_intr_stat & (I2C_IC_RAW_INTR_STAT_STOP_DET_BITS | I2C_IC_RAW_INTR_STAT_TX_ABRT_BITS);
  aim_at(hw, board->header.address);
  irq_clear(irq);
  irq_set_enabled(irq, was_enabled);
  return ending == I2C_IC_RAW_INTR_STAT_STOP_DET_BITS;
}

bool probing_knock(const board_t *board, uint32_t address, knock_reply_t *reply) {
  const uint8_t sda = board->header.display_pins[0];
  if (sda == NO_PIN || gpio_get_function(sda) != GPIO_FUNC_I2C) return false;
  if (address < FIRST_ADDRESS || address > LAST_ADDRESS) return false;
  if (!display_is_at_rest())
    reply->presence = PRESENCE_BUSY;
  else
    reply->presence = acknowledges(board, address) ? PRESENCE_ANSWERS : PRESENCE_SILENT;
  return true;
}
