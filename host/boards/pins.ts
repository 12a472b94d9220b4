// Which job the RP2040's SPI and I2C blocks can give to each pin.

export function spiRole(pin: number): { bus: number; signal: 'rx' | 'cs' | 'clk' | 'tx' } {
  return { bus: (pin >> 3) & 1, signal: (['rx', 'cs', 'clk', 'tx'] as const)[pin & 3] };
}

export function i2cRole(pin: number): { bus: number; signal: 'sda' | 'scl' } {
  return { bus: (pin >> 1) & 1, signal: pin & 1 ? 'scl' : 'sda' };
}
