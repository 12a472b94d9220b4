// Time, sleep, and one deadline that interrupts.
#pragma once
#include <stdbool.h>
#include <stdint.h>

void clock_init(void);

// Wraps at 32 bits.
uint32_t clock_ms(void);

static inline bool clock_reached(uint32_t now_ms, uint32_t moment_ms) {
  return (int32_t)(now_ms - moment_ms) >= 0;
}

static inline uint32_t clock_earlier(uint32_t one_ms, uint32_t other_ms) {
  return clock_reached(one_ms, other_ms) ? other_ms : one_ms;
}

// Returns at that moment, less than half an hour away, or as soon as there is work.
void clock_sleep_until(uint32_t moment_ms);
// There is work: ends the sleep, or prevents the next one. Safe in an interrupt.
void clock_wake(void);

// The handler runs in an interrupt.
void clock_on_deadline(void (*handler)(void));
void clock_set_deadline(uint32_t ms_from_now);
void clock_cancel_deadline(void);

// The number of a spare alarm of the timer's, which interrupts with this handler once it is set.
uint32_t clock_take_alarm(void (*handler)(void));
