// Compiles a baseline and calls its functions on the same emulated chip as the firmware's.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Move } from '../../assembly/snake/abi.js';
import { run } from '../../host/build/shell.js';
import { Chip, RAM_ADDRESS } from '../../host/hardware/emulator/chip.js';
import { FlashChip } from '../../host/hardware/emulator/flash-chip.js';
import { FLASH_ADDRESS, FLASH_BYTES } from '../../host/hardware/image/layout.js';
import { ROOT } from '../../host/node/assets.js';
import type { GameState, Point } from '../../host/snake/state.js';
import { readSymbols } from '../support/probe.js';
import type { Direction } from '../support/steering.js';

export const BASELINES = ['grid-scan', 'linked-list', 'ring-buffer'] as const;
export type BaselineName = (typeof BASELINES)[number];

/** These two are as in baseline.h. */
const OUTCOMES = ['moved', 'ate', 'died'] as const;
const INKS = ['floor', 'food', 'body', 'head'] as const;

const SOURCES = join(ROOT, 'test/bench/baselines');
const FLAGS = '-mcpu=cortex-m0plus -mthumb -O2 -Wall -Wextra -Werror -ffreestanding -nostdlib';
const RETURN_ADDRESS = FLASH_ADDRESS + FLASH_BYTES - 2;
/** The firmware's counts include the BL that makes the call. */
const BL_CYCLES = 3;
const CYCLE_LIMIT = 1e9;

/** `files` are in the folder of baselines. */
export function compile(entry: string, ...files: string[]) {
  const folder = mkdtempSync(join(tmpdir(), 'snake-baseline-'));
  const [elf, bin, symbols] = ['elf', 'bin', 'symbols'].map((kind) => join(folder, kind));
  try {
    run('arm-none-eabi-gcc', [
      ...FLAGS.split(' '),
      `-Wl,-e,${entry},-Ttext=${FLASH_ADDRESS.toString(16)},-Tbss=${RAM_ADDRESS.toString(16)}`,
      ...['-o', elf, ...files.map((file) => join(SOURCES, file))],
    ]);
    run('arm-none-eabi-objcopy', ['-O', 'binary', '-j', '.text', '-j', '.rodata', elf, bin]);
    writeFileSync(symbols, run('arm-none-eabi-nm', [elf]));
    const flash = new FlashChip();
    flash.bytes.set(readFileSync(bin));
    return { flash, addressOf: readSymbols(symbols) };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

type Program = ReturnType<typeof compile>;
const programs: Partial<Record<BaselineName, Program>> = {};

export class Native {
  /** What the last call took. */
  cycles = 0;
  protected readonly chip: Chip;

  constructor(protected readonly program: Program) {
    this.chip = new Chip({ flash: program.flash, randomBit: () => 0 });
    this.chip.mcu.sram.fill(0);
  }

  call(name: string, ...args: number[]) {
    const { core } = this.chip.mcu;
    const start = core.cycles;
    core.registers.set(args);
    core.LR = RETURN_ADDRESS | 1;
    core.PC = this.program.addressOf(name);
    while (core.PC !== RETURN_ADDRESS) {
      core.executeInstruction();
      if (core.cycles - start > CYCLE_LIMIT) throw new Error(`${name} does not return.`);
    }
    this.cycles = core.cycles - start + BL_CYCLES;
    return core.registers[0] | 0;
  }
}

export class Baseline extends Native {
  private readonly pitch: number;

  /** Takes over the core's game. */
  constructor(name: BaselineName, { width, height, snake, food }: GameState) {
    super((programs[name] ??= compile('step', `${name}.c`, 'baseline.c')));
    this.pitch = width + 2;
    this.call('start', width, height);
    for (const point of snake.toReversed()) this.call('grow', ...point);
    this.putFood(food!);
  }

  step(direction: Direction) {
    return OUTCOMES[this.call('step', direction - Move.Up)];
  }

  putFood(point: Point) {
    this.call('put_food', ...point);
  }

  placeFood(seed: number) {
    this.chip.mcu.writeUint32(this.program.addressOf('random_state'), seed);
    return this.pointOf(this.call('place_food'));
  }

  snake() {
    const points: Point[] = [];
    for (let pixel; (pixel = this.call('segment', points.length)) >= 0;)
      points.push(this.pointOf(pixel));
    return points;
  }

  inkAt([x, y]: Point) {
    const pixel = (y + 1) * this.pitch + x + 1;
    return INKS[this.chip.mcu.readUint8(this.program.addressOf('frame') + pixel)];
  }

  private pointOf(pixel: number): Point {
    return [(pixel % this.pitch) - 1, Math.floor(pixel / this.pitch) - 1];
  }
}
