// engine/cartridge.h over a game that mostly behaves, and now and then gives any address or length.
#include <stdlib.h>
#include <string.h>

#include "engine/cartridge.h"
#include "engine/fault.h"
#include "fuzz.h"
#include "generated.h"

#define M3_IMPLEMENT_ERROR_STRINGS
#include "wasm3.h"

#define WILD_BYTES 16384u
#define PORT_AT 64
#define LAST_WORDS_BYTES 600

static uint8_t *memory;
static const char *fault = "no game is loaded";

// Mostly the last place where so many bytes fit.
static uint32_t place_for(uint32_t bytes) {
  if (one_in(100)) return one_in(2) ? WILD_BYTES - bytes + 1 : -below(bytes);
  return WILD_BYTES - bytes - (one_in(2) ? 0 : below(64));
}

static uint32_t length_up_to(uint32_t most) {
  return one_in(16) ? most + below(3) : one_in(50) ? random_word() : below(100);
}

static void trap(void) {
  uint32_t *logbook = (uint32_t *)(memory + LOGBOOK_ADDRESS);
  logbook[LOGBOOK_MARK] = LOGBOOK_SIGN;
  logbook[LOGBOOK_FAILURE_BYTES] = below(LAST_WORDS_BYTES);
  logbook[LOGBOOK_FAILURE] = WILD_BYTES - logbook[LOGBOOK_FAILURE_BYTES];
  fill(memory + WILD_BYTES - LAST_WORDS_BYTES, LAST_WORDS_BYTES);
  if (one_in(3)) mutate(logbook, 4 * LOGBOOK_COUNT);
  cartridge_fail(m3Err_trapDivisionByZero);
  tally("traps");
}

void cartridge_load(const uint8_t *wasm, __unused uint32_t length) {
  free(memory);
  memory = calloc(1, WILD_BYTES);
  fault = NULL;
  if (!wasm) cartridge_fail("its bytes in flash are damaged");
}

void cartridge_compile(void) {}

bool cartridge_exports(const char *name, __unused uint32_t argument_count) {
  return strlen(name) && !fault;
}

uint32_t cartridge_call(const char *name, uint32_t count, const uint32_t *arguments) {
  uint32_t sum = 0;
  while (count--) sum += arguments[count];
  if (!fault && one_in(100)) trap();
  if (fault) return 0;
  uint32_t *port = (uint32_t *)(memory + PORT_AT);
  port[PORT_CHANGES] = below(16) & (one_in(4) ? 15 : ~CHANGE_SAVE);
  port[PORT_FRAME] = place_for(MAX_PIXELS);
  port[PORT_PALETTE] = place_for(PALETTE_SIZE * 4);
  port[PORT_EXCHANGE] = place_for(EXCHANGE_BYTES);
  port[PORT_SAVE_LENGTH] = length_up_to(EXCHANGE_BYTES);
  port[PORT_REPORT] = place_for(MAX_REPORT_BYTES);
  port[PORT_REPORT_LENGTH] = length_up_to(MAX_REPORT_BYTES);
  uint8_t *exchange = cartridge_memory(port[PORT_EXCHANGE], EXCHANGE_BYTES);
  if (exchange) memcpy(exchange, (uint32_t[]){one_in(2) ? FACT_IDENTITY : sum, sum, below(10)}, 12);

  if (!strcmp(name, "abiVersion")) return ABI_VERSION;
  if (!strcmp(name, "boot")) return one_in(50) ? place_for(below(8 * PORT_COUNT)) : PORT_AT;
  if (!strcmp(name, "scene")) return place_for(SCENE_BYTES);
  return strcmp(name, "describe") ? below(4) : length_up_to(EXCHANGE_BYTES);
}

uint32_t cartridge_tick(uint32_t now_ms, uint32_t button, uint32_t held) {
  return cartridge_call("tick", 3, (uint32_t[]){now_ms, button, held});
}

const uint8_t *cartridge_peek(uint32_t address, uint32_t length) {
  return memory && (uint64_t)address + length <= WILD_BYTES ? memory + address : NULL;
}

uint8_t *cartridge_memory(uint32_t address, uint32_t length) {
  return fault ? NULL : (uint8_t *)cartridge_peek(address, length);
}

void cartridge_fail(const char *reason) {
  if (fault) return;
  char function[100] = "";
  memset(function, 'f', below(sizeof function));
  fault = fault_describe(reason, memory, WILD_BYTES, one_in(4) ? NULL : function);
  CHECK(*fault && strlen(fault) < sizeof((info_reply_t *)0)->whole_fault);
}

const char *cartridge_fault(void) { return fault; }
