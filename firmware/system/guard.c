#include "guard.h"

#include "hardware/regs/addressmap.h"
#include "hardware/structs/mpu.h"
#include "hardware/watchdog.h"

#define WATCHDOG_MS (2 * GUARD_FEED_MS)
// Scratch registers survive a watchdog reset. The SDK and the boot ROM use 4 to 7.
#define CRASH_SCRATCH 0
#define NOTE_SCRATCH 1
#define CRASH_MARK 0xdeadc0deu

// As powers of two. No frame is large enough to step over the main stack's fence.
#define MAIN_FENCE_BITS 20
#define INTERRUPT_FENCE_BITS 8
#define MPU_NO_ACCESS (1u << 28)  // never execute, and no permission to read or write

static const char *reason;

// Any access to the bytes just below `stack_end` faults. It must be a multiple of their number.
static void fence_off(uint32_t region, uintptr_t stack_end, uint32_t size_bits) {
  mpu_hw->rbar = (stack_end - (1u << size_bits)) | M0PLUS_MPU_RBAR_VALID_BITS | region;
  mpu_hw->rasr =
      MPU_NO_ACCESS | (size_bits - 1) << M0PLUS_MPU_RASR_SIZE_LSB | M0PLUS_MPU_RASR_ENABLE_BITS;
}

static void fence_stacks(void) {
  extern char __StackBottom;
  fence_off(0, SRAM_BASE, MAIN_FENCE_BITS);
  fence_off(1, (uintptr_t)&__StackBottom, INTERRUPT_FENCE_BITS);
  // The MPU stands aside in the fault handler, which can therefore run inside a fence.
  mpu_hw->ctrl = M0PLUS_MPU_CTRL_PRIVDEFENA_BITS | M0PLUS_MPU_CTRL_ENABLE_BITS;
  __asm__ volatile("dsb; isb" ::: "memory");
}

_Noreturn void guard_run(void (*body)(void)) {
  fence_stacks();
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

// The SDK's heap stops short of the second core's stack. That core never runs, so this one goes on.
extern char __end__[], __StackOneTop[];
static char *heap_end = __end__;

void *_sbrk(int bytes) {
  if (bytes > __StackOneTop - heap_end) return (void *)-1;
  heap_end += bytes;
  return heap_end - bytes;
}

uint32_t guard_free_ram(void) { return __StackOneTop - heap_end; }

void guard_feed(void) { watchdog_update(); }
