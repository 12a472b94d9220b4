#include "stand-ins.h"

#include <sanitizer/asan_interface.h>

#include "controls/buttons.h"
#include "controls/gesture.h"
#include "controls/piezo.h"
#include "display/display.h"
#include "fuzz.h"
#include "system/clock.h"
#include "system/entropy.h"
#include "system/guard.h"
#include "system/heap.h"

board_t the_board;
uint32_t now, held_remotely, touched_pins;
i2c_hw_t registers;
bool is_irq_enabled = true;

static const uint8_t BLANK[MAX_PIXELS];
static picture_t shown = {BLANK, BLANK, 0, NULL};

static bool is_readable(const uint8_t *bytes, uint32_t length) {
  return bytes && !__asan_region_is_poisoned((void *)bytes, length);
}

void display_show(const picture_t *picture, __unused bool answers_button) {
  CHECK(is_readable(picture->inks, the_board.header.width * the_board.header.height));
  CHECK(is_readable(picture->palette, PALETTE_SIZE * 4));
  CHECK(!picture->scene || is_readable(picture->scene, SCENE_BYTES));
  shown = *picture;
}

void display_forget(void) { shown = (picture_t){BLANK, BLANK, 0, NULL}; }
void display_show_fault(void) { display_forget(); }
void display_finish(void) {}
bool display_is_at_rest(void) { return one_in(2); }
const picture_t *display_picture(void) { return &shown; }

uint32_t buttons_fitted(void) { return 0; }
uint32_t buttons_take_press(void) { return one_in(4) ? BUTTON_A : BUTTON_NONE; }
uint32_t buttons_held(void) { return held_remotely; }
void buttons_count_remote_press(void) {}
void buttons_hold_remotely(uint32_t mask) { held_remotely = mask; }

void gesture_start(__unused const board_t *board, __unused bool has_crashed) {}
gesture_t gesture_poll(__unused uint32_t now_ms) { return one_in(16) ? GESTURE_MADE : GESTURE_NONE; }
uint32_t gesture_due_ms(void) { return now; }

void piezo_tone(__unused uint32_t hertz) {}
uint32_t clock_ms(void) { return now; }
void clock_wake(void) {}
uint32_t entropy_word(void) { return random_word(); }
void guard_feed(void) {}
void guard_note(__unused uint32_t word) {}
uint32_t heap_free_ram(void) { return 0; }

const char *guard_last_crash(uint32_t *note) {
  *note = one_in(2) ? below(32) : random_word();
  return one_in(8) ? "it crashed" : NULL;
}
