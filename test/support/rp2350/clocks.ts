import type { ClockLayout } from '../../../host/hardware/emulator/clock-layouts.js';

export const RP2350_CLOCKS: ClockLayout = {
  blocks: {
    clocks: 0x40010,
    crystal: 0x40048,
    ring: 0x400e8,
    systemPll: 0x40050,
    usbPll: 0x40058,
    pins: 0x40028,
    timer: 0x400b0,
    watchdog: 0x400d8,
    adc: 0x400a0,
  },
  buses: {
    SPI: [0x40080, 0x40088],
    I2C: [0x40090, 0x40098],
    PWM: [0x400a8],
    PIO: [0x50200, 0x50300, 0x50400],
  },
  usbPllClocks: { usb: 0x60, adc: 0x6c },
  ring: { dormant: 0x10, status: 0x1c, hertz: 11e6 },
  pins: { events: 0x230, wakeEnables: 0x2d8 },
};
