// Watches the firmware's own functions from outside, by their addresses in the linker's listing.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildFolder } from '../../host/build/firmware.js';
import { type Microcontroller, RP2040 } from '../../host/hardware/boards/microcontrollers.js';
import { type Chip, RAM_ADDRESS, UNUSED_RAM } from '../../host/hardware/emulator/chip.js';
import type { Part } from '../../host/hardware/emulator/pico.js';

export function readSymbols(file: string) {
  const lines = readFileSync(file, 'utf8').trim().split('\n');
  const addresses = new Map(lines.map((line) => [line.split(' ')[2], parseInt(line, 16)]));
  return (name: string) => {
    const address = addresses.get(name);
    if (address === undefined) throw new Error(`${file} has no symbol ${name}.`);
    return address;
  };
}

const symbolsOf = (microcontroller: Microcontroller) =>
  readSymbols(join(buildFolder(microcontroller), 'firmware.symbols'));
export const addressOf = symbolsOf(RP2040);

/** Called with r0 to r3 on entry. What it returns is called on return, with r0 and the cycles taken. */
export type Watcher = (
  args: number[],
  chip: Chip,
) => ((result: number, cycles: number) => void) | void;

export class Probe implements Part {
  readonly watchers = new Map<number, Watcher[]>();
  readonly addressOf;

  constructor(microcontroller = RP2040) {
    this.addressOf = microcontroller === RP2040 ? addressOf : symbolsOf(microcontroller);
  }

  watch(name: string, watcher: Watcher) {
    const address = this.addressOf(name);
    this.watchers.set(address, [...(this.watchers.get(address) ?? []), watcher]);
  }

  connect(chip: Chip) {
    chip.mcu.core.blTaken = (core, isIndirect) => {
      for (const watcher of (!isIndirect && this.watchers.get(core.PC)) || []) {
        const onReturn = watcher([...core.registers.subarray(0, 4)], chip);
        if (!onReturn) continue;
        const outer = chip.watchpoint;
        const start = core.cycles;
        const address = core.LR & ~1;
        const then = () => {
          chip.watchpoint = outer;
          onReturn(core.registers[0], core.cycles - start);
          if (outer?.address === address) outer.then();
        };
        chip.watchpoint = { address, then };
      }
    };
  }
}

/** High-water marks, read from which bytes of RAM have never been written. */
export function ramUse({ mcu }: Chip) {
  const isUsed = (byte: number) => byte !== UNUSED_RAM;
  const at = (symbol: string) => addressOf(symbol) - RAM_ADDRESS;
  const stackReserved = at('ram_vector_table');
  const heap = mcu.sram.subarray(at('__end__'), at('__StackOneTop'));
  const interruptStack = mcu.sram.subarray(at('__StackBottom'), at('__StackTop'));
  return {
    stackReserved,
    stackUsed: stackReserved - mcu.sram.findIndex(isUsed),
    interruptStackReserved: interruptStack.length,
    interruptStackUsed: interruptStack.length - interruptStack.findIndex(isUsed),
    // The allocator keeps a header at the start of what it has not handed out.
    free: heap.length - 1 - heap.findLastIndex(isUsed),
  };
}
