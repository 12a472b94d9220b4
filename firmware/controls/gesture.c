#include "gesture.h"

#include "buttons.h"
#include "system/clock.h"

#define A (1u << BUTTON_A)
#define B (1u << BUTTON_B)

static bool has_one_button, has_begun;
static uint32_t last_held, last_presses, due_ms;

static void begin_if(bool is_gesture, uint32_t now_ms) {
  has_begun = is_gesture;
  // An only button has been down for a while by the time that it counts as B.
  due_ms = now_ms + (last_held == (A | B) ? GESTURE_MS : ONE_BUTTON_GESTURE_MS - ONE_BUTTON_B_MS);
}

void gesture_start(const board_t *board, bool has_crashed) {
  has_one_button = board->header.flags & BOARD_FLAG_ONE_BUTTON;
  last_held = buttons_held();
  // An only button that is down at the start counts as A.
  begin_if(has_crashed && last_held == (has_one_button ? A : A | B), clock_ms());
}

gesture_t gesture_poll(uint32_t now_ms) {
  const uint32_t presses = buttons_presses(), held = buttons_held();
  if (held != last_held || presses != last_presses) {
    last_held = held;
    last_presses = presses;
    begin_if(held == (A | B) || (has_one_button && held == B), now_ms);
  }
  if (!has_begun) return GESTURE_NONE;
  if (!clock_reached(now_ms, due_ms)) return GESTURE_BEGUN;
  has_begun = false;
  return GESTURE_MADE;
}

uint32_t gesture_due_ms(void) { return due_ms; }
