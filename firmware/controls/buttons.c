#include "buttons.h"

#include <string.h>

#include "hardware/gpio.h"
#include "hardware/sync.h"
#include "hardware/timer.h"
#include "one_button.h"
#include "stick.h"
#include "system/clock.h"

#define OPEN_US 20000
#define PULL_SETTLE_US 200
#define DRAIN_US 10
#define DRAIN_EVERY_MS 4
#define QUEUE_SIZE 16
#define EDGES (GPIO_IRQ_EDGE_FALL | GPIO_IRQ_EDGE_RISE)
#define DIRECTIONS (1u << BUTTON_UP | 1u << BUTTON_RIGHT | 1u << BUTTON_DOWN | 1u << BUTTON_LEFT)

// A contact has its button's number. After those come the second A and the second B.
#define CONTACTS (BUTTON_SLOTS + SECOND_SLOTS)

static uint8_t pins[CONTACTS];
static uint32_t flags, high_pins;
static volatile uint32_t closed;  // by contact
static volatile uint32_t held, stick_held;
static volatile uint32_t last_edge_us[CONTACTS];
static volatile uint8_t queue[QUEUE_SIZE];
static volatile uint32_t queued, taken;
static uint32_t remote_held, remote_presses;

static uint32_t button_of(uint32_t contact) {
  return contact < BUTTON_SLOTS ? contact : contact - BUTTON_SLOTS + BUTTON_A;
}

static bool is_only_button(uint32_t contact) {
  return contact == BUTTON_A && flags & BOARD_FLAG_ONE_BUTTON;
}

static bool is_active_high(uint32_t contact) { return high_pins >> pins[contact] & 1; }

// These run in an interrupt, or with interrupts off.

static void press(uint32_t button) {
  if (button && queued - taken < QUEUE_SIZE) queue[queued++ % QUEUE_SIZE] = button;
}

static void update_held(void) {
  uint32_t mask = closed % (1u << BUTTON_SLOTS) | closed >> BUTTON_SLOTS << BUTTON_A | stick_held;
  if (flags & BOARD_FLAG_ONE_BUTTON) mask = (mask & ~(1u << BUTTON_A)) | one_button_held();
  held = mask;
}

static bool reads_closed(uint32_t contact) {
  const uint pin = pins[contact];
  if (!is_active_high(contact)) return !gpio_get(pin);
  if (!gpio_get(pin)) return false;
  // Erratum RP2350-E9: an input that has been high leaks more than its pull-down can take, and
  // stays high. The leak stops while the input is off.
  gpio_set_input_enabled(pin, false);
  busy_wait_us_32(DRAIN_US);
  gpio_set_input_enabled(pin, true);
  busy_wait_us_32(1);
  gpio_acknowledge_irq(pin, EDGES);
  if (gpio_get(pin)) return true;
  last_edge_us[contact] = time_us_32();
  return false;
}

static void notice_press(uint32_t contact) {
  // A spike from a nearby wire is over before this reads the pin.
  if (closed & 1u << contact || !reads_closed(contact)) return;
  closed |= 1u << contact;
  press(is_only_button(contact) ? one_button_close(held & DIRECTIONS) : button_of(contact));
  update_held();
}

static void on_edge(uint pin, uint32_t edges) {
  (void)edges;
  for (uint32_t contact = 0; contact < CONTACTS; contact++) {
    if (pins[contact] != pin) continue;
    last_edge_us[contact] = time_us_32();
    notice_press(contact);
    break;
  }
  clock_wake();
}

static void on_stick(uint32_t direction) {
  stick_held = direction ? 1u << direction : 0;
  press(direction);
  update_held();
  clock_wake();
}

// Returns the microseconds until it needs another look, or 0 if an edge will tell.
static uint32_t settle(uint32_t contact) {
  const bool is_open = !reads_closed(contact);
  const uint32_t open_us = is_open ? time_us_32() - last_edge_us[contact] : 0;
  if (is_only_button(contact)) press(one_button_poll(is_open, open_us));
  if (open_us >= OPEN_US) {
    closed &= ~(1u << contact);
    if (is_only_button(contact)) one_button_release();
  }
  update_held();
  if (open_us >= OPEN_US) return 0;
  if (is_only_button(contact) && one_button_is_undecided()) return is_open ? 1 : 10000;
  if (is_open) return OPEN_US - open_us;
  return is_active_high(contact) ? (DRAIN_EVERY_MS - 1) * 1000 : 0;
}

uint32_t buttons_settle(uint32_t now_ms, uint32_t latest_ms) {
  for (uint32_t contact = 0; closed >> contact; contact++) {
    if (!(closed & 1u << contact)) continue;
    const uint32_t interrupts = save_and_disable_interrupts();
    const uint32_t wait_us = settle(contact);
    restore_interrupts(interrupts);
    if (wait_us) latest_ms = clock_earlier(latest_ms, now_ms + wait_us / 1000 + 1);
  }
  return latest_ms;
}

static void start_contact(uint32_t contact) {
  const uint pin = pins[contact];
  gpio_init(pin);
  gpio_set_pulls(pin, !is_active_high(contact), is_active_high(contact));
  busy_wait_us_32(PULL_SETTLE_US);
  const uint32_t interrupts = save_and_disable_interrupts();
  gpio_set_irq_enabled_with_callback(pin, EDGES, true, on_edge);
  if (reads_closed(contact)) {
    closed |= 1u << contact;
    if (is_only_button(contact)) one_button_close(true);
    update_held();
  }
  restore_interrupts(interrupts);
}

uint32_t buttons_start(const board_t *board) {
  const board_header_t *header = &board->header;
  flags = header->flags;
  high_pins = header->high_pins;
  memset(pins, NO_PIN, sizeof pins);
  memcpy(pins, header->button_pins, BUTTON_SLOTS);
  if (flags & BOARD_FLAG_SECOND_BUTTONS)
    memcpy(pins + BUTTON_SLOTS, header->second_pins, SECOND_SLOTS);
  for (uint32_t contact = 0; contact < CONTACTS; contact++) {
    if (pins[contact] != NO_PIN) start_contact(contact);
  }
  if (flags & BOARD_FLAG_STICK) stick_start(header->stick_pins, flags, on_stick);
  return held;
}

uint32_t buttons_fitted(void) {
  uint32_t mask = flags & BOARD_FLAG_STICK ? DIRECTIONS : 0;
  for (uint32_t contact = 0; contact < CONTACTS; contact++) {
    if (pins[contact] != NO_PIN) mask |= 1u << button_of(contact);
  }
  return flags & BOARD_FLAG_ONE_BUTTON ? mask | 1u << BUTTON_B : mask;
}

uint32_t buttons_take_press(void) {
  return taken == queued ? BUTTON_NONE : queue[taken++ % QUEUE_SIZE];
}

uint32_t buttons_held(void) { return held | remote_held; }

uint32_t buttons_presses(void) { return queued + remote_presses; }

void buttons_count_remote_press(void) { remote_presses++; }

void buttons_hold_remotely(uint32_t mask) { remote_held = mask; }

uint32_t buttons_held_remotely(void) { return remote_held; }

button_pins_t buttons_pins(void) {
  button_pins_t masks = {0};
  for (uint32_t contact = 0; contact < CONTACTS; contact++) {
    if (pins[contact] == NO_PIN) continue;
    masks.all |= 1u << pins[contact];
    masks.down |= (closed >> contact & 1) << pins[contact];
  }
  masks.pressed_high = masks.all & high_pins;
  return masks;
}

void buttons_sleep(void) {
  if (flags & BOARD_FLAG_STICK) stick_sleep();
}

void buttons_wake(void) {
  if (flags & BOARD_FLAG_STICK) stick_wake();
  const uint32_t interrupts = save_and_disable_interrupts();
  for (uint32_t contact = 0; contact < CONTACTS; contact++) {
    if (pins[contact] == NO_PIN) continue;
    last_edge_us[contact] = time_us_32();
    notice_press(contact);
  }
  restore_interrupts(interrupts);
}
