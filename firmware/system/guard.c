#include "guard.h"

#include "hardware/regs/addressmap.h"
#include "hardware/watchdog.h"
#include "microcontrollers/microcontroller.h"

#define WATCHDOG_MS (2 * GUARD_FEED_MS)
// Scratch registers survive a watchdog reset. The SDK and the boot ROM use 4 to 7.
#define CRASH_SCRATCH 0
#define NOTE_SCRATCH 1
#define CRASH_MARK 0xdeadc0deu

static const char *reason;

_Noreturn void guard_run(void (*body)(void)) {
  extern char __StackBottom;
  microcontroller_limit_stacks(SRAM_BASE, (uintptr_t)&__StackBottom);
  const uint32_t use_process_stack = 2;
  __asm__ volatile("msr psp, %0; msr control, %1; isb; blx %2"
                   :
                   : "l"(SRAM_BASE + STACK_BYTES), "l"(use_process_stack), "l"(body));
  __builtin_unreachable();
}

_Noreturn void isr_hardfault(void) {
  watchdog_hw->scratch[CRASH_SCRATCH] = CRASH_MARK;
  watchdog_reboot(0, 0, 0);
  for (;;) tight_loop_contents();
}

// The SDK's panic() ends here.
_Noreturn void guard_panic(void) { isr_hardfault(); }

void guard_start(void) {
  if (watchdog_enable_caused_reboot()) reason = "it hung, and the watchdog reset the chip";
  if (watchdog_hw->scratch[CRASH_SCRATCH] == CRASH_MARK) {
    reason = "the processor faulted (a stack overflow?)";
  }
  watchdog_hw->scratch[CRASH_SCRATCH] = 0;
  watchdog_enable(WATCHDOG_MS, true);
}

void guard_note(uint32_t word) { watchdog_hw->scratch[NOTE_SCRATCH] = word; }

const char *guard_last_crash(uint32_t *note) {
  *note = watchdog_hw->scratch[NOTE_SCRATCH];
  return reason;
}

void guard_feed(void) { watchdog_update(); }
