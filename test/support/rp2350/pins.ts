// The pins' interrupt registers, whose addresses rp2350js decodes wrongly.
import type { GPIOPin, RP2350 } from 'rp2350js';
import { overlay } from '../../../host/hardware/emulator/registers.js';
import { RP2350_CLOCKS } from './clocks.js';

const [EVENTS, ENABLES, STATUS] = [0x230, 0x248, 0x278];
/** Each has four bits in a register. */
const PINS_PER_REGISTER = 8;

export function addPinInterrupts(mcu: RP2350) {
  for (let first = 0; first < mcu.gpio.length; first += PINS_PER_REGISTER) {
    const pins = mcu.gpio.slice(first, first + PINS_PER_REGISTER);
    const gather = (bitsOf: (pin: GPIOPin) => number) => () =>
      pins.reduce((word, pin, index) => word | (bitsOf(pin) << (4 * index)), 0);
    const scatter = (take: (pin: GPIOPin, bits: number) => void) => (word: number) => {
      pins.forEach((pin, index) => take(pin, (word >> (4 * index)) & 0xf));
      mcu.updateIOInterrupt();
    };
    const at = 4 * (first / PINS_PER_REGISTER);
    overlay(mcu.peripherals[RP2350_CLOCKS.blocks.pins], {
      [EVENTS + at]: {
        read: gather((pin) => pin.irqStatus),
        write: scatter((pin, bits) => pin.updateIRQValue(bits)),
      },
      [ENABLES + at]: {
        read: gather((pin) => pin.irqEnableMask),
        write: scatter((pin, bits) => (pin.irqEnableMask = bits)),
      },
      [STATUS + at]: { read: gather((pin) => pin.irqStatus & pin.irqEnableMask) },
    });
  }
}
