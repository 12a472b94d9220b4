#include "stick.h"

#include <stdlib.h>

#include "generated.h"
#include "hardware/adc.h"
#include "hardware/irq.h"
#include "hardware/timer.h"
#include "system/clock.h"

#define SAMPLE_US 2000

// In the ADC's counts, of which full travel is about 2,000 each way.
#define MIDDLE 2048
#define FURTHEST_REST 512  // from MIDDLE
#define PRESS 900
#define RELEASE 550
#define TAKE_OVER 400  // by how much the other axis must lead, so that a diagonal does not flicker
#define NOISE 96

// In samples.
#define FIRST_REST 8
#define LATER_REST 250
#define SPRING_BACK 15  // a stick that is let go swings past its centre

enum { ACROSS, DOWN, AXES };
static const uint8_t DIRECTIONS[AXES][2] = {{BUTTON_LEFT, BUTTON_RIGHT}, {BUTTON_UP, BUTTON_DOWN}};

static struct {
  uint32_t channel, inversion;
  int32_t centre, steady_at;
} axes[AXES];

static void (*report)(uint32_t direction);
static uint alarm;
static bool has_centre, is_pushed;
static uint32_t steady_samples, spring_back_left;
static uint32_t pushed_axis, pushed_end;  // of the present push, or else of the last

// Wherever it stays still near the middle is its centre. That also mends a centre that was taken
// under a thumb, and one that drifts.
static void find_centre(const int32_t *readings) {
  for (uint32_t axis = 0; axis < AXES; axis++) {
    if (abs(readings[axis] - axes[axis].steady_at) > NOISE ||
        abs(readings[axis] - MIDDLE) > FURTHEST_REST) {
      axes[axis].steady_at = readings[axis];
      steady_samples = 0;
    }
  }
  if (++steady_samples < (has_centre ? LATER_REST : FIRST_REST)) return;
  for (uint32_t axis = 0; axis < AXES; axis++) axes[axis].centre = readings[axis];
  has_centre = true;
  steady_samples = 0;
}

static void steer(const int32_t *offsets) {
  if (is_pushed) {
    const int32_t along = pushed_end ? offsets[pushed_axis] : -offsets[pushed_axis];
    if (along >= RELEASE && abs(offsets[!pushed_axis]) < along + TAKE_OVER) return;
    is_pushed = false;
    spring_back_left = SPRING_BACK;
    report(BUTTON_NONE);
  } else if (spring_back_left) {
    spring_back_left--;
  }
  const uint32_t axis = abs(offsets[DOWN]) > abs(offsets[ACROSS]) ? DOWN : ACROSS;
  const uint32_t end = offsets[axis] > 0;
  if (abs(offsets[axis]) < PRESS) return;
  if (spring_back_left && axis == pushed_axis && end != pushed_end) return;
  is_pushed = true;
  pushed_axis = axis;
  pushed_end = end;
  report(DIRECTIONS[axis][end]);
}

static void set_alarm(void) { timer_hw->alarm[alarm] = time_us_32() + SAMPLE_US; }

static void sample(void) {
  timer_hw->intr = 1u << alarm;
  set_alarm();
  int32_t readings[AXES], offsets[AXES];
  for (uint32_t axis = 0; axis < AXES; axis++) {
    adc_select_input(axes[axis].channel);
    readings[axis] = adc_read() ^ axes[axis].inversion;
    offsets[axis] = readings[axis] - axes[axis].centre;
  }
  if (has_centre) steer(offsets);
  find_centre(readings);
}

void stick_start(const uint8_t *pins, uint32_t board_flags, void (*on_change)(uint32_t direction)) {
  static const uint32_t INVERTS[AXES] = {BOARD_FLAG_INVERT_ACROSS, BOARD_FLAG_INVERT_DOWN};
  report = on_change;
  for (uint32_t axis = 0; axis < AXES; axis++) {
    axes[axis].channel = pins[axis] - FIRST_ADC_PIN;
    axes[axis].inversion = board_flags & INVERTS[axis] ? 2 * MIDDLE - 1 : 0;
    adc_gpio_init(pins[axis]);
    // With no stick the pin would float, and might pass for one. This moves a real centre by 5%.
    gpio_pull_down(pins[axis]);
  }
  alarm = clock_take_alarm(sample);
  stick_wake();
}

void stick_sleep(void) {
  irq_set_enabled(timer_hardware_alarm_get_irq_num(timer_hw, alarm), false);
  timer_hw->armed = 1u << alarm;
  hw_clear_bits(&adc_hw->cs, ADC_CS_EN_BITS);
}

void stick_wake(void) {
  adc_init();
  irq_set_enabled(timer_hardware_alarm_get_irq_num(timer_hw, alarm), true);
  set_alarm();
}
