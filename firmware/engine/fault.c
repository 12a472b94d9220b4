#include "fault.h"

#include <string.h>

#include "generated.h"
#include "wasm3.h"

#define LONGEST_NAME 60
#define BEFORE_NAME " (in "

static char text[sizeof((info_reply_t *)0)->whole_fault];

static const char *plain_words(const char *reason) {
  if (reason == m3Err_mallocFailed || reason == m3Err_mallocFailedCodePage)
    return "it needs more RAM than there is";
  if (reason == m3Err_trapDivisionByZero) return "it divided by zero";
  if (reason == m3Err_trapStackOverflow)
    return "its calls went too deep, to a stack overflow (an endless recursion?)";
  if (reason == m3Err_functionStackOverflow) return "a function has too many variables";
  return reason;
}

// From UTF-16 to UTF-8, as far as whole characters fit. Returns the bytes written.
static uint32_t transcribe(const uint16_t *units, uint32_t count, uint32_t room) {
  uint32_t length = 0;
  for (uint32_t at = 0; at < count && units[at]; at++) {
    uint32_t code = units[at];
    if ((code & 0xfc00) == 0xd800 && at + 1 < count)
      code = 0x10000 + ((code & 0x3ff) << 10 | (units[++at] & 0x3ff));
    uint32_t more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    if (length + more >= room) break;
    text[length++] = more ? 0xff80 >> more | code >> 6 * more : code;
    while (more--) text[length++] = 0x80 | (code >> 6 * more & 0x3f);
  }
  return length;
}

static uint32_t write_last_words(const uint8_t *memory, uint32_t memory_bytes, uint32_t room) {
  if (memory_bytes < LOGBOOK_ADDRESS + 4 * LOGBOOK_COUNT) return 0;
  const uint32_t *logbook = (const uint32_t *)(memory + LOGBOOK_ADDRESS);
  const uint32_t at = logbook[LOGBOOK_FAILURE], bytes = logbook[LOGBOOK_FAILURE_BYTES];
  if (logbook[LOGBOOK_MARK] != LOGBOOK_SIGN || at % 2) return 0;
  if (at > memory_bytes || bytes > memory_bytes - at) return 0;
  return transcribe((const uint16_t *)(memory + at), bytes / 2, room);
}

const char *fault_describe(const char *reason, const uint8_t *memory, uint32_t memory_bytes,
                           const char *function) {
  const uint32_t room = sizeof text - sizeof(BEFORE_NAME ")") - LONGEST_NAME;
  memset(text, 0, sizeof text);
  if (!memory || !write_last_words(memory, memory_bytes, room))
    strncpy(text, plain_words(reason), room);
  if (function) strcat(strncat(strcat(text, BEFORE_NAME), function, LONGEST_NAME), ")");
  return text;
}
