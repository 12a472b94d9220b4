// Passes calls both ways between the firmware and firmware.ts, over standard input and output.
#include "server.h"

#include <dlfcn.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

// No test needs nearly so long, but an endless loop must end.
#define PROCESSOR_SECONDS 10

enum { CALL, RETURN, TELL, FIND, READ, WRITE, POWER_ON };

typedef struct {
  uint32_t kind, count;
  word_t words[7];
  char name[64];
} message_t;

// Any function of up to six words can be called as this. A struct of 9 to 16 bytes takes two.
typedef result_t function_t(word_t, word_t, word_t, word_t, word_t, word_t);

__attribute__((weak)) int report_writes(void) { return 0; }

static void receive(void *bytes, size_t length) {
  for (ssize_t count; length; length -= count, bytes = (char *)bytes + count) {
    if ((count = read(STDIN_FILENO, bytes, length)) <= 0) _exit(1);
  }
}

static void transmit(const void *bytes, size_t length) {
  if (write(STDOUT_FILENO, bytes, length) != (ssize_t)length) _exit(1);
}

static void post(uint32_t kind, const char *name, size_t count, const word_t *words) {
  message_t message = {.kind = kind, .count = count};
  memcpy(message.words, words, count * sizeof *words);
  strncpy(message.name, name, sizeof message.name - 1);
  transmit(&message, sizeof message);
}

// Obeys the test until it gives an answer.
static result_t serve(void) {
  for (message_t message;;) {
    receive(&message, sizeof message);
    const word_t *w = message.words;
    if (message.kind == RETURN) return (result_t){w[0], w[1]};
    if (message.kind == POWER_ON) _exit(0);
    if (message.kind == READ) transmit((void *)w[0], w[1]);
    if (message.kind == WRITE) receive((void *)w[0], w[1]);
    if (message.kind == FIND)
      post(RETURN, "", 1, &(word_t){(word_t)dlsym(RTLD_DEFAULT, message.name)});
    if (message.kind == CALL) {
      const result_t result = ((function_t *)w[0])(w[1], w[2], w[3], w[4], w[5], w[6]);
      report_writes();
      post(RETURN, "", 2, (word_t[]){result.low, result.high});
    }
  }
}

void tell(const char *name, size_t count, const word_t *arguments) {
  post(TELL, name, count, arguments);
}

result_t ask(const char *name, size_t count, const word_t *arguments) {
  report_writes();
  post(CALL, name, count, arguments);
  return serve();
}

int main(void) {
  // Each power-on is a process of its own, so that every static variable starts afresh.
  int status = 0;
  while (!status && fork()) wait(&status);
  if (status) return 1;
  setrlimit(RLIMIT_CPU, &(struct rlimit){PROCESSOR_SECONDS, PROCESSOR_SECONDS});
  serve();
  return 1;
}
