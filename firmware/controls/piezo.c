#include "piezo.h"

#include "hardware/clocks.h"
#include "hardware/gpio.h"
#include "hardware/pwm.h"

#define COUNTS_PER_SECOND 1000000
#define LOWEST_HZ 31
#define HIGHEST_HZ 20000

static uint pin = NO_PIN;

void piezo_start(const board_t *board) {
  pin = board->header.piezo_pin;
  if (pin == NO_PIN) return;
  pwm_set_clkdiv_int_frac4(pwm_gpio_to_slice_num(pin), clock_get_hz(clk_sys) / COUNTS_PER_SECOND,
                           0);
  gpio_init(pin);
  gpio_set_dir(pin, GPIO_OUT);
}

void piezo_tone(uint32_t hertz) {
  static uint32_t sounding;
  if (pin == NO_PIN || hertz == sounding) return;
  sounding = hertz;
  const uint slice = pwm_gpio_to_slice_num(pin);
  const bool sounds = hertz >= LOWEST_HZ && hertz <= HIGHEST_HZ;
  pwm_set_enabled(slice, false);
  // A stopped slice may rest high, so silence hands the pin back to a plain low output.
  gpio_set_function(pin, sounds ? GPIO_FUNC_PWM : GPIO_FUNC_SIO);
  if (!sounds) return;
  const uint32_t period = COUNTS_PER_SECOND / hertz;
  pwm_set_wrap(slice, period - 1);
  pwm_set_gpio_level(pin, period / 2);
  pwm_set_counter(slice, 0);
  pwm_set_enabled(slice, true);
}
