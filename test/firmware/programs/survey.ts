// Compares many generated programs, and counts what they reached.
import { expect } from 'vitest';
import type { Rig } from '../../support/rig.js';
import { CLEAN, compareWithNode, opcodesRun, TOO_LARGE, TRAPS } from './comparison.js';
import { Op } from './encoding.js';
import { generateProgram, TICKS } from './generator.js';
import { LOADS, OPERATORS, STORES } from './instructions.js';

const FIRST_SEED = Number(process.env.SNAKE_TEST_SEED ?? 20261225);

/** A failure names its seed: SNAKE_TEST_SEED begins there. */
export async function survey(count: number, Bench: typeof Rig) {
  const endings: Record<string, number> = {};
  const opcodes = new Set<number>();
  let ticks = 0;
  for (let seed = FIRST_SEED; seed < FIRST_SEED + count; seed++) {
    const program = generateProgram(seed);
    try {
      const result = compareWithNode(program, TICKS, Bench);
      endings[result.ending] = (endings[result.ending] ?? 0) + 1;
      ticks += result.ticks;
      if (result.ending === TOO_LARGE) continue;
    } catch (cause) {
      throw new Error(`The program of seed ${seed} fails.`, { cause });
    }
    for (const opcode of opcodesRun(program, TICKS)) opcodes.add(opcode);
    await new Promise(setImmediate);
  }
  return { count, endings, ticks, opcodes };
}

type Findings = Awaited<ReturnType<typeof survey>>;

export function expectEveryEnding({ count, endings }: Findings) {
  expect([CLEAN, ...Object.keys(TRAPS)].filter((ending) => !endings[ending])).toEqual([]);
  expect(endings[TOO_LARGE] ?? 0).toBeLessThan(count / 10);
}

export function expectEveryOpcode({ opcodes }: Findings) {
  const wanted = [...OPERATORS, ...LOADS, ...STORES].map(({ opcode }) => opcode);
  expect([...wanted, ...Object.values(Op)].filter((opcode) => !opcodes.has(opcode))).toEqual([]);
}
