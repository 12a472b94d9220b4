// Stands in for the boot ROM's function table, which rp2040js does not ship.
// Each function is a breakpoint followed by a return.
import type { RP2040 } from 'rp2040js';

const LOOKUP = 'lookup';
const FIRST_FUNCTION = 0x100;
const FUNCTION_BYTES = 4;
const BREAKPOINT = 0xbe00;
const RETURN = 0x4770;
const LOOKUP_POINTER = 0x18;
const MAGIC = { at: 0x10, value: 0x0301754d };

export type RomFunction = (r0: number, r1: number, r2: number) => number | void;

/** `functions` are named by their two-letter codes. Call it before filling the flash, which it wipes. */
export function installBootRom(
  mcu: RP2040,
  functions: Record<string, RomFunction>,
  onFault: (why: string) => void,
): void {
  const codes = [LOOKUP, ...Object.keys(functions)];
  const addressOf = (index: number): number => FIRST_FUNCTION + index * FUNCTION_BYTES + 1;
  const lookUp: RomFunction = (_table, letters) => {
    const code = String.fromCharCode(letters & 0xff, letters >> 8);
    if (!codes.includes(code)) onFault(`The boot ROM's function ${code} is not modelled.`);
    return addressOf(codes.indexOf(code));
  };

  const rom = new Uint32Array(mcu.bootrom.length);
  rom[MAGIC.at / 4] = MAGIC.value;
  rom[LOOKUP_POINTER / 4] = addressOf(0);
  codes.forEach((_, index) => (rom[addressOf(index) >> 2] = (RETURN << 16) | BREAKPOINT | index));
  mcu.loadBootrom(rom);

  mcu.onBreak = (index) => {
    const { registers, PC } = mcu.core;
    if (PC >= rom.byteLength) return onFault(`Breakpoint at 0x${PC.toString(16)}.`);
    const result = (index ? functions[codes[index]] : lookUp)(
      registers[0],
      registers[1],
      registers[2],
    );
    if (result !== undefined) registers[0] = result;
  };
}
