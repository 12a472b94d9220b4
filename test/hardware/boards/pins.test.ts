// Against the Pico's pinout, and the RP2040's table of GPIO functions.
import { expect, test } from 'vitest';
import { gpioAtHeaderPin, gpioIn, GPIOS, i2cRole, spiRole } from '../../../host/hardware/pins.js';

test.each([
  [0, 'SPI0 rx, I2C0 sda'],
  [3, 'SPI0 tx, I2C1 scl'],
  [13, 'SPI1 cs, I2C0 scl'],
  [18, 'SPI0 clk, I2C1 sda'],
  [26, 'SPI1 clk, I2C1 sda'],
])('GP%i is %s', (gpio, roles) => {
  const [spi, i2c] = [spiRole(gpio), i2cRole(gpio)];
  expect(`SPI${spi.bus} ${spi.signal}, I2C${i2c.bus} ${i2c.signal}`).toBe(roles);
});

test('the header has 26 GPIOs, counted from beside the USB socket', () => {
  expect(GPIOS).toHaveLength(26);
  expect([1, 3, 20, 21, 34, 40].map(gpioAtHeaderPin)).toEqual([
    0,
    undefined,
    15,
    16,
    28,
    undefined,
  ]);
});

test('a pin is read as people type it', () => {
  expect(['0', ' GP17 ', 'gpio_17', 'ＧＰ１７'].map(gpioIn)).toEqual([0, 17, 17, 17]);
  expect(['', 'GP', '-1', '1.5', 'pin 17'].map(gpioIn)).toEqual(Array(5).fill(undefined));
});
