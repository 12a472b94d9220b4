// The last line of defence: a stack that cannot overflow unnoticed, and the watchdog.
#pragma once
#include <stdint.h>

// Runs `body` on the large stack at the start of RAM. Interrupts keep the SDK's own stack,
// so the fault handler still has one when the large stack is what failed.
// An overflow of either faults.
_Noreturn void guard_run(void (*body)(void));

// Starts the watchdog.
void guard_start(void);

// Leaves a word that outlasts a crash.
void guard_note(uint32_t word);
// Why the last run ended in a reset, and its last note. NULL if it did not.
const char *guard_last_crash(uint32_t *note);

// Call at least this often.
#define GUARD_FEED_MS 2000
void guard_feed(void);
