// cartridge.c and fault.c, over wasm3 as it comes. The emulator's tests run the firmware's own engine.
import { join } from 'node:path';
import binaryen from 'assemblyscript/binaryen';
import { describe, expect, it } from 'vitest';
import { LOGBOOK_ADDRESS, LOGBOOK_SIGN, Logbook } from '../../../assembly/console/abi.js';
import { wasm3 } from '../../../host/build/third-party.js';
import { nativeBuild } from './bench/native.js';

const powerOn = nativeBuild(['engine/cartridge', 'engine/fault'], {
  libraries: 'core bind code compile env function info module parse'
    .split(' ')
    .map((name) => join(wasm3(), `m3_${name}.c`)),
  flags: [
    ...['-isystem', wasm3(), '-Wl,--wrap=calloc', '-D__unused=__attribute__((unused))'],
    ...['-Dd_m3HasFloat=0', '-Dd_m3VerboseErrorMessages=0', '-Dd_m3MaxLinearMemoryPages=1'],
  ],
  code: `#include "engine/dispatch.h"
    volatile uintptr_t engine_stack_floor;
    const char *engine_trapped_in;
    void clock_on_deadline(void (*handler)(void)) { ASK(on_deadline, handler); }
    void clock_set_deadline(uint32_t ms) { ASK(note, "deadline", ms); }
    void clock_cancel_deadline(void) { ASK(note, "no deadline"); }
    void *__real_calloc(size_t count, size_t size);
    void *__wrap_calloc(size_t count, size_t size) {
      return ASK(has_room) ? __real_calloc(count, size) : NULL;
    }
    m3ret_t RunCode(pc_t pc, m3stack_t sp, M3MemoryHeader *memory, __unused int unused) {
      const m3ret_t trap = ASK(trap) ? m3Err_trapStackOverflow : NULL;
      typedef m3ret_t operation_t(pc_t, m3stack_t, M3MemoryHeader *, m3reg_t);
      return trap ? trap : ((operation_t *)*pc)(pc + 1, sp, memory, 0);
    }`,
});

function assemble(text: string) {
  const module = binaryen.parseText(`(module ${text})`);
  module.setFeatures(binaryen.Features.Multivalue);
  // An earlier compile in this process may have left it on.
  binaryen.setDebugInfo(false);
  const bytes = module.emitBinary();
  module.dispose();
  return bytes;
}

const TICK = `(func (export "tick") (param i32 i32 i32) (result i32)
  (i32.sub (i32.div_u (local.get 0) (local.get 1)) (local.get 2)))`;
const GAME = assemble(`(memory 1 1) (data (i32.const 65533) "end") ${TICK}
  (global $kept (mut i32) (i32.const 0))
  (func $begin (global.set $kept (i32.const 7))) (start $begin)
  (func (export "keep") (param i32 i32) (global.set $kept (i32.sub (local.get 0) (local.get 1))))
  (func (export "kept") (result i32) (global.get $kept))
  (func (export "pair") (result i32 i32) (tuple.make 2 (i32.const 1) (i32.const 2)))`);
const NO_RAM = 'it needs more RAM than there is';
const TOO_DEEP = 'its calls went too deep, to a stack overflow (an endless recursion?)';

function start(game?: Uint8Array) {
  const pico = powerOn();
  let handler = 0;
  Object.assign(pico.sdk, {
    on_deadline: (address) => void (handler = address),
    note: (text, ...rest) => pico.note(pico.text(text), ...rest),
    has_room: () => true,
    trap: () => false,
  });
  const string = (text: string) => pico.copy(Buffer.from(`${text}\0`));
  const cartridge = {
    pico,
    string,
    load: (bytes: Uint8Array) => pico.call('cartridge_load', pico.copy(bytes), bytes.length),
    call: (name: string, ...args: number[]) =>
      pico.call(
        'cartridge_call',
        string(name),
        args.length,
        pico.copy(new Uint8Array(Uint32Array.from(args).buffer)),
      ),
    tick: (...args: number[]) => pico.call('cartridge_tick', ...args),
    exports: (name: string, count: number) => pico.is('cartridge_exports', string(name), count),
    passDeadline: () => pico.call(handler),
    fault() {
      const text = pico.pointer('cartridge_fault');
      return text ? pico.text(text) : undefined;
    },
  };
  pico.call('cartridge_init');
  if (game) cartridge.load(game);
  return cartridge;
}

it('does nothing before a game is loaded', () => {
  const { pico, call, tick, exports, fault } = start();
  pico.call('cartridge_compile');
  expect([
    call('kept'),
    tick(6, 1, 1),
    exports('tick', 3),
    pico.pointer('cartridge_peek', 0, 0),
  ]).toEqual([0, 0, false, 0]);
  expect([fault(), pico.take()]).toEqual(['no game is loaded', []]);
});

it("runs a module's start, and its exports with their arguments in order", () => {
  const { pico, call, tick, fault } = start(GAME);
  pico.call('cartridge_compile');
  expect([call('kept'), call('keep', 50, 8), call('kept'), tick(100, 5, 3), fault()]).toEqual([
    7,
    0,
    42,
    17,
    undefined,
  ]);
});

it('gives the load and each call half a second', () => {
  const { pico, tick } = start(GAME);
  tick(1, 1, 1);
  expect(pico.take()).toEqual(['deadline 500', 'no deadline', 'deadline 500', 'no deadline']);
});

it('tells an export by its name and its number of arguments, and asking is no fault', () => {
  const { exports, fault } = start(GAME);
  expect([exports('keep', 2), exports('keep', 1), exports('other', 0), fault()]).toEqual([
    true,
    false,
    false,
    undefined,
  ]);
});

it.each<[string, number[], string]>([
  ['keep', [1], 'argument count mismatch'],
  ['keep', [1, 2, 3], 'argument count mismatch'],
  ['pair', [], 'argument count mismatch'],
  ['other', [], 'function lookup failed'],
  ['tick', [5, 0, 0], 'it divided by zero'],
])('a call of %s with %j is the fault "%s"', (name, args, reason) => {
  const { call, fault } = start(GAME);
  expect([call(name, ...args), fault()]).toEqual([0, reason]);
});

it('keeps the first fault, and runs nothing more until the next load', () => {
  const { pico, string, load, call, tick, exports, fault } = start(GAME);
  pico.call('cartridge_fail', 0);
  pico.call('cartridge_fail', string('first'));
  pico.call('cartridge_fail', string('second'));
  pico.take();
  expect([call('kept'), tick(6, 1, 1), exports('tick', 3), fault(), pico.take()]).toEqual([
    0,
    0,
    false,
    'first',
    [],
  ]);
  expect([
    pico.pointer('cartridge_memory', 0, 1),
    pico.pointer('cartridge_peek', 0, 1) > 0,
  ]).toEqual([0, true]);
  load(GAME);
  expect([fault(), call('kept')]).toEqual([undefined, 7]);
});

describe('a call that is stopped', () => {
  it.each([
    [true, 'it ran too long without returning (an endless loop?)'],
    [false, TOO_DEEP],
  ])('with the deadline passed (%s) says that %s', (isLate, reason) => {
    const { pico, tick, passDeadline, fault } = start(GAME);
    passDeadline();
    pico.sdk['trap'] = () => (isLate && passDeadline(), true);
    expect([tick(6, 1, 1), fault()]).toEqual([0, reason]);
  });

  it('by another trap after the deadline says which', () => {
    const { pico, tick, passDeadline, fault } = start(GAME);
    pico.sdk['trap'] = () => (passDeadline(), false);
    tick(6, 0, 1);
    expect(fault()).toBe('it divided by zero');
  });

  it('leaves 4 KiB of the stack for interrupts', () => {
    const { pico } = start(GAME);
    expect(pico.readPointer(pico.addressOf('engine_stack_floor'))).toBe(0x2000_1000);
  });

  it('names its function, which the next game does not inherit', () => {
    const { pico, string, load, tick, fault } = start(GAME);
    const name = new Uint8Array(BigUint64Array.of(BigInt(string('step'))).buffer);
    pico.write(pico.addressOf('engine_trapped_in'), name);
    const faults = [0, 1].map(() => [tick(6, 0, 1), fault(), load(GAME)][1]);
    expect(faults).toEqual(['it divided by zero (in step)', 'it divided by zero']);
  });
});

it.each([
  [65533, 3, 'end'],
  [65535, 1, 'd'],
  [65536, 0, ''],
  [0, 65536, '\0\0\0'],
  [65533, 4, undefined],
  [65537, 0, undefined],
  [0, 65537, undefined],
  [1, 2 ** 32 - 1, undefined],
  [2 ** 32 - 1, 2, undefined],
])('the memory at %i, for %i bytes, is %j', (address, length, expected) => {
  const { pico, fault } = start(GAME);
  const at = pico.pointer('cartridge_memory', address, length);
  expect([at ? pico.read(at, Math.min(length, 3)).toString() : undefined, fault()]).toEqual([
    expected,
    undefined,
  ]);
});

describe('a module that cannot be loaded', () => {
  const BROKEN: [string, Uint8Array, string][] = [
    ['is not WebAssembly', Buffer.from('#!/bin/sh\n'), 'malformed Wasm binary'],
    ['has no tick', assemble('(func (export "tock"))'), 'function lookup failed'],
    [
      'has data beyond its memory',
      assemble(`(memory 1 1) (data (i32.const 65535) "no") ${TICK}`),
      'data segment out of bounds',
    ],
    [
      'traps as it starts',
      assemble(`(memory 1 1) (func $f unreachable) (start $f) ${TICK}`),
      '[trap] unreachable executed',
    ],
  ];

  it.each(BROKEN)('since it %s says why', (_, bytes, reason) =>
    expect(start(bytes).fault()).toBe(reason),
  );

  it('since its bytes are lost says so', () => {
    const { pico, fault } = start(GAME);
    pico.call('cartridge_load', 0, 0);
    expect([fault(), pico.pointer('cartridge_peek', 0, 0)]).toEqual([
      'its bytes in flash are damaged',
      0,
    ]);
  });

  it.each([0, 1, 2, 3])('since the RAM runs out after %i blocks says so', (blocks) => {
    const { pico, load, fault } = start(GAME);
    pico.sdk['has_room'] = () => blocks-- !== 0;
    load(GAME);
    expect(fault()).toBe(NO_RAM);
  });

  it('keeps no RAM, and nor does one that can', () => {
    const { pico } = start();
    const modules = [GAME, ...BROKEN.map(([, bytes]) => bytes)].map((bytes) => [
      pico.copy(bytes),
      bytes.length,
    ]);
    const used = [0, 1].map(() => {
      for (const module of [...modules, [0, 0], [0, 0]]) pico.call('cartridge_load', ...module);
      return pico.call('__sanitizer_get_current_allocated_bytes');
    });
    expect(used[1]).toBe(used[0]);
  });
});

it('finds a function that cannot be compiled before its first call', () => {
  const { pico, fault } = start(
    assemble(`${TICK} (func (export "late") (drop (f32.neg (f32.const 1))))`),
  );
  expect(fault()).toBeUndefined();
  pico.call('cartridge_compile');
  expect(fault()).toMatch(/opcode|compiler/);
});

describe("a fault's words", () => {
  const LOGBOOK_END = LOGBOOK_ADDRESS + 4 * Logbook.Count;
  const AT = 64;

  /** The memory ends with the game's last words. */
  function describeFault(words: string, { name = '', size = 0, reason = 'trap', ...logbook } = {}) {
    const { pico, string } = start();
    const memory = Buffer.concat([Buffer.alloc(AT), Buffer.from(words, 'utf16le')]);
    const fields = { Mark: LOGBOOK_SIGN, Failure: AT, FailureBytes: 2 * words.length, ...logbook };
    for (const [field, value] of Object.entries(fields))
      memory.writeUint32LE(value, LOGBOOK_ADDRESS + 4 * Logbook[field]);
    const held = memory.subarray(0, size || memory.length);
    // A longer text comes first, of which nothing may be left.
    pico.call('fault_describe', string('#'.repeat(300)), 0, 100, string('#'.repeat(99)));
    const text = pico.pointer(
      'fault_describe',
      string(reason),
      pico.copy(held),
      held.length,
      name ? string(name) : 0,
    );
    return pico.read(text, pico.call('strlen', text)).toString('latin1');
  }
  const utf8 = (text: string) => Buffer.from(text).toString('latin1');

  it.each([
    ['m3Err_mallocFailed', NO_RAM],
    ['m3Err_mallocFailedCodePage', NO_RAM],
    ['m3Err_trapDivisionByZero', 'it divided by zero'],
    ['m3Err_trapStackOverflow', TOO_DEEP],
    ['m3Err_functionStackOverflow', 'a function has too many variables'],
    ['m3Err_trapOutOfBoundsMemoryAccess', '[trap] out of bounds memory access'],
  ])('for %s are "%s"', (error, words) => {
    const { pico } = start();
    expect(pico.text(pico.pointer('fault_describe', pico.readPointer(pico.addressOf(error))))).toBe(
      words,
    );
  });

  it("are the game's own, in UTF-8 on either side of each length", () => {
    const words = 'a\x7f\x80\u07ff\u0800\uffff\u{10000}🐍\u{10ffff}';
    expect(describeFault(words, { name: 'step' })).toBe(utf8(`${words} (in step)`));
  });

  it.each([
    ['end at a zero', 'one\0two', {}, 'one'],
    ['end at their length', 'one two', { FailureBytes: 7 }, 'one'],
    ['may end in half of a pair', 'a\ud83d', {}, 'a\xed\xa0\xbd'],
    [
      'may lie in the least of memories',
      '',
      { size: LOGBOOK_END, Failure: LOGBOOK_END - 4, FailureBytes: 4, HeapLeft: 0x69_0068 },
      'hi',
    ],
  ])('%s', (_, words, options, expected) => expect(describeFault(words, options)).toBe(expected));

  it.each([
    ['there are none', { FailureBytes: 0 }],
    ['the logbook has no mark', { Mark: 0 }],
    ['they are at an odd address', { Failure: AT + 1, FailureBytes: 2 }],
    ['they run past the memory', { FailureBytes: 11 }],
    ['they begin past the memory', { Failure: AT + 12, FailureBytes: 2 }],
    ['their end wraps round', { FailureBytes: 2 ** 32 - 2 }],
    [
      'the memory holds no whole logbook',
      { size: LOGBOOK_END - 1, Failure: LOGBOOK_ADDRESS, FailureBytes: 2 },
    ],
  ])("are the trap's if %s", (_, options) => expect(describeFault('words', options)).toBe('trap'));

  it.each([
    ['x'.repeat(300), 'x'.repeat(173)],
    [`${'x'.repeat(169)}🐍!`, `${'x'.repeat(169)}🐍`],
    [`${'x'.repeat(170)}🐍!`, 'x'.repeat(170)],
  ])(
    'are cut at a whole character, and leave room for 60 letters of a name (%#)',
    (words, kept) => {
      expect(describeFault(words, { name: 'n'.repeat(61) })).toBe(
        utf8(`${kept} (in ${'n'.repeat(60)})`),
      );
    },
  );

  it("are cut just as short if they are a trap's", () => {
    expect(describeFault('', { reason: 'r'.repeat(300) })).toBe('r'.repeat(173));
  });
});
