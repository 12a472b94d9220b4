// The board's controls, as the buttons that a game knows. A switch's press counts at its first
// edge; its release, once the contact has been open for 20 ms.
#pragma once
#include "storage/board.h"

// Returns a mask of the buttons that are already held. Those make no press.
uint32_t buttons_start(const board_t *board);

// A mask of those that this board can make.
uint32_t buttons_fitted(void);

// The oldest press not yet taken, or BUTTON_NONE.
uint32_t buttons_take_press(void);
uint32_t buttons_held(void);
// Goes up with every press.
uint32_t buttons_presses(void);

// A host's buttons count among those above, though its presses go to the game unqueued.
void buttons_count_remote_press(void);
void buttons_hold_remotely(uint32_t mask);
uint32_t buttons_held_remotely(void);

// Notices releases. Returns when it next needs calling, no later than `latest_ms`.
uint32_t buttons_settle(uint32_t now_ms, uint32_t latest_ms);

// Masks with a bit for each GPIO. A stick's axes are in none: only its press can wake the chip.
typedef struct {
  uint32_t all;           // those with a switch
  uint32_t pressed_high;  // those that a press takes high; it takes the others low
  uint32_t down;          // those whose release is yet to count, which needs the clocks
} button_pins_t;

button_pins_t buttons_pins(void);

// Before the clocks stop, and once they run again, clk_adc among them. The stick rests between.
// A switch that has closed meanwhile, and is still closed, makes its press.
void buttons_sleep(void);
void buttons_wake(void);
