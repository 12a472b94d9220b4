#include "buttons.h"

#include "hardware/gpio.h"
#include "hardware/sync.h"
#include "hardware/timer.h"
#include "system/clock.h"

#define OPEN_US 20000
#define PULL_UP_SETTLE_US 200
#define QUEUE_SIZE 16

static const uint8_t *pins;
static volatile uint32_t held;
static volatile uint32_t last_edge_us[BUTTON_SLOTS];
static volatile uint8_t queue[QUEUE_SIZE];
static volatile uint32_t queued, taken;

static void on_edge(uint pin, uint32_t edges) {
  (void)edges;
  for (uint32_t button = 0; button < BUTTON_SLOTS; button++) {
    if (pins[button] != pin) continue;
    last_edge_us[button] = time_us_32();
    // A spike from a nearby wire is over before this reads the pin.
    if (!(held & 1u << button) && !gpio_get(pin)) {
      held |= 1u << button;
      if (queued - taken < QUEUE_SIZE) queue[queued++ % QUEUE_SIZE] = button;
    }
  }
  clock_wake();
}

uint32_t buttons_start(const board_t *board) {
  pins = board->header.button_pins;
  for (uint32_t button = 0; button < BUTTON_SLOTS; button++) {
    const uint pin = pins[button];
    if (pin == NO_PIN) continue;
    gpio_init(pin);
    gpio_pull_up(pin);
    busy_wait_us_32(PULL_UP_SETTLE_US);
    const uint32_t interrupts = save_and_disable_interrupts();
    gpio_set_irq_enabled_with_callback(pin, GPIO_IRQ_EDGE_FALL | GPIO_IRQ_EDGE_RISE, true, on_edge);
    if (!gpio_get(pin)) held |= 1u << button;
    restore_interrupts(interrupts);
  }
  return held;
}

uint32_t buttons_take_press(void) {
  return taken == queued ? BUTTON_NONE : queue[taken++ % QUEUE_SIZE];
}

uint32_t buttons_held(void) { return held; }

uint32_t buttons_settle(uint32_t now_ms, uint32_t latest_ms) {
  for (uint32_t button = 0; held >> button; button++) {
    const uint32_t interrupts = save_and_disable_interrupts();
    if (held & 1u << button && gpio_get(pins[button])) {
      const uint32_t open_us = time_us_32() - last_edge_us[button];
      if (open_us >= OPEN_US)
        held &= ~(1u << button);
      else
        latest_ms = clock_earlier(latest_ms, now_ms + (OPEN_US - open_us) / 1000 + 1);
    }
    restore_interrupts(interrupts);
  }
  return latest_ms;
}
