// Runs a program on the firmware and in Node, and compares their memories after every tick.
import { ok, strictEqual } from 'node:assert';
import { type Chip, RAM_ADDRESS } from '../../../host/hardware/emulator/chip.js';
import { Rig } from '../../support/rig.js';
import { encode, MEMORY_BYTES, type Program } from './encoding.js';

/** wasm3's name for each trap, and what Node says of it. */
export const TRAPS: Record<string, RegExp> = {
  trapUnreachable: /unreachable/,
  trapDivisionByZero: /by zero/,
  trapIntegerOverflow: /unrepresentable/,
  trapIntegerConversion: /float unrepresentable/,
  trapOutOfBoundsMemoryAccess: /memory access out of bounds/,
  trapTableIndexOutOfRange: /table index/,
  trapTableElementIsNull: /null function/,
  trapIndirectCallTypeMismatch: /signature mismatch/,
  trapStackOverflow: /call stack/,
};
export const CLEAN = 'clean';
/** The firmware's limit on a function's variables, which Node does not have. */
export const TOO_LARGE = 'functionStackOverflow';

function startInNode(bytes: Uint8Array<ArrayBuffer>) {
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(bytes));
  return {
    exports,
    /** Even growing by nothing gives the memory a new buffer. */
    get memory() {
      return Buffer.from((exports.memory as WebAssembly.Memory).buffer);
    },
    /** Gives the words of a trap. */
    tick() {
      try {
        (exports.tick as () => number)();
        return undefined;
      } catch (error) {
        return (error as Error).message;
      }
    },
  };
}

function textAt({ mcu }: Chip, address: number) {
  let text = '';
  for (let byte; (byte = mcu.readUint8(address++));) text += String.fromCharCode(byte);
  return text;
}

/** Gives how it ended: `CLEAN`, `TOO_LARGE` or the name of a trap. Throws if the two differ. */
export function compareWithNode(program: Program, ticks: number, Bench = Rig) {
  const game = encode(program);
  const node = startInNode(game);
  const rig = new Bench('max7219-8x8', { game });
  let ending: string | undefined;
  let [memoryAt, done] = [0, 0];

  function compare({ mcu }: Chip, trap?: string) {
    const said = node.tick();
    const agrees = trap ? TRAPS[trap].test(said ?? '') : !said;
    ok(agrees, `Tick ${done} ends with ${trap} on the firmware, and with ${said} in Node.`);
    const memory = mcu.sram.subarray(memoryAt, memoryAt + MEMORY_BYTES);
    const wanted = node.memory;
    if (!wanted.equals(memory)) {
      const at = memory.findIndex((byte, at) => byte !== wanted[at]);
      strictEqual(memory[at], wanted[at], `After tick ${done}, byte ${at} differs.`);
    }
    ending = trap ?? (++done === ticks ? CLEAN : undefined);
  }

  rig.probe.watch('cartridge_memory', ([address]) => {
    if (!memoryAt) return (pointer) => void (memoryAt = pointer - address - RAM_ADDRESS);
  });
  rig.probe.watch('cartridge_tick', (_, chip) => () => ending ?? compare(chip));
  rig.probe.watch('fault_describe', ([reason], chip) => {
    if (ending) return;
    const name = [...Object.keys(TRAPS), TOO_LARGE].find(
      (name) => chip.mcu.readUint32(rig.probe.addressOf(`m3Err_${name}`)) === reason,
    );
    ok(name, `The firmware gives up: ${textAt(chip, reason)}.`);
    if (name === TOO_LARGE) ending = name;
    else compare(chip, name);
  });
  rig.powerOn();
  rig.runUntil(() => ending ?? rig.watchdogResets, 2000, 0.25);
  strictEqual(rig.watchdogResets, 0, 'The firmware crashed.');
  return { ending: ending!, ticks: done };
}

/** Those that run within so many ticks, as against those that are only written. */
export function opcodesRun(program: Program, ticks: number) {
  const { exports, tick } = startInNode(encode(program, true));
  while (ticks-- && !tick());
  return Object.keys(exports)
    .filter((name) => (exports[name] as WebAssembly.Global).value)
    .map(Number);
}
