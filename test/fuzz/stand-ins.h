// What lies round the console and the link, for the requests target: pins that note what is done to
// them, a display that reads all that it is shown, and a game that says anything at all.
#pragma once
#include "storage/board.h"

extern board_t the_board;
extern uint32_t now, held_remotely, touched_pins;

// The little of the Pico SDK that probing.c uses. Its headers all lead here.
typedef unsigned int uint;
typedef struct {
  uint32_t enable, tar, clr_intr, clr_tx_abrt, data_cmd, raw_intr_stat, cs;
} i2c_hw_t;
extern i2c_hw_t registers;
extern bool is_irq_enabled;

enum { GPIO_FUNC_I2C = 3, I2C0_IRQ = 23 };
#define I2C_IC_DATA_CMD_STOP_BITS 0x200u
#define I2C_IC_RAW_INTR_STAT_STOP_DET_BITS 0x200u
#define I2C_IC_RAW_INTR_STAT_TX_ABRT_BITS 0x40u
#define I2C_INSTANCE(bus) (&(struct { i2c_hw_t *hw; }){&registers})
#define adc_hw (&registers)
#define adc_init() (void)0
#define adc_select_input(input) (void)(input)
#define adc_read() 0
#define busy_wait_us_32(us) (void)0
#define gpio_init(pin) (touched_pins |= 1u << (pin))
#define gpio_get(pin) ((pin) % 2)
#define gpio_get_function(pin) ((pin) % 2 ? 0 : GPIO_FUNC_I2C)
#define gpio_set_input_enabled(pin, is_on) gpio_init(pin)
#define gpio_set_pulls(pin, up, down) ((void)(up), gpio_init(pin))
#define irq_is_enabled(irq) is_irq_enabled
#define irq_set_enabled(irq, is_on) (is_irq_enabled = (is_on))
#define irq_clear(irq) (void)(irq)
