// What is added to rp2040js, tried with programs of a few instructions.
import { describe, expect, it } from 'vitest';
import { Chip, type ChipOptions, EmulationError } from '../../../host/hardware/emulator/chip.js';
import { FlashChip } from '../../../host/hardware/emulator/flash-chip.js';

const [FLASH, RAM, WATCHDOG] = [0x10000000, 0x20000000, 0x40058000];
const [NOP, SPIN, WFI, BREAKPOINT] = [0xbf00, 0xe7fe, 0xbf30, 0xbe00];
/** `ldr r0, [r1]`, `str r0, [r1]` and `blx r3`. */
const [LOAD, STORE, CALL] = [0x6808, 0x6008, 0x4798];
const [VECTORS, HANDLER] = [RAM + 0x1000, RAM + 0x2000];

function chipWith(program: number[], options: Partial<ChipOptions> = {}) {
  const flash = new FlashChip(new Uint8Array(4 * 4096).fill(0x3c));
  flash.bytes.set(new Uint8Array(Uint16Array.from([...program, SPIN]).buffer));
  const chip = new Chip({ flash, randomBit: () => 1, ...options });
  const { mcu } = chip;
  mcu.core.VTOR = VECTORS;
  mcu.writeUint32(VECTORS + 4 * 3, HANDLER + 1);
  mcu.writeUint32(HANDLER, (SPIN << 16) | NOP);
  return { chip, flash, mcu, core: mcu.core };
}

describe('an RP2040', () => {
  it('starts in flash with its stack at the top of RAM, and takes 8 ns for a cycle', () => {
    const { chip, mcu, core } = chipWith([NOP, NOP, NOP, NOP], { uptimeNanos: 1000 });
    expect([core.PC, core.SP, mcu.readUint32(RAM)]).toEqual([FLASH, 0x20042000, 0xa5a5a5a5]);
    chip.runUntil(1024);
    expect([core.PC, chip.clock.nanos, chip.sleptNanos]).toEqual([FLASH + 6, 1024, 0]);
  });

  it('tells when it reaches a watchpoint', () => {
    const { chip } = chipWith([NOP, NOP, NOP]);
    const times: number[] = [];
    chip.watchpoint = { address: FLASH + 4, then: () => times.push(chip.clock.nanos) };
    chip.runUntil(100);
    expect(times).toEqual([16]);
  });

  it('has noise in one register of its ring oscillator, and knows no other', () => {
    const { mcu } = chipWith([]);
    expect(mcu.readUint32(0x4006001c)).toBe(1);
    expect(() => mcu.readUint32(0x40060020)).toThrow(
      new EmulationError('ROSC: Unimplemented peripheral read from 0x20'),
    );
    expect(() => mcu.writeUint32(0x40064000, 0)).not.toThrow();
  });

  it.each([
    ['reads RAM', LOAD, RAM, 0],
    ['reads just below RAM', LOAD, RAM - 4, 0],
    ['reads past RAM', LOAD, 0x30000000, 3],
    ['reads across two words', LOAD, RAM + 2, 3],
    ['writes past RAM', STORE, 0x30000000, 3],
  ])('faults only if it must when it %s', (_, instruction, address, exception) => {
    const { chip, core } = chipWith([instruction]);
    core.registers[1] = address;
    chip.runUntil(200);
    // One frame is on the stack, so the fault was raised once.
    expect([core.IPSR, 0x20042000 - core.SP]).toEqual([exception, exception ? 32 : 0]);
  });

  describe('at a WFI', () => {
    it('sleeps until an alarm wakes it', () => {
      const { chip, core } = chipWith([WFI]);
      chip.clock.createAlarm(() => (core.waiting = false)).schedule(5016);
      chip.runUntil(3016);
      expect([chip.sleptNanos, chip.clock.nanos]).toEqual([3000, 3016]);
      chip.runUntil(9000);
      expect(chip.sleptNanos).toBe(5000);
    });

    it('does not sleep through an alarm that is due', () => {
      const { chip, core } = chipWith([]);
      core.waiting = true;
      chip.clock.createAlarm(() => (core.waiting = false)).schedule(0);
      chip.runUntil(1000);
      expect(chip.sleptNanos).toBe(0);
    });

    it.each([
      [1, 0],
      [2, 1000],
    ])('with interrupts %i enabled and the first pending, sleeps %i ns', (enabled, slept) => {
      const { chip, core } = chipWith([]);
      Object.assign(core, { waiting: true, pendingInterrupts: 1, enabledInterrupts: enabled });
      core.PM = true;
      chip.runUntil(1000);
      expect(chip.sleptNanos).toBe(slept);
    });
  });

  it('ends when its watchdog runs out, and hands on the scratch registers', () => {
    const { chip, mcu } = chipWith([]);
    mcu.writeUint32(WATCHDOG + 0x10, 77);
    mcu.writeUint32(WATCHDOG + 4, 20);
    mcu.writeUint32(WATCHDOG, 1 << 30);
    chip.runUntil(50_000);
    const watchdog = { scratch: Uint32Array.of(0, 77, 0, 0, 0, 0, 0, 0), reason: 1 };
    expect(chip.ending).toEqual({ kind: 'watchdog', memory: watchdog });
    expect(chip.clock.nanos).toBeLessThan(11_000);
    const next = chipWith([], { watchdog }).mcu;
    expect([8, 0x10].map((offset) => next.readUint32(WATCHDOG + offset))).toEqual([1, 77]);
  });
});

describe('the boot ROM', () => {
  function rom(interruptsAreOff = true) {
    const made = chipWith([CALL]);
    const { chip, core, mcu } = made;
    core.PM = interruptsAreOff;
    const jump = (address: number, ...values: number[]) => {
      core.registers.set(values);
      core.registers[3] = address;
      core.PC = FLASH;
      chip.runUntil(chip.clock.nanos + 1);
      while (core.PC !== FLASH + 2 && !chip.ending) chip.runUntil(chip.clock.nanos + 1);
      return core.registers[0];
    };
    const call = (code: string, ...values: number[]) =>
      jump(jump(mcu.readUint16(0x18), 0, Buffer.from(code).readUInt16LE()), ...values);
    /** The same bytes as the flash chip has them and as the processor sees them. */
    const bytesAt = (...offsets: number[]) =>
      [made.flash.bytes, mcu.flash].map((bytes) => offsets.map((at) => bytes[at]));
    return { ...made, call, bytesAt };
  }

  it("has a real one's magic, and functions that leave the registers alone", () => {
    const { mcu, call } = rom();
    expect(String.fromCharCode(...[0x10, 0x11].map((at) => mcu.readUint8(at)))).toBe('Mu');
    expect(['IF', 'EX', 'FC'].map((code) => call(code, 5))).toEqual([5, 5, 5]);
    expect(() => call('ZQ')).toThrow("The boot ROM's function ZQ is not modelled.");
  });

  it("erases sectors, in the flash chip's time", () => {
    const { chip, call, bytesAt } = rom();
    call('RE', 4096, 8192);
    expect(bytesAt(4095, 4096, 12287, 12288)).toEqual(Array(2).fill([0x3c, 0xff, 0xff, 0x3c]));
    expect(chip.clock.nanos / 1e6).toBeCloseTo(90, 2);
  });

  it('programs pages from RAM', () => {
    const { chip, mcu, call, bytesAt } = rom();
    mcu.sram.fill(0x0f, 0, 256).fill(0xf0, 256, 768);
    call('RP', 4096, RAM, 512);
    expect(bytesAt(4095, 4096, 4607, 4608)).toEqual(Array(2).fill([0x3c, 0x0c, 0x30, 0x3c]));
    expect(chip.clock.nanos / 1e6).toBeCloseTo(0.8, 2);
    expect(() => call('RP', 4096, RAM - 1, 256)).toThrow('Flash was programmed from flash.');
  });

  it('refuses to write flash with interrupts on', () => {
    expect(() => rom(false).call('RE', 4096, 4096)).toThrow('written with interrupts on.');
  });

  it('goes to the boot drive', () => {
    const { chip, call } = rom();
    call('UB');
    expect(chip.ending).toEqual({ kind: 'boot drive' });
  });

  it('takes a breakpoint anywhere else for a fault', () => {
    expect(() => chipWith([BREAKPOINT]).chip.runUntil(100)).toThrow('Breakpoint at 0x10000002.');
  });
});
