#include "clock.h"

#include "hardware/irq.h"
#include "hardware/sync.h"
#include "hardware/timer.h"

enum { SLEEP_ALARM, DEADLINE_ALARM };

// An alarm set for a moment that has just passed would not ring for 71 minutes.
#define SHORTEST_SLEEP_US 5

static volatile bool has_work;
static void (*deadline_handler)(void);

static void on_sleep_alarm(void) {
  timer_hw->intr = 1u << SLEEP_ALARM;
  clock_wake();
}

static void on_deadline_alarm(void) {
  timer_hw->intr = 1u << DEADLINE_ALARM;
  deadline_handler();
}

static void use_alarm(uint alarm, irq_handler_t handler) {
  const uint irq = hardware_alarm_get_irq_num(alarm);
  irq_set_exclusive_handler(irq, handler);
  hw_set_bits(&timer_hw->inte, 1u << alarm);
  irq_set_enabled(irq, true);
}

uint32_t clock_take_alarm(void (*handler)(void)) {
  const uint alarm = hardware_alarm_claim_unused(true);
  use_alarm(alarm, handler);
  return alarm;
}

void clock_init(void) {
  hardware_alarm_claim(SLEEP_ALARM);
  hardware_alarm_claim(DEADLINE_ALARM);
  use_alarm(SLEEP_ALARM, on_sleep_alarm);
  use_alarm(DEADLINE_ALARM, on_deadline_alarm);
}

uint32_t clock_ms(void) { return (uint32_t)(time_us_64() / 1000); }

void clock_sleep_until(uint32_t moment_ms) {
  const uint32_t moment_us = moment_ms * 1000 + 2;
  // A masked interrupt still ends WFI, so none can slip in between the test and the sleep.
  __asm__ volatile("cpsid i" ::: "memory");
  if ((int32_t)(moment_us - time_us_32()) >= SHORTEST_SLEEP_US) {
    timer_hw->alarm[SLEEP_ALARM] = moment_us;
    while (!has_work) {
      __wfi();
      __asm__ volatile("cpsie i; isb; cpsid i" ::: "memory");
    }
  }
  has_work = false;
  __asm__ volatile("cpsie i" ::: "memory");
}

void clock_wake(void) { has_work = true; }

void clock_on_deadline(void (*handler)(void)) { deadline_handler = handler; }

void clock_set_deadline(uint32_t ms_from_now) {
  timer_hw->alarm[DEADLINE_ALARM] = time_us_32() + ms_from_now * 1000;
}

void clock_cancel_deadline(void) { timer_hw->armed = 1u << DEADLINE_ALARM; }
