// What a module must be before it is played here, or sent to a handheld, whose wasm3 validates nothing.
// The module is never run here: it may loop for ever.
import { MAX_GAME_BYTES } from '../../assembly/console/abi.js';
import { messageOf, UsageError } from '../common/errors.js';
import { visible } from '../common/visible.js';
import { codeThatFits, ramLeft } from './room.js';
import { CutOff } from './wasm/cursor.js';
import { type Feature, UnreadFeature } from './wasm/instructions.js';
import { namesOf } from './wasm/names.js';
import { MAGIC, type Outline, readOutline, type Sections, splitSections } from './wasm/outline.js';

/** `d_m3MaxFunctionStackHeight` in firmware/CMakeLists.txt. Locals and operands share it. */
const STACK_HEIGHT = 128;
const STACK_SLOTS = 2 * STACK_HEIGHT;
/** wasm3's compiler calls itself for each block, until the processor's stack runs out. */
const DEEPEST_NESTING = 72;
/** wasm3 forgets a function's further names (`d_m3MaxDuplicateFunctionImpl`). */
const NAMES_PER_FUNCTION = 3;

const INTERFACE = {
  abiVersion: '() -> i32',
  boot: '(i32, i32, i32, i32, i32, i32) -> i32',
  restore: '(i32) -> i32',
  tick: '(i32, i32, i32) -> i32',
  report: '() -> void',
};

const BUILD_IT = '`snake build --out FILE` makes one, as `npm run build` does in a checkout.';
const SEE_INTERFACE = 'docs/module-interface.md lists what a game exports.';

const REMEDIES: Record<Feature, string> = {
  SIMD: 'Build it without SIMD.',
  threads: 'Build it without shared memory and atomics.',
  'reference types': 'Build it without them, and with at most one table.',
  exceptions: 'Build it without exception handling.',
  'tail calls': 'Build it without them.',
  'passive segments': 'Give all data a fixed address, with no memory.init or data.drop.',
  'an extension': 'Build it for WebAssembly 1.0.',
};

const IMPORT_ADVICE = [
  ['env.abort', 'Build it with `--use abort=`, as asconfig.json does.'],
  ['env.Date.now', 'In place of `Date.now()`, use `time.ms` in a game or `game.steps` in a mode.'],
];

function refuse(message: string): never {
  throw new UsageError(message);
}

function checkFile(bytes: Uint8Array): void {
  if (!bytes.length) refuse(`The file is empty. ${BUILD_IT}`);
  if (bytes.subarray(0, MAGIC.length).some((byte, index) => byte !== MAGIC[index])) {
    const isText = !/[\0\ufffd]/.test(new TextDecoder().decode(bytes.subarray(0, MAX_GAME_BYTES)));
    refuse(`The file is ${isText ? 'text, ' : ''}not a WebAssembly module. ${BUILD_IT}`);
  }
}

function checkSize(bytes: Uint8Array): void {
  if (bytes.length > MAX_GAME_BYTES) {
    refuse(
      `The game is too large: ${bytes.length} bytes, and a handheld has room for ${MAX_GAME_BYTES}. Optimise it for size, and leave out debug information.`,
    );
  }
}

function sectionsOf(bytes: Uint8Array): Sections {
  try {
    return splitSections(bytes);
  } catch (error) {
    if (!(error instanceof CutOff)) throw error;
    refuse(`The module is cut off after ${bytes.length} bytes. Copy it or build it again.`);
  }
}

function compile(bytes: Uint8Array): WebAssembly.Module {
  try {
    return new WebAssembly.Module(Uint8Array.from(bytes));
  } catch (error) {
    const reason = visible(messageOf(error).replace('WebAssembly.Module(): ', ''));
    refuse(`The module is not valid WebAssembly (${reason}). Build it again.`);
  }
}

function checkImports(module: WebAssembly.Module): void {
  const names = WebAssembly.Module.imports(module).map((entry) => `${entry.module}.${entry.name}`);
  if (!names.length) return;
  const advice =
    IMPORT_ADVICE.find(([name]) => names.includes(name))?.[1] ??
    'Build it with `snake build`, which needs none for `console`, `trace` or `Math.random`.';
  refuse(
    `The game imports ${visible(names.join(', '))}, and a handheld provides no imports. ${advice}`,
  );
}

function outlineOf(sections: Sections, names: Map<number, string>): Outline {
  try {
    return readOutline(sections, names);
  } catch (error) {
    if (!(error instanceof UnreadFeature)) throw error;
    const place = error.place === undefined ? '' : ` in function ${visible(error.place)}`;
    refuse(
      `The game uses ${error.feature}${place}, which a handheld cannot run. ${REMEDIES[error.feature]}`,
    );
  }
}

function checkFunctions({ functions }: Outline): void {
  for (const [name, wanted] of Object.entries(INTERFACE)) {
    const found = functions.find(({ exportedAs }) => exportedAs.includes(name));
    if (!found) refuse(`The game does not export the function ${name}. ${SEE_INTERFACE}`);
    if (found.signature !== wanted)
      refuse(`The game's ${name} is ${found.signature}, and must be ${wanted}. ${SEE_INTERFACE}`);
    if (found.exportedAs.indexOf(name) >= NAMES_PER_FUNCTION) {
      refuse(
        `The game's ${name} is one function with ${found.exportedAs.length} names, and a handheld keeps only ${NAMES_PER_FUNCTION}. Export it under fewer.`,
      );
    }
  }
}

function checkForWasm3({ functions }: Outline): void {
  for (const { label, locals, frame } of functions) {
    const name = `Function ${visible(label)}`;
    if (locals >= STACK_HEIGHT) {
      refuse(
        `${name} has ${locals} parameters and locals, and a handheld needs fewer than ${STACK_HEIGHT}. Split it, or inline less.`,
      );
    }
    if (frame.height > STACK_HEIGHT || frame.slots >= STACK_SLOTS) {
      refuse(
        `${name} holds more variables and values at once than a handheld can. Split it, or break up its longest expression.`,
      );
    }
    if (frame.nesting > DEEPEST_NESTING) {
      refuse(
        `${name} has ${frame.nesting} cases or blocks within each other, and a handheld can take ${DEEPEST_NESTING}. Split it, or look the values up in an array.`,
      );
    }
  }
}

function checkMemory(module: WebAssembly.Module, { memories }: Outline): void {
  const exports = WebAssembly.Module.exports(module);
  if (!exports.some(({ name, kind }) => name === 'memory' && kind === 'memory'))
    refuse('The game does not export its memory. Export it under the name `memory`.');
  if (memories.length > 1) refuse('The game has several memories. Build it with one.');
  const [{ initial, maximum }] = memories;
  if (initial === 1 && maximum === 1) return;
  const pages = initial === maximum ? initial : `${initial} to ${maximum ?? 'any number of'}`;
  refuse(
    `The game asks for ${pages} pages of memory, and a handheld gives exactly one page (64 KiB). Build it with \`--initialMemory 1 --maximumMemory 1\`.`,
  );
}

function checkRam(outline: Outline, ram?: number): void {
  const excess = -codeThatFits(ramLeft(outline, ram));
  if (excess <= 0) return;
  refuse(
    `The game has ${outline.codeBytes} bytes of code, about ${excess} more than ${ram ? 'this' : 'a'} handheld has the RAM to compile. Take some out, or move constants into data.`,
  );
}

/** For a module that has passed `checkGame`. */
export function usesFloats(bytes: Uint8Array): boolean {
  return readOutline(splitSections(bytes)).functions.some((each) => each.usesFloats);
}

/** Throws a `UsageError` for a module that is no game. */
export function checkPlayable(bytes: Uint8Array): Outline {
  checkFile(bytes);
  const sections = sectionsOf(bytes);
  const module = compile(bytes);
  checkImports(module);
  const outline = outlineOf(sections, namesOf(bytes));
  checkFunctions(outline);
  checkMemory(module, outline);
  return outline;
}

/** Throws a `UsageError` for a module that a handheld could not run. `ram` is as `ramForCode` gives it. */
export function checkGame(bytes: Uint8Array, ram?: number): void {
  checkFile(bytes);
  checkSize(bytes);
  const outline = checkPlayable(bytes);
  checkForWasm3(outline);
  checkRam(outline, ram);
}
