// One WebAssembly module under wasm3. Never call these from an interrupt.
//
// The first trap, missing export or bad address is kept as the fault. After it, calls do nothing
// and return 0 until the next load.
#pragma once
#include <stdbool.h>
#include <stdint.h>

void cartridge_init(void);

// The bytes must stay where they are while the module is loaded.
void cartridge_load(const uint8_t *wasm, uint32_t length);

// Functions are compiled at their first call. This compiles the rest, and so finds a lack of RAM.
void cartridge_compile(void);

bool cartridge_exports(const char *name, uint32_t argument_count);

// Calls an export whose arguments and result, if it has one, are 32-bit integers.
uint32_t cartridge_call(const char *name, uint32_t count, const uint32_t *arguments);
uint32_t cartridge_tick(uint32_t now_ms, uint32_t button, uint32_t held);

// A stretch of the module's memory, or NULL if it lies outside.
uint8_t *cartridge_memory(uint32_t address, uint32_t length);
// The same, but also after a fault, when the log still holds the last lines.
const uint8_t *cartridge_peek(uint32_t address, uint32_t length);

// Keeps the first reason.
void cartridge_fail(const char *reason);
// NULL while all is well.
const char *cartridge_fault(void);
