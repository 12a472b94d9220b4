// The Pico SDK's types and registers, for a build on this computer. Its functions are in pico.ts.
#pragma once
#include <assert.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "server.h"
#include "system/clock.h"

#define WORDS_0()
#define WORDS_1(a) , (word_t)(a)
#define WORDS_2(a, ...) WORDS_1(a) WORDS_1(__VA_ARGS__)
#define WORDS_3(a, ...) WORDS_1(a) WORDS_2(__VA_ARGS__)
#define WORDS_4(a, ...) WORDS_1(a) WORDS_3(__VA_ARGS__)
#define WORDS_5(a, ...) WORDS_1(a) WORDS_4(__VA_ARGS__)
#define WORDS_6(a, ...) WORDS_1(a) WORDS_5(__VA_ARGS__)
#define EIGHTH(a, b, c, d, e, f, g, h, ...) h
#define COUNT(...) EIGHTH(0, ##__VA_ARGS__, 6, 5, 4, 3, 2, 1, 0)
#define JOIN(a, b) a##b
#define WORDS(count) JOIN(WORDS_, count)
// Calls the test's function of that name.
#define ASK(name, ...) \
  ask_word(#name, COUNT(__VA_ARGS__), (word_t[]){0 WORDS(COUNT(__VA_ARGS__))(__VA_ARGS__)} + 1)
static inline uint32_t ask_word(const char *name, size_t count, const word_t *arguments) {
  return ask(name, count, arguments).low;
}

// A register has a mark above its 32 bits, which shows even a write of the same value.
typedef volatile uint64_t reg_t;
typedef struct {
  reg_t enabled[1], intr_mask, tar, tx_tl, data_cmd, raw_intr_stat, status, cleared[1];
} i2c_hw_t;
// In the order of REGISTERS in pico.ts.
extern struct registers {
  i2c_hw_t i2c;
  struct {
    reg_t intr, inte, armed, alarm[4];
  } timer;
  struct {
    reg_t cs;
  } adc;
  struct {
    reg_t startup, ctrl, status;
  } xosc;
  struct {
    reg_t dormant, status, randombit, div;
  } rosc;
  struct {
    struct {
      reg_t inte[4];
    } dormant_wake_irq_ctrl;
  } io;
  struct {
    reg_t ccr;
  } m33;
} registers;
// Plain memory, since the firmware compares whole words of it.
extern struct watchdog {
  uint32_t scratch[2];
} watchdog;
// Writes are reported at the next call, or at `report_writes`, which gives 0.
#define enable enabled[report_writes()]
#define clr_tx_abrt cleared[ASK(i2c_clear_abort)]
#define timer_hw (&registers.timer)
#define adc_hw (&registers.adc)
#define xosc_hw (&registers.xosc)
#define rosc_hw (&registers.rosc)
#define m33_hw (&registers.m33)
#define io_bank0_hw (&registers.io)
#define watchdog_hw (&watchdog)
#define hw_set_bits(at, bits) (report_writes(), *(at) |= (bits))
#define hw_clear_bits(at, bits) (report_writes(), *(at) &= ~(uint64_t)(bits))

typedef unsigned uint;
typedef uint dma_channel_config, pio_sm_config, clock_handle_t;
typedef void (*irq_handler_t)(void);
typedef struct spi spi_inst_t;
typedef struct {
  i2c_hw_t *hw;
} i2c_inst_t;
typedef struct {
  const uint16_t *instructions;
  uint8_t length;
  int8_t origin;
} pio_program_t;
extern i2c_inst_t i2c_blocks[2];
extern struct port {
  uint32_t dr, txf[4];
} port;
#define I2C_INSTANCE(number) (&i2c_blocks[number])
#define i2c_init(block, hertz) ASK(i2c_reset, (block) - i2c_blocks, hertz)
#define SPI_INSTANCE(number) ((spi_inst_t *)(word_t)(spi0 + (number)))
#define spi_get_hw(spi) (&port)
#define pio0 (&port)
#define time_us_64() (ASK(time_high) * 0x100000000ull + time_us_32())
#define from_us_since_boot(us) (us)
#define hardware_alarm_get_irq_num(alarm) (TIMER_IRQ_0 + (alarm))
#define timer_hardware_alarm_get_irq_num(timer, alarm) (TIMER_IRQ_0 + (alarm))
#define pwm_gpio_to_slice_num(pin) ((pin) >> 1 & 7)
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define count_of(array) (sizeof(array) / sizeof *(array))
// Inline assembly is given to the test as text.
#define __asm__
#define volatile(...) ASK(assembly, #__VA_ARGS__)

#define ADC_CS_EN_BITS 1u
#define GPIO_IN 0
#define GPIO_OUT 1
#define GPIO_IRQ_EDGE_FALL 4u
#define GPIO_IRQ_EDGE_RISE 8u
#define I2C_IC_DATA_CMD_CMD_BITS 0x100
#define I2C_IC_DATA_CMD_STOP_BITS 0x200
#define I2C_IC_INTR_MASK_M_RX_FULL_BITS 0x04u
#define I2C_IC_INTR_MASK_M_TX_EMPTY_BITS 0x10u
#define I2C_IC_INTR_MASK_M_TX_ABRT_BITS 0x40u
#define I2C_IC_RAW_INTR_STAT_TX_ABRT_BITS 0x40u
#define I2C_IC_STATUS_ACTIVITY_BITS 1u
#define I2C_IC_STATUS_TFE_BITS 4u
#define M33_CCR_STKOFHFNMIGN_BITS 0x400u
#define ROSC_DIV_VALUE_PASS 0xaa00u
#define ROSC_DORMANT_VALUE_DORMANT 0x636f6d61u
#define ROSC_STATUS_STABLE_BITS 0x80000000u
#define SRAM_BASE 0x20000000u
#define STACK_BYTES 16384
#define XOSC_CTRL_ENABLE_LSB 12
#define XOSC_CTRL_ENABLE_VALUE_ENABLE 0xfabu
#define XOSC_CTRL_FREQ_RANGE_VALUE_1_15MHZ 0xaa0u
#define XOSC_HZ 12000000
#define XOSC_STATUS_STABLE_BITS 0x80000000u
