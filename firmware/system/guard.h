// The last line of defence: a stack that cannot overflow unnoticed, and the watchdog.
#pragma once
#include <stdint.h>

// Runs `body` on the large stack at the start of RAM. Interrupts keep the SDK's own stack,
// so the fault handler still has one when the large stack is what failed.
_Noreturn void guard_run(void (*body)(void));

// Starts the watchdog. Returns why the last run ended in a reset, or NULL if it did not.
const char *guard_start(void);

// Call at least this often.
#define GUARD_FEED_MS 2000
void guard_feed(void);
