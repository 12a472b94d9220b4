// Changes to the compiler's standard library, for a user's build. They are to one exact version of
// it, and a change that finds nothing to replace is an error.
import { Queue } from '../../common/queue.js';

const OUT_OF_MEMORY =
  'The game ran out of memory: it keeps too much, or makes too much in one step';

/** Opens every build, to put these in the scope of the library and of a user's files. */
export const PRELUDE = `import * as runtime from './assembly/console/runtime';
  @global function __log(line: string): void { runtime.log(line); }
  @global function __random(): f64 { return runtime.randomFraction(); }
  @global function __whole(value: f64): i32 { return runtime.whole(value); }
  @global function __rounded(value: f64): i32 { return runtime.rounded(value); }`;

const CONSOLE = `export namespace console {
  ${['log', 'debug', 'info', 'warn', 'error'].map((name) => `export function ${name}(line: string = ""): void { __log(line); }`).join('\n')}
  export function assert<T>(holds: T, line: string = ""): void { if (!holds) __log("Assertion failed: " + line); }
}`;

export type Change = [file: string, from: string | RegExp, to: string];

const CHANGES: Change[] = [
  ['console', /^[^]*$/, CONSOLE],
  ['math', /(export function random\(\): f64 \{)[^]*?\n {2}\}/, '$1 return __random(); }'],
  [
    'math',
    /(export function random\(\): f32 \{)[^]*?\n {2}\}/,
    '$1 return <f32>(floor(__random() * 0x1000000) / 0x1000000); }',
  ],
  // A whole `number` reads as 3, as in JavaScript, and not as 3.0.
  [
    'util/number',
    /store<u32>\(buffer \+ \(length << 1\), CharCode.DOT.*\s+return length \+ 2;/,
    'return length;',
  ],
  [
    'util/number',
    /store<u32>\(buffer \+ \(kk << 1\), CharCode.DOT.*\s+return kk \+ 2;/,
    'return kk;',
  ],
  ['util/number', 'return "0.0"', 'return "0"'],
  ['util/number', /store<u16>\(buffer, CharCode.DOT, 2\);\s+.*\s+return 3;/, 'return 1;'],
  // The allocator's checks of itself would take a tenth of the room for code.
  ['rt/common', 'DEBUG = true', 'DEBUG = false'],
  ['rt/tlsf', 'growMemory(root, payloadSize);', `throw new Error("${OUT_OF_MEMORY}");`],
  ['rt/tcms', /$/, '\n@global @inline export function __heapUsed(): usize { return total; }\n'],
  ['util/error', '"Allocation too large"', `"${OUT_OF_MEMORY}"`],
];

/** Every build in a process waits its turn here, since the compiler has one library and one state. */
export const builds = new Queue();

/** Gives the way to undo them, which a build must do before its turn ends. */
export function changeLibrary(files: Record<string, string>, changes = CHANGES): () => void {
  const original = { ...files };
  for (const [file, from, to] of changes) {
    const changed = files[file].replace(from, to);
    if (changed === files[file]) throw new Error(`The compiler's ${file} no longer has ${from}.`);
    files[file] = changed;
  }
  return () => void Object.assign(files, original);
}
