// The firmware's readers, built for this computer under AddressSanitizer and UBSan.
// SNAKE_FUZZ_RUNS=n gives n runs of frames and of boards, and fewer of the slower targets.
import { execFileSync } from 'node:child_process';
import { beforeAll, expect, it } from 'vitest';
import { wasm3 } from '../../host/build/third-party.js';
import { CHIPS, nameOf } from '../../host/hardware/displays/chips.js';
import { encodeFrame, FrameReader } from '../../host/hardware/link/framing.js';
import { MAX_PAYLOAD, Message, Verdict } from '../../host/hardware/link/messages.js';
import { compile, NATIVE_ENV } from '../support/native/compile.js';

const RUNS = Number(process.env.SNAKE_FUZZ_RUNS ?? 20_000);
const SEED = process.env.SNAKE_TEST_SEED ?? '20261225';
const NO_TIME_LIMIT = 0;
/** How many times slower than a frame's each run is, and the outcomes that must be met. */
const TARGETS: Record<string, [number, string]> = {
  frame: [1, 'damaged forgedAccepted forgedRefused recovered'],
  board: [1, 'acceptedV1 acceptedV2 refusedDamaged refusedResealed'],
  store: [50, 'writes refusedWrites cutsLeavingOld cutsLeavingNew damages'],
  pool: [2000, 'writes refusedTooLong cutsLeavingOld cutsLeavingNew evictions wornSectors'],
  library: [200, 'pushes full removals blames flashings cuts damages'],
  requests: [400, 'done refused pushes removals holds senses knocks events traps'],
};
const SOURCES = [
  'firmware/display/one_wire.c',
  ...CHIPS.map((chip) => `firmware/display/${nameOf(chip)}.c`),
  ...[
    'engine/fault',
    ...['chooser', 'console', 'saves', 'shelf'].map((name) => `game/${name}`),
    ...['frame', 'probing', 'requests', 'session'].map((name) => `link/${name}`),
    ...['board', 'pool', 'sealed', 'store'].map((name) => `storage/${name}`),
    'system/crc32',
  ].map((name) => `firmware/${name}.c`),
  ...['main', 'ram-flash', 'flashing', 'stand-ins', 'wild-game'].map(
    (name) => `test/fuzz/${name}.c`,
  ),
  ...Object.keys(TARGETS).map((name) => `test/fuzz/${name}-target.c`),
];
const SDK_HEADERS = ['adc', 'gpio', 'i2c', 'irq', 'timer'];

let program: string;

const run = (args: string[], input?: Uint8Array) =>
  execFileSync(program, args, { input, env: NATIVE_ENV, maxBuffer: 1 << 26 });

beforeAll(() => {
  const headers = SDK_HEADERS.map((name) => [`hardware/${name}.h`, '#include "stand-ins.h"\n']);
  const args = ['-O1', '-g', '-isystem', wasm3(), ...SOURCES];
  program = compile({ home: 'test/fuzz', args, made: Object.fromEntries(headers) });
});

it.each(Object.entries(TARGETS))(
  'the %s code keeps its promises',
  (target, [cost, outcomes]) => {
    const report = run([target, SEED, String(Math.ceil(RUNS / cost))]).toString();
    if (process.env.SNAKE_FUZZ_RUNS) process.stdout.write(`${target}: ${report}`);
    expect(Object.keys(JSON.parse(report) as object)).toEqual(
      expect.arrayContaining(outcomes.split(' ')),
    );
  },
  NO_TIME_LIMIT,
);

it('C and TypeScript agree on every length, and on a zero at either side of a full block', () => {
  const solid = (length: number) => new Uint8Array(length).fill(7);
  const payloads = Array.from({ length: MAX_PAYLOAD + 1 }, (_, length) => solid(length));
  for (let at = 245; at < 1030; at += 254) {
    for (let zero = at; zero < at + 10; zero++)
      payloads.push(solid(zero + 1).fill(0, zero), solid(MAX_PAYLOAD).fill(0, zero, zero + 1));
  }
  const encode = (payload: Uint8Array) =>
    encodeFrame({ message: Message.Read, verdict: Verdict.Done, sequence: 0x0101, payload });
  const wire = Buffer.concat(payloads.map(encode));
  const tooLong = encode(solid(MAX_PAYLOAD + 1));

  const echoed = run(['echo'], Buffer.concat([tooLong, wire]));
  expect(echoed.equals(wire)).toBe(true);
  const frames = [...new FrameReader().feed(Buffer.concat([tooLong, echoed]))];
  expect(frames.map(({ payload }) => payload.join())).toEqual(payloads.map((p) => p.join()));
});
