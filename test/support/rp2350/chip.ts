// An RP2350 from one reset to the next, started by its real boot ROM: rp2350js, and what it leaves out.
import { RP2350 } from 'rp2350js';
import type { DriveRules } from '../../../host/hardware/emulator/boot-drive.js';
import {
  type Chip,
  type ChipOptions,
  CYCLE_NANOS,
  EmulationError,
  type Ending,
  RAM_ADDRESS,
  UNUSED_RAM,
  type WatchdogMemory,
} from '../../../host/hardware/emulator/chip.js';
import { ClockTree, USB_BLOCK, USB_SIE_CTRL } from '../../../host/hardware/emulator/clock-tree.js';
import { Dormancy } from '../../../host/hardware/emulator/dormancy.js';
import type { FlashChip } from '../../../host/hardware/emulator/flash-chip.js';
import { afterWrites, overlay, plainRegister } from '../../../host/hardware/emulator/registers.js';
import { FLASH_ADDRESS, PAGE_BYTES, SECTOR_BYTES } from '../../../host/hardware/image/layout.js';
import { RP2350_CLOCKS } from './clocks.js';
import { Core } from './core.js';
import { addPinInterrupts } from './pins.js';
import { adaptPio } from './pio.js';

/** With no partition table it takes absolute blocks, data, and images for Arm or RISC-V. */
export const RP2350_DRIVE: DriveRules = {
  families: [0xe48bff57, 0xe48bff58, 0xe48bff59, 0xe48bff5a],
  eraseGroup: ({ offset }) => offset >> 12,
};

const BLOCKS = RP2350_CLOCKS.blocks;
const ROSC_RANDOM_BIT = 0x20;
const ROSC_DIV = 0x14;
/** As the ROM of an A3 chip leaves it. */
const DIVIDED_BY_2 = 0xaa02;
const WATCHDOG_REASON = 0x08;
/** Says what the watchdog resets, and outlasts that. The ROM offers its drive only after a full one. */
const WATCHDOG_SELECTION = 0x40018008;
const ROM_TABLE_POINTER = 0x14;
const FOR_SECURE_ARM = 4;

/** Registers that the SDK sets, and that change nothing which is modelled here. */
const HARMLESS_WARNINGS = [
  /^(CLOCKS|PLL_SYS|PLL_USB|TICKS|XIP_QMI)_BASE: Unimplemented/,
  /^I2C\d: Unimplemented peripheral \w+ \w+ (0x)?(7c|88|a0)\b/,
  /^PPB: Unimplemented peripheral .* 0xe(008|4\w\w)\b/,
  /^USB: Unimplemented peripheral \w+ \w+ (0x)?(0|60|64|78)\b/,
];

interface Memory extends WatchdogMemory {
  selection: number;
}

function fail(why: string): never {
  throw new EmulationError(why);
}

export class Rp2350Chip {
  private readonly real = new RP2350({ coreArch: 'arm' });
  readonly clock = this.real.clock;
  readonly core = new Core(this.real);
  readonly mcu: RP2350 = Object.create(this.real, { core: { value: this.core } });
  readonly clocks: ClockTree;
  readonly dormancy: Dormancy;
  ending?: Ending;
  watchpoint?: Chip['watchpoint'];
  private hasLeftRom = false;
  private readonly romStandIns = new Map<number, (...args: number[]) => void>();

  /** Parts use only the pins, buses and clock, which the two emulators have in common. */
  static start(options: ChipOptions) {
    return new Rp2350Chip(options) as unknown as Chip;
  }

  private constructor({ flash, randomBit, uptimeNanos = 0, watchdog }: ChipOptions) {
    const { real } = this;
    const warn = (source: string, message: string) => {
      const warning = `${source}: ${message}`;
      const isFromFirmware = this.core.PC >= FLASH_ADDRESS;
      if (isFromFirmware && !HARMLESS_WARNINGS.some((pattern) => pattern.test(warning)))
        fail(warning);
    };
    real.logger = { debug() {}, info() {}, warn, error: warn };
    this.clock.tick(uptimeNanos);
    this.addFlash(flash);
    this.addWatchdog(watchdog as Memory | undefined);
    addPinInterrupts(real);
    adaptPio(real);
    const blocks = real.peripherals;
    overlay(blocks[BLOCKS.ring], {
      [ROSC_RANDOM_BIT]: { read: randomBit },
      [ROSC_DIV]: plainRegister(DIVIDED_BY_2),
    });
    overlay(blocks[USB_BLOCK], { [USB_SIE_CTRL]: plainRegister() });
    const wiring = { layout: RP2350_CLOCKS, blocks, clock: this.clock, fail };
    this.clocks = new ClockTree(wiring, CYCLE_NANOS);
    this.dormancy = new Dormancy(wiring, this.clocks);
    afterWrites(blocks[BLOCKS.ring], () => {
      if (this.dormancy.isDormant && blocks[BLOCKS.ring].readUint32(ROSC_DIV) === DIVIDED_BY_2)
        fail('The ring oscillator is too fast to be the reference clock.');
    });
    // The ROM has no use for this PLL but to offer its drive.
    afterWrites(blocks[BLOCKS.usbPll], () => {
      if (!this.hasLeftRom) this.ending = { kind: 'boot drive' };
    });
    real.sram.fill(UNUSED_RAM);
  }

  /** What the firmware has set the system's PLL to. */
  get hertz() {
    return (this.real.peripherals[BLOCKS.systemPll] as unknown as { foutpostdiv: number })
      .foutpostdiv;
  }

  /** Returns early if the run ends. */
  runUntil(nanos: number) {
    const { clock, clocks, core, dormancy } = this;
    while (clock.nanos < nanos && !this.ending) {
      if (dormancy.isDormant) {
        dormancy.wait(nanos);
        continue;
      }
      if (core.waiting) {
        // An alarm that is due this instant and no alarm at all both read as 0.
        clock.tick(0);
        const left = nanos - clock.nanos;
        if (core.waiting) clock.tick(Math.min(left, clock.nanosToNextAlarm || left));
        continue;
      }
      clock.tick(core.executeInstruction() * clocks.cycleNanos);
      if (core.PC < FLASH_ADDRESS) this.standInForRom();
      else this.hasLeftRom ||= core.PC < RAM_ADDRESS;
      if (this.watchpoint?.address === core.PC) this.watchpoint.then();
    }
  }

  private standInForRom() {
    const standIn = this.romStandIns.get(this.core.PC);
    if (!standIn) return;
    standIn(...this.core.registers.subarray(0, 3));
    this.core.returnFromCall();
  }

  /** An entry of the ROM's table is two letters, flags, and an address for each flag that is set. */
  private romFunction(code: string) {
    const read = (address: number) => this.real.readUint16(address);
    const countOnes = (bits: number) => bits.toString(2).replaceAll('0', '').length;
    for (let at = read(ROM_TABLE_POINTER); read(at); at += 4 + 2 * countOnes(read(at + 2))) {
      const flags = read(at + 2);
      if (String.fromCharCode(read(at) & 0xff, read(at) >> 8) === code && flags & FOR_SECURE_ARM)
        return read(at + 4 + 2 * countOnes(flags & (FOR_SECURE_ARM - 1))) & ~1;
    }
    return fail(`The boot ROM has no function ${code}.`);
  }

  /** rp2350js discards what is sent to the flash, so the ROM's two ways to write it are replaced. */
  private addFlash(flash: FlashChip) {
    const { real } = this;
    const write = (
      offset: number,
      bytes: number,
      unit: number,
      operate: (at: number) => number,
    ) => {
      if (!this.core.areInterruptsMasked) fail('Flash was written with interrupts on.');
      for (let at = offset; at < offset + bytes; at += unit) this.clock.tick(operate(at) * 1e6);
      real.flash.set(flash.bytes.subarray(offset, offset + bytes), offset);
    };
    real.flash.set(flash.bytes);
    this.romStandIns.set(this.romFunction('RE'), (offset, bytes) =>
      write(offset, bytes, SECTOR_BYTES, (at) => flash.erase(at)),
    );
    this.romStandIns.set(this.romFunction('RP'), (offset, source, bytes) => {
      if (source < RAM_ADDRESS) fail('Flash was programmed from flash.');
      const data = real.sram.subarray(source - RAM_ADDRESS);
      write(offset, bytes, PAGE_BYTES, (at) => flash.program(at, data.subarray(at - offset)));
    });
  }

  private addWatchdog(memory?: Memory) {
    const { watchdog } = this.real;
    // rp2350js gives it the RP2040's erratum, of counting twice as fast.
    watchdog.timer.frequency = 1e6;
    if (memory) {
      watchdog.scratchData.set(memory.scratch);
      Object.assign(watchdog, { reason: memory.reason });
      this.real.writeUint32(WATCHDOG_SELECTION, memory.selection);
    }
    watchdog.onWatchdogTrigger = () => {
      // Left on, it would ring again at the same instant for ever.
      watchdog.alarm.enable = false;
      const reason = watchdog.readUint32(WATCHDOG_REASON);
      const selection = this.real.readUint32(WATCHDOG_SELECTION);
      const kept: Memory = { scratch: watchdog.scratchData.slice(), reason, selection };
      this.ending = { kind: 'watchdog', memory: kept };
    };
  }
}
