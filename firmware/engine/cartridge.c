#include "cartridge.h"

#include "dispatch.h"
#include "fault.h"
#include "generated.h"
#include "hardware/regs/addressmap.h"
#include "m3_env.h"
#include "system/clock.h"

#define WASM_STACK_BYTES 8192
// What an interrupt or a late compilation may still need below the deepest wasm call.
#define NATIVE_STACK_RESERVE 4096
#define TIME_IS_UP UINTPTR_MAX

static IM3Environment environment;
static IM3Runtime runtime;
static IM3Function tick;
static const char *fault = "no game is loaded";

static void on_deadline(void) { engine_stack_floor = TIME_IS_UP; }

// Traps an endless loop without a reset, which would drop the USB connection.
static void begin_run(void) {
  engine_stack_floor = SRAM_BASE + NATIVE_STACK_RESERVE;
  clock_set_deadline(CALL_LIMIT_MS);
}

static void end_run(M3Result result) {
  clock_cancel_deadline();
  if (M3_LIKELY(!result)) return;
  const bool late = result == m3Err_trapStackOverflow && engine_stack_floor == TIME_IS_UP;
  cartridge_fail(late ? "it ran too long without returning (an endless loop?)" : result);
}

static IM3Function find(const char *name) {
  IM3Function function = NULL;
  if (!fault) cartridge_fail(m3_FindFunction(&function, runtime, name));
  return function;
}

static uint32_t call(IM3Function function, uint32_t count, const uint32_t *arguments) {
  if (fault) return 0;
  const M3FuncType *type = function->funcType;
  if (count != type->numArgs || type->numRets > 1) {
    cartridge_fail(m3Err_argumentCountMismatch);
    return 0;
  }
  // wasm3's stack holds the result and then the arguments, in 64 bits each.
  uint64_t *slots = runtime->stack;
  for (uint32_t index = 0; index < count; index++) slots[type->numRets + index] = arguments[index];
  begin_run();
  end_run(RunCode(function->compiled, runtime->stack, runtime->memory.mallocated, 0));
  return fault || !type->numRets ? 0 : (uint32_t)slots[0];
}

static M3Result instantiate(const uint8_t *wasm, uint32_t length) {
  environment = m3_NewEnvironment();
  if (environment) runtime = m3_NewRuntime(environment, WASM_STACK_BYTES, NULL);
  if (!runtime) return m3Err_mallocFailed;

  IM3Module module;
  M3Result result = m3_ParseModule(environment, &module, wasm, length);
  if (result) return result;
  result = m3_LoadModule(runtime, module);
  if (result) {
    m3_FreeModule(module);
    return result;
  }
  return m3_RunStart(module);
}

static void unload(void) {
  m3_FreeRuntime(runtime);
  m3_FreeEnvironment(environment);
  runtime = NULL;
  environment = NULL;
}

void cartridge_init(void) { clock_on_deadline(on_deadline); }

void cartridge_load(const uint8_t *wasm, uint32_t length) {
  unload();
  fault = engine_trapped_in = NULL;
  begin_run();
  end_run(wasm ? instantiate(wasm, length) : "its bytes in flash are damaged");
  tick = find("tick");
}

void cartridge_compile(void) {
  if (!fault) cartridge_fail(m3_CompileModule(runtime->modules));
}

bool cartridge_exports(const char *name, uint32_t argument_count) {
  IM3Function function;
  return !fault && !m3_FindFunction(&function, runtime, name) &&
         function->funcType->numArgs == argument_count;
}

uint32_t cartridge_call(const char *name, uint32_t count, const uint32_t *arguments) {
  return call(find(name), count, arguments);
}

uint32_t cartridge_tick(uint32_t now_ms, uint32_t button, uint32_t held) {
  return call(tick, 3, (uint32_t[]){now_ms, button, held});
}

static M3MemoryHeader *memory_header(void) { return runtime ? runtime->memory.mallocated : NULL; }

uint8_t *cartridge_memory(uint32_t address, uint32_t length) {
  return fault ? NULL : (uint8_t *)cartridge_peek(address, length);
}

const uint8_t *cartridge_peek(uint32_t address, uint32_t length) {
  M3MemoryHeader *memory = memory_header();
  if (!memory || length > memory->length || address > memory->length - length) return NULL;
  return m3MemData(memory) + address;
}

void cartridge_fail(const char *reason) {
  if (fault || !reason) return;
  const M3MemoryHeader *memory = memory_header();
  fault = fault_describe(reason, memory ? m3MemData(memory) : NULL, memory ? memory->length : 0,
                         engine_trapped_in);
}

const char *cartridge_fault(void) { return fault; }
