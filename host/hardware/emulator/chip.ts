// An RP2040 from one reset to the next: rp2040js, and what rp2040js leaves out.
import { BasePeripheral, RP2040, Simulator } from 'rp2040js';
import { FLASH_ADDRESS, PAGE_BYTES, SECTOR_BYTES } from '../image/layout.js';
import { installBootRom } from './boot-rom.js';
import { RP2040_CLOCKS } from './clock-layouts.js';
import { ClockTree } from './clock-tree.js';
import { Dormancy } from './dormancy.js';
import type { FlashChip } from './flash-chip.js';
import { HARD_FAULT, installMpu } from './mpu.js';

export const CYCLE_NANOS = 8;
export const RAM_ADDRESS = 0x20000000;
/** RAM powers up as this, so that what was never used can be told afterwards. */
export const UNUSED_RAM = 0xa5;

const ROSC_RANDOM_BIT = 0x1c;
const WATCHDOG_REASON = 0x08;

/** Registers that the SDK sets and that change nothing which is modelled here. */
const HARMLESS_WARNINGS = [
  /^(SSI|IO_QSPI_BASE|PADS_QSPI_BASE|CLOCKS_BASE|VREG_AND_CHIP_RESET_BASE): Unimplemented/,
  /^I2C\d: Unimplemented (write to IC_SDA_HOLD|peripheral write to 0x88)/,
  /^PIO\d: clkDivRestart/,
  /^PPB: Unimplemented peripheral \w+ \w+ 0xd10/,
];
const BUS_ERROR = /invalid memory address|undefined address|not 32 bit aligned/;
/** Nothing says that a real chip faults between its flash interface and its RAM, so this does not. */
const BELOW_RAM = /address: 1[9a-f][\da-f]{6}$/;

/** What a watchdog reset leaves for the next run. */
export interface WatchdogMemory {
  scratch: Uint32Array;
  reason: number;
}

export type Ending = { kind: 'watchdog'; memory: WatchdogMemory } | { kind: 'boot drive' };

export interface ChipOptions {
  flash: FlashChip;
  randomBit(): number;
  /** What the chip's timer starts from. */
  uptimeNanos?: number;
  watchdog?: WatchdogMemory;
}

interface Watchdog {
  scratchData: Uint32Array;
  reason: number;
  alarm: { enable: boolean };
  readUint32(offset: number): number;
  onWatchdogTrigger(): void;
}

export class EmulationError extends Error {}

function fail(why: string): never {
  throw new EmulationError(why);
}

export class Chip {
  readonly clock = new Simulator().clock;
  readonly mcu = new RP2040(this.clock);
  readonly clocks: ClockTree;
  readonly dormancy: Dormancy;
  /** Set once this run of the chip is over. */
  ending?: Ending;
  sleptNanos = 0;
  /** Calls `then` when the processor next reaches `address`. */
  watchpoint?: { address: number; then(): void };
  private hasFault = false;

  constructor({ flash, randomBit, uptimeNanos = 0, watchdog }: ChipOptions) {
    const { mcu } = this;
    const warn = (source: string, message: string): void => this.onWarning(`${source}: ${message}`);
    mcu.logger = { debug() {}, info() {}, warn, error: warn };
    this.clock.tick(uptimeNanos);
    this.addBootRom(flash);
    this.addWatchdog(watchdog);
    installMpu(mcu, () => (this.hasFault = true));
    mcu.peripherals[RP2040_CLOCKS.blocks.ring] = new (class extends BasePeripheral {
      override readUint32(offset: number): number {
        return offset === ROSC_RANDOM_BIT ? randomBit() : super.readUint32(offset);
      }
    })(mcu, 'ROSC');
    const wiring = { layout: RP2040_CLOCKS, blocks: mcu.peripherals, clock: this.clock, fail };
    this.clocks = new ClockTree(wiring, CYCLE_NANOS);
    this.dormancy = new Dormancy(wiring, this.clocks);

    mcu.flash.set(flash.bytes);
    mcu.sram.fill(UNUSED_RAM);
    mcu.core.SP = RAM_ADDRESS + mcu.sram.length;
    mcu.core.PC = FLASH_ADDRESS;
  }

  /** Returns early if the run ends. */
  runUntil(nanos: number): void {
    const { clock, clocks, dormancy } = this;
    const { core } = this.mcu;
    while (clock.nanos < nanos && !this.ending) {
      if (dormancy.isDormant) {
        dormancy.wait(nanos);
        continue;
      }
      if (core.waiting) {
        this.sleep(nanos);
        continue;
      }
      clock.tick(core.executeInstruction() * clocks.cycleNanos);
      if (this.hasFault) this.raiseHardFault();
      if (this.watchpoint?.address === core.registers[15]) this.watchpoint.then();
    }
  }

  private sleep(untilNanos: number): void {
    const { clock } = this;
    const { core } = this.mcu;
    // rp2040js misses an interrupt that was already pending at the WFI.
    if (core.pendingInterrupts & core.enabledInterrupts) {
      core.waiting = false;
      return;
    }
    const left = untilNanos - clock.nanos;
    // An alarm that is due this instant and no alarm at all both read as 0.
    clock.tick(0);
    if (!core.waiting) return;
    const nanos = Math.min(left, clock.nanosToNextAlarm || left);
    this.sleptNanos += nanos;
    clock.tick(nanos);
  }

  private onWarning(warning: string): void {
    if (BELOW_RAM.test(warning)) return;
    if (BUS_ERROR.test(warning)) this.hasFault = true;
    else if (!HARMLESS_WARNINGS.some((pattern) => pattern.test(warning)))
      throw new EmulationError(warning);
  }

  private raiseHardFault(): void {
    this.mcu.core.exceptionEntry(HARD_FAULT);
    this.hasFault = false;
  }

  private addWatchdog(memory?: WatchdogMemory): void {
    const watchdog = this.mcu.peripherals[RP2040_CLOCKS.blocks.watchdog] as unknown as Watchdog;
    if (memory) {
      watchdog.scratchData.set(memory.scratch);
      watchdog.reason = memory.reason;
    }
    watchdog.onWatchdogTrigger = () => {
      // Left on, it would ring again at the same instant for ever.
      watchdog.alarm.enable = false;
      const reason = watchdog.readUint32(WATCHDOG_REASON);
      this.ending = { kind: 'watchdog', memory: { scratch: watchdog.scratchData.slice(), reason } };
    };
  }

  private addBootRom(flash: FlashChip): void {
    const { mcu } = this;
    const write = (
      offset: number,
      bytes: number,
      unit: number,
      operate: (at: number) => number,
    ): void => {
      if (!mcu.core.PM) throw new EmulationError('Flash was written with interrupts on.');
      for (let at = offset; at < offset + bytes; at += unit) this.clock.tick(operate(at) * 1e6);
      mcu.flash.set(flash.bytes.subarray(offset, offset + bytes), offset);
    };
    const nothing = (): void => {};
    installBootRom(
      mcu,
      {
        IF: nothing,
        EX: nothing,
        FC: nothing,
        RE: (offset, bytes) => write(offset, bytes, SECTOR_BYTES, (at) => flash.erase(at)),
        RP: (offset, source, bytes) => {
          if (source < RAM_ADDRESS) throw new EmulationError('Flash was programmed from flash.');
          const data = mcu.sram.subarray(source - RAM_ADDRESS);
          write(offset, bytes, PAGE_BYTES, (at) => flash.program(at, data.subarray(at - offset)));
        },
        UB: () => void (this.ending = { kind: 'boot drive' }),
      },
      fail,
    );
  }
}
