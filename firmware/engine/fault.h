// Puts a game's failure into words for its author.
#pragma once
#include <stdint.h>

// The game's own last words if its `memory` holds any, or else `reason`, and then the function.
// `memory` and `function` may be NULL. The text lasts until the next call.
const char *fault_describe(const char *reason, const uint8_t *memory, uint32_t memory_bytes,
                           const char *function);
