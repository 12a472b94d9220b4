// Lets a test call the firmware's functions, and answer the SDK's, by lines of text: see native.ts.
#include <dlfcn.h>
#include <inttypes.h>
#include <stdio.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include "display/driver.h"
#include "sdk.h"

#define MARK (1ull << 40)
#define REGISTER_COUNT (sizeof registers / sizeof(reg_t))
// Of processor time, so that only an endless loop meets it.
#define LIMIT_SECONDS 5
enum { AGAIN = 10, FINISHED };

struct registers registers;
struct port port;
struct watchdog watchdog;
i2c_inst_t i2c_blocks[2] = {{&registers.i2c}, {&registers.i2c}};
static uint64_t known[REGISTER_COUNT];

static void set_register(size_t index, uint32_t value) {
  ((reg_t *)&registers)[index] = known[index] = value | MARK;
}

int report_writes(void) {
  for (size_t index = 0; index < REGISTER_COUNT; index++) {
    const uint64_t value = ((reg_t *)&registers)[index];
    if (value == known[index]) continue;
    printf("write %zu %" PRIu32 "\n", index, (uint32_t)value);
    set_register(index, value);
  }
  return 0;
}

static word_t read_word(void) {
  word_t value;
  if (scanf("%" SCNdPTR, &value) != 1) _exit(FINISHED);
  return value;
}

// Any function of up to six whole numbers or pointers can be called as this.
typedef struct {
  uint64_t low, high;
} result_t;
typedef result_t function_t(word_t, word_t, word_t, word_t, word_t, word_t);

static void call(void) {
  word_t w[7];
  for (size_t at = 0; at < count_of(w); at++) w[at] = read_word();
  const result_t result = ((function_t *)w[0])(w[1], w[2], w[3], w[4], w[5], w[6]);
  report_writes();
  printf("done %" PRIu64 " %" PRIu64 "\n", result.low, result.high);
}

// Obeys the test until it gives an answer.
static uint32_t serve(void) {
  for (char order, name[64];;) {
    fflush(stdout);
    if (scanf(" %c", &order) != 1) _exit(FINISHED);
    if (order == 'a') return read_word();
    if (order == 'x') _exit(AGAIN);
    if (order == 'c') call();
    if (order == 's' && scanf("%63s", name) == 1)
      printf("done %" PRIdPTR "\n", (word_t)dlsym(RTLD_DEFAULT, name));
    if (order == 'g') {
      const word_t index = read_word();
      set_register(index, read_word());
    }
    if (order == 'w' || order == 'r') {
      uint8_t *bytes = (uint8_t *)read_word();
      if (order == 'r') printf("done ");
      for (word_t left = read_word(); left; left--, bytes++) {
        if (order == 'w')
          *bytes = read_word();
        else
          printf("%02x", *bytes);
      }
      if (order == 'r') printf("\n");
    }
  }
}

uint32_t ask(const char *name, size_t count, const word_t *arguments) {
  report_writes();
  printf("%s", name);
  while (count--) printf(" %" PRIdPTR, *arguments++);
  printf("\n");
  return serve();
}

board_t *make_board(board_header_t *header, void *settings, uint16_t *pixel_of, bool has_gaps) {
  return memcpy(malloc(sizeof(board_t)), &(board_t){*header, settings, pixel_of, has_gaps},
                sizeof(board_t));
}

picture_t *make_picture(uint8_t *inks, uint8_t *palette, uint8_t brightness, uint8_t *scene) {
  return memcpy(malloc(sizeof(picture_t)), &(picture_t){inks, palette, brightness, scene},
                sizeof(picture_t));
}

// Each power-on is a fork, whose variables are as new.
int main(void) {
  for (size_t index = 0; index < REGISTER_COUNT; index++) set_register(index, 0);
  for (int status;;) {
    if (!fork()) {
      setitimer(ITIMER_VIRTUAL, &(struct itimerval){.it_value.tv_sec = LIMIT_SECONDS}, NULL);
      printf("on\n");
      serve();
      _exit(EXIT_FAILURE);
    }
    wait(&status);
    if (WIFEXITED(status) && WEXITSTATUS(status) == FINISHED) return 0;
    if (!WIFEXITED(status) || WEXITSTATUS(status) != AGAIN) printf("crashed\n");
    fflush(stdout);
  }
}
