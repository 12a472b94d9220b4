// Passes calls both ways between the firmware and bridge.ts, over standard input and output.
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

// Last, since the names of its registers are macros.
#include "bridge.h"

// No test needs nearly so long, but an endless loop must end.
#define PROCESSOR_SECONDS 10

enum { CALL, RETURN, READ, WRITE, POWER_ON };

typedef struct {
  uint32_t kind, number;
  _Alignas(8) uint8_t values[6][16];
} message_t;

static uint8_t *chip;
i2c_hw_t registers;

static void ask(message_t *message);
// `enter`, which calls a function by its number, and the stand-ins, which `ask`.
#include "glue.inc"

static void receive(void *bytes, size_t length) {
  for (ssize_t count; length; length -= count, bytes = (char *)bytes + count) {
    if ((count = read(STDIN_FILENO, bytes, length)) <= 0) _Exit(1);
  }
}

static void transmit(const void *bytes, size_t length) {
  if (write(STDOUT_FILENO, bytes, length) != (ssize_t)length) _Exit(1);
}

static void serve(message_t *message) {
  for (receive(message, sizeof *message); message->kind != RETURN;) {
    void *address = *(void **)message->values[0];
    if (message->kind == POWER_ON) _Exit(0);
    if (message->kind == READ) transmit(address, message->number);
    if (message->kind == WRITE) receive(address, message->number);
    if (message->kind == CALL) {
      enter(message);
      message->kind = RETURN;
      transmit(message, sizeof *message);
    }
    receive(message, sizeof *message);
  }
}

static void ask(message_t *message) {
  transmit(message, sizeof *message);
  serve(message);
}

uint8_t *flash_chip(void) { return chip; }
void flash_blank(void) { memset(chip, 0xff, FLASH_BYTES); }
uint8_t *ram_take(uint32_t bytes) { return calloc(1, bytes); }
uint32_t text_length(const void *text) { return strlen(text); }
uint32_t *register_cells(void) { return registers.cells; }
void run_body(void (*body)(void)) { body(); }
void *is_kept_address(void) { return (void *)is_kept; }

void flash_range_erase(uint32_t offset, uint32_t count) {
  if (flash_takes_erase(offset, count)) memset(chip + offset, 0xff, count);
}

void flash_range_program(uint32_t offset, const uint8_t *data, uint32_t count) {
  if (!flash_takes_program(offset, count)) return;
  for (uint32_t at = 0; at < count; at++) chip[offset + at] &= data[at];
}

#undef main
int main(void) {
  chip = mmap(NULL, FLASH_BYTES, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  // Each power-on is a process of its own, so that every static variable starts afresh.
  int status = 0;
  while (!status && fork()) wait(&status);
  if (status) return 1;
  setrlimit(RLIMIT_CPU, &(struct rlimit){PROCESSOR_SECONDS, PROCESSOR_SECONDS});
  serve(&(message_t){0});
  return 1;
}
