// The rig runs most instructions by a quicker way than the product. It must not be told apart.
import fc from 'fast-check';
import { RP2040 } from 'rp2040js';
import { expect, it } from 'vitest';
import { Chip, RAM_ADDRESS } from '../../../host/hardware/emulator/chip.js';
import { faultyGames, tinyGame } from '../../support/modules.js';
import { Rig, type RigOptions } from '../../support/rig.js';
import { ThumbBurst } from '../../support/thumb-burst.js';

const CODE = RAM_ADDRESS + 0x400;
const USED_BYTES = 0x800;

it('runs every opcode as rp2040js does, or leaves it alone', () => {
  const [plain, quick] = [new RP2040(), new RP2040()];
  const burst = new ThumbBurst(quick, new Set());
  burst.isWritable.fill(1);
  const word = fc.oneof(
    fc.integer(),
    fc.nat(33),
    fc.constantFrom(0, -1, 2 ** 31, 2 ** 31 - 1),
    fc.nat(255).map((n) => RAM_ADDRESS + 64 + 4 * n),
  );
  const states = fc.sample(fc.array(word, { minLength: 17, maxLength: 17 }), 1009);
  const memory = Uint8Array.from(fc.sample(fc.nat(255), USED_BYTES));
  const stateOf = ({ core, sram }: RP2040) =>
    `${core.registers} ${core.APSR} ${core.cycles} ${Buffer.from(sram.buffer).toString('latin1', 0, USED_BYTES)}`;

  const wrong: string[] = [];
  let done = 0;
  for (let turn = 0; turn < 2 ** 17; turn++) {
    const [opcode, state] = [turn >> 1, states[turn % states.length]];
    for (const { core, sram, sramView } of [plain, quick]) {
      sram.set(memory);
      sramView.setUint32(CODE - RAM_ADDRESS, opcode | ((state[16] | 0xd000) << 16), true);
      core.registers.set(state.slice(0, 15));
      Object.assign(core, { SP: RAM_ADDRESS + 0x100, PC: CODE, APSR: state[15], cycles: 0 });
    }
    if (burst.run(1, -1)) {
      done++;
      plain.core.executeInstruction();
    }
    if (stateOf(plain) !== stateOf(quick)) wrong.push(opcode.toString(16));
  }
  expect(wrong.slice(0, 10)).toEqual([]);
  expect(done).toBeGreaterThan(2 ** 16);
});

function traceOf(board: string, options: RigOptions) {
  const rig = new Rig(board, options);
  const calls: number[][] = [];
  rig.probe.watch('cartridge_tick', () => (_, cycles) => void calls.push([rig.ms, cycles]));
  rig.boot().tap('a', 'b');
  rig.run(300);
  const { core, sram } = rig.chip.mcu;
  const ram = Buffer.from(sram).toString('base64');
  return { calls, cycles: core.cycles, resets: rig.watchdogResets, ram, rows: rig.rows() };
}

it.each([
  ['Snake', 'ws2812-8x8', undefined],
  ['a stack that overflows', 'pico-scroll', faultyGames('button')['recurses without end']],
])('runs %s to the same cycle and the same byte', async (_, board, tiny) => {
  const game = tiny && (await tinyGame(tiny));
  const plain = traceOf(board, { game, startChip: (options) => new Chip(options) });
  expect(traceOf(board, { game })).toEqual(plain);
  expect(plain.calls.length).toBeGreaterThan(0);
});
