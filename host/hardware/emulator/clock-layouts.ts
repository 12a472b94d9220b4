// Where a chip has the registers that its clocks and its dormant state depend on.
// A block is named as the emulators name it, by its address without the last three digits.
export interface ClockLayout {
  blocks: Record<
    'clocks' | 'crystal' | 'ring' | 'systemPll' | 'usbPll' | 'pins' | 'timer' | 'watchdog' | 'adc',
    number
  >;
  /** The blocks whose pace is set by a divider of the system's clock. */
  buses: Record<string, number[]>;
  /** The control registers of the clocks that the USB PLL feeds. */
  usbPllClocks: { usb: number; adc: number } & Record<string, number>;
  ring: { dormant: number; status: number; hertz: number };
  pins: { events: number; wakeEnables: number };
}

export const RP2040_CLOCKS: ClockLayout = {
  blocks: {
    clocks: 0x40008,
    crystal: 0x40024,
    ring: 0x40060,
    systemPll: 0x40028,
    usbPll: 0x4002c,
    pins: 0x40014,
    timer: 0x40054,
    watchdog: 0x40058,
    adc: 0x4004c,
  },
  buses: {
    SPI: [0x4003c, 0x40040],
    I2C: [0x40044, 0x40048],
    PWM: [0x40050],
    PIO: [0x50200, 0x50300],
  },
  usbPllClocks: { usb: 0x54, adc: 0x60, rtc: 0x6c },
  ring: { dormant: 0x0c, status: 0x18, hertz: 6.5e6 },
  pins: { events: 0xf0, wakeEnables: 0x160 },
};
