// The Pico's pins: where each is, which jobs it can do, and how a board file gives one.
import * as z from 'zod';

export const LAST_GPIO = 29;

export const pinSchema = z.number().int().min(0).max(LAST_GPIO).meta({ id: 'pin' });

/** Every pin wraps the one schema, which is how a reader knows to accept "GP17". */
export function pin(description: string): z.ZodNonOptional<typeof pinSchema> {
  return pinSchema.nonoptional().describe(description);
}

export function optionalPin(description: string): z.ZodOptional<typeof pinSchema> {
  return pinSchema.optional().describe(description);
}

/** The number in a pin's name as people type it: 17, GP17, gpio 17, GP-17. */
export function gpioIn(text: string): number | undefined {
  const digits = /^(?:gp(?:io)?[\s_-]*)?(\d+)$/i.exec(text.normalize('NFKC').trim())?.[1];
  return digits === undefined ? undefined : Number(digits);
}

export function spiRole(pin: number): { bus: number; signal: 'rx' | 'cs' | 'clk' | 'tx' } {
  return { bus: (pin >> 3) & 1, signal: (['rx', 'cs', 'clk', 'tx'] as const)[pin & 3] };
}

export function i2cRole(pin: number): { bus: number; signal: 'sda' | 'scl' } {
  return { bus: (pin >> 1) & 1, signal: pin & 1 ? 'scl' : 'sda' };
}

/** The label of each pin on the Pico's header, from pin 1 to pin 40. */
export const HEADER: readonly string[] = `
  GP0 GP1 GND GP2 GP3 GP4 GP5 GND GP6 GP7 GP8 GP9 GND GP10 GP11 GP12 GP13 GND GP14 GP15
  GP16 GP17 GND GP18 GP19 GP20 GP21 GND GP22 RUN GP26 GP27 AGND GP28 VREF 3V3 3V3_EN GND VSYS VBUS`
  .trim()
  .split(/\s+/);

/** A board of its own has its pins in an order of its own. This one is only for drawing it. */
export const ANY_HEADER: readonly string[] = [
  ...HEADER.slice(0, 23),
  ...Array.from({ length: 12 }, (_, index) => `GP${18 + index}`),
  ...['3V3', '', 'GND', '', 'VBUS'],
];

/** The pins that a Pico keeps to itself: what each does there, and on a Pico W. */
export const INNER_GPIOS: ReadonlyMap<number, [onPico: string, onPicoW: string]> = new Map([
  [23, ["sets the power supply's mode", 'switches the radio on']],
  [24, ['senses USB power', "is the radio's data line"]],
  [25, ['lights the LED', 'selects the radio']],
  [29, ['measures VSYS', "is the radio's clock"]],
]);

export const HEADER_GPIOS = 'GP0 to GP22 or GP26 to GP28';

export const GPIOS: readonly number[] = HEADER.filter((label) => label.startsWith('GP')).map(
  (label) => Number(label.slice(2)),
);

/** Counted from 1, beside the USB socket. */
export function headerPinOf(label: string, header = HEADER): number {
  return header.indexOf(label) + 1;
}

export function gpioAtHeaderPin(place: number): number | undefined {
  return GPIOS.find((gpio) => headerPinOf(`GP${gpio}`) === place);
}
