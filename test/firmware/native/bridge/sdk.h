// The Pico SDK, as far as the firmware's logic uses it. Its headers all lead here, and a test
// answers each function below.
#pragma once
#include <stdbool.h>
#include <stdint.h>

#include "tusb.h"

enum { GPIO_FUNC_I2C = 3, USBCTRL_IRQ = 5, I2C0_IRQ = 23, PICO_UNIQUE_BOARD_ID_SIZE_BYTES = 8 };
#define I2C_IC_DATA_CMD_STOP_BITS 0x200u
#define I2C_IC_RAW_INTR_STAT_STOP_DET_BITS 0x200u
#define I2C_IC_RAW_INTR_STAT_TX_ABRT_BITS 0x40u
#define XIP_BASE ((uintptr_t)flash_chip())
#define __scratch_y(group)

typedef unsigned int uint;
extern uint8_t *flash_chip(void);
extern void flash_range_erase(uint32_t offset, uint32_t count);
extern void flash_range_program(uint32_t offset, const uint8_t *data, uint32_t count);

// Each use of a register gets a cell of its own, so that a test sees them all in order.
typedef struct {
  uint32_t cells[256];
} i2c_hw_t;
extern i2c_hw_t registers;
#define I2C_INSTANCE(bus) (i2c_choose(bus), &(struct { i2c_hw_t *hw; }){&registers})
#define adc_hw (&registers)
#define cs cells[register_cell("cs")]
#define enable cells[register_cell("enable")]
#define tar cells[register_cell("tar")]
#define clr_intr cells[register_cell("clr_intr")]
#define clr_tx_abrt cells[register_cell("clr_tx_abrt")]
#define data_cmd cells[register_cell("data_cmd")]
#define raw_intr_stat cells[register_cell("raw_intr_stat")]
uint32_t register_cell(const char *name);
void i2c_choose(uint32_t bus);

// False leaves the flash as it is, as a worn sector does.
bool flash_takes_erase(uint32_t offset, uint32_t count);
bool flash_takes_program(uint32_t offset, uint32_t count);
bool is_kept(uint32_t crc);

void adc_init(void);
void adc_select_input(uint32_t input);
uint16_t adc_read(void);
void busy_wait_us_32(uint32_t us);
void gpio_init(uint32_t pin);
bool gpio_get(uint32_t pin);
uint32_t gpio_get_all(void);
uint32_t gpio_get_function(uint32_t pin);
void gpio_set_input_enabled(uint32_t pin, bool is_on);
void gpio_set_pulls(uint32_t pin, bool up, bool down);
bool irq_is_enabled(uint32_t irq);
void irq_set_enabled(uint32_t irq, bool is_on);
void irq_clear(uint32_t irq);
uint32_t save_and_disable_interrupts(void);
void restore_interrupts(uint32_t state);
_Noreturn void reset_usb_boot(uint32_t led_pins, uint32_t disabled_interfaces);
void pico_get_unique_board_id_string(void *text, uint32_t bytes);

bool tud_rhport_init(uint8_t port, const tusb_rhport_init_t *how);
void tud_task_ext(uint32_t timeout_ms, bool in_isr);
bool tud_task_event_ready(void);
bool tud_connected(void);
bool tud_suspended(void);
bool tud_connect(void);
bool tud_disconnect(void);
uint32_t tud_cdc_n_available(uint8_t port);
uint32_t tud_cdc_n_read(uint8_t port, void *bytes, uint32_t length);
uint32_t tud_cdc_n_write(uint8_t port, const void *bytes, uint32_t length);
uint32_t tud_cdc_n_write_available(uint8_t port);
uint32_t tud_cdc_n_write_flush(uint8_t port);

// The firmware's malloc, free and sbrk.
void *heap_take(size_t bytes);
void heap_give_back(void *block);
void *heap_top(intptr_t more);
