// Counting a handheld's cycles and stack on the desktop, and the warnings that come of it.
import { describe, expect, test } from 'vitest';
import { Forecast } from '../../../host/console/forecast.js';
import type { Game } from '../../../host/console/game.js';
import { Machine } from '../../../host/console/machine.js';
import { stackShare, WHOLE_STACK } from '../../../host/console/wasm/costs.js';
import { FULL_FUEL, Gauge, meter, START } from '../../../host/console/wasm/meter.js';
import { bodiesOf, namesOf } from '../../../host/console/wasm/names.js';
import { splitSections } from '../../../host/console/wasm/outline.js';
import { outcomeOf } from '../../common/outcome.js';
import {
  BLOCK,
  call,
  constant,
  countDown,
  DROP,
  ELSE,
  END,
  type Func,
  get,
  handmadeGame,
  I32,
  IF,
  list,
  moduleOf,
  NOP,
  repeat,
  UNREACHABLE,
} from '../handmade.js';

/** Half a second at 125 MHz. */
const LIMIT = 62_500_000;
const ADD = [get(0), get(0), 0x6a, DROP].flat();
const ROOT = [0x44, ...repeat(8, 0), 0x9f, DROP];
const DIVE = [get(0), IF, get(0), constant(1), 0x6b, call(0), END];

/** The last function is the one that is run. */
function metered(functions: Func[], sections?: Record<number, number[]>) {
  const all = functions.map((each) => ({ takes: [I32], ...each }));
  const bytes = moduleOf([...all.slice(0, -1), { ...all.at(-1), exportedAs: ['run'] }], sections);
  const result = meter(splitSections(bytes), namesOf(bytes));
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(result.bytes));
  const gauge = (name: Gauge) => exports[name] as WebAssembly.Global;
  const run = (argument: number, fuel = FULL_FUEL) => {
    gauge(Gauge.Fuel).value = fuel;
    (exports.run as (n: number) => void)(argument);
    return fuel - gauge(Gauge.Fuel).value;
  };
  return { run, gauge, exports, result, bodies: bodiesOf(bytes) };
}

describe('cycles', () => {
  test.each<[string, Func['code'], number, number]>([
    ['nothing', [NOP, BLOCK, END], 0, 0],
    ['two sums', [ADD, ADD], 0, 22],
    ['a square root', [ROOT], 0, 1050],
    ['the arm that is taken', [get(0), IF, ADD, ELSE, ROOT, END], 1, 7 + 11 + 7],
    ['the other arm', [get(0), IF, ADD, ELSE, ROOT, END], 0, 7 + 1050],
    ['what is not branched over', [BLOCK, get(0), 0x0d, 0, ROOT, END, ADD], 1, 7 + 11],
    ['ten times round a loop', [countDown(0)], 10, 10 * (8 + 11 + 7 + 7)],
    ['a call, and what it calls', [get(0), call(0)], 0, 200 + 11],
  ])('are counted for %s', (_, code, argument, cycles) => {
    expect(metered([{ code: [ADD] }, { code }]).run(argument)).toBe(cycles);
  });

  test('may use the last of the fuel, and then a loop or a call traps', () => {
    const [loop, calls] = [[countDown(0)], DIVE].map((code) => metered([{ code }]).run);
    expect(loop(10, 330)).toBe(330);
    expect(() => loop(10, 329)).toThrow(WebAssembly.RuntimeError);
    expect(() => calls(50, 1000)).toThrow(WebAssembly.RuntimeError);
  });

  test('are not tested in code that cannot repeat', () => {
    expect(metered([{ name: 'f', code: [BLOCK, END, ROOT] }]).run(0, 0)).toBe(1050);
  });

  test("leave the module's own globals alone, and its start function for later", () => {
    const { run, exports } = metered(
      [{ takes: [], code: [UNREACHABLE] }, { code: [0x23, 0, 0x45, IF, UNREACHABLE, END] }],
      { 6: list([I32, 0, ...constant(1), END]), 8: [0] },
    );
    expect(run(0)).toBe(27);
    expect(exports[START]).toThrow(WebAssembly.RuntimeError);
  });

  test('make an endless loop of a trap only once they pass the full fuel', () => {
    const burn = {
      takes: [I32, I32],
      code: [countDown(0, ...ROOT), countDown(1, ...ADD), UNREACHABLE],
    };
    const game = handmadeGame({ exports: { burn } });
    const burnt = (slow: number, quick: number) => {
      const machine = new Machine(game);
      const message = outcomeOf(() => machine.call('burn', slow, quick));
      return { message, cycles: machine.cycles };
    };
    const least = burnt(1, 1).cycles;
    const [slowCost, quickCost] = [burnt(2, 1).cycles - least, burnt(1, 2).cycles - least];
    const burning = (cycles: number) => {
      let slow = Math.floor((cycles - least) / slowCost);
      while ((cycles - least - slow * slowCost) % quickCost) slow--;
      return burnt(1 + slow, 1 + (cycles - least - slow * slowCost) / quickCost);
    };
    expect([FULL_FUEL, FULL_FUEL + 1].map(burning)).toEqual([
      { cycles: FULL_FUEL, message: expect.stringContaining('it trapped (unreachable)') },
      { cycles: FULL_FUEL + 1, message: expect.stringContaining('(an endless loop?)') },
    ]);
  });
});

describe('a named function', () => {
  test("notes the loop in which a handheld's time first ran out", () => {
    const code = [countDown(0), ROOT, constant(1), 0x21, 0, countDown(0)];
    const noted = (spent: number, name?: string) => {
      const { run, gauge, bodies } = metered([{ name, code }]);
      run(1, FULL_FUEL - spent);
      const offset = gauge(Gauge.SlowAt).value;
      return offset && offset - bodies[0].byteOffset;
    };
    const [firstBranch, secondBranch] = [10, 37];
    const spent = [LIMIT - 33 - 1057 - 33, LIMIT - 33 - 1057 - 32, LIMIT - 33, LIMIT - 32];
    expect(spent.map((each) => noted(each, 'f'))).toEqual([
      0,
      secondBranch,
      secondBranch,
      firstBranch,
    ]);
    expect(noted(LIMIT)).toBe(0);
  });

  test.each([
    ['itself', DIVE, {}],
    [
      'itself through the table',
      [...DIVE.slice(0, -2), constant(0), 0x11, 0, 0, END],
      { 4: list([0x70, 0, 1]), 9: list([0, ...constant(0), END, ...list([0])]) },
    ],
  ])(
    'notes the call of %s that overfills the stack, and gives the stack back',
    (_, code, others) => {
      const { run, gauge, bodies } = metered([{ name: 'f', code }], others);
      const after = (depth: number) => (
        run(depth),
        [Gauge.Depth, Gauge.DeepAt].map((name) => gauge(name).value)
      );
      const callAt = bodies[0].byteOffset + bodies[0].findIndex((byte) => byte >> 1 === 8);
      // The processor's stack has 11,000 bytes, and a call takes 56.
      expect([196, 196, 197].map(after)).toEqual([
        [0, 0],
        [0, 0],
        [0, callAt],
      ]);
    },
  );

  test("takes a share of wasm3's 1,800 slots if it is large", () => {
    expect([900, 1800].map(stackShare)).toEqual([WHOLE_STACK / 2, WHOLE_STACK]);
  });

  test('is the only kind that counts its depth', () => {
    const { run, gauge } = metered([{ code: DIVE }, { name: 'f', code: [get(0), call(0)] }]);
    run(300);
    expect(gauge(Gauge.DeepAt).value).toBe(0);
  });
});

test('every offset in the metered code leads back to the instruction that it came from', () => {
  const { result, bodies } = metered([{ name: 'f', code: DIVE }, { code: [countDown(0), ADD] }]);
  bodiesOf(result.bytes).forEach((body, index) => {
    const origins = Array.from(body, (_, at) => result.firstOffset(body.byteOffset + at));
    const first = Array.from(bodies[index], (_, at) => bodies[index].byteOffset + at);
    expect([...new Set(origins)]).toEqual(first);
    expect(first.map((offset) => body[origins.lastIndexOf(offset)])).toEqual([...bodies[index]]);
  });
  expect([0, result.bytes.length].map(result.firstOffset)).toEqual([0, 0]);
});

describe('a forecast', () => {
  const SLOW =
    'ms over this, and stops a game after 500. Do less at once, or use i32 in place of number.';
  const DEEP =
    'these calls go deeper than a handheld allows, and it would stop the game. Use a loop in place of a function that calls itself.';

  test('warns once of each, and of time only beyond the limit', () => {
    const gauges = { [Gauge.SlowAt]: { value: 0 }, [Gauge.DeepAt]: { value: 0 } };
    const game = { locate: (offset: number) => (offset ? `in f${offset}` : undefined) } as Game;
    const forecast = new Forecast(game, gauges as never);
    expect(forecast.warnings(LIMIT)).toEqual([]);
    expect(forecast.warnings(LIMIT + 1)).toEqual([
      `Warning: a handheld would take about 500 ${SLOW}`,
    ]);
    gauges[Gauge.DeepAt].value = 7;
    expect(forecast.warnings(2 * LIMIT)).toEqual([`Warning, in f7: ${DEEP}`]);
    expect(forecast.warnings(2 * LIMIT)).toEqual([]);
  });

  test('reaches the log, but not for the stock game nor after a fault', () => {
    const code = [countDown(0, ...ROOT), get(1), IF, UNREACHABLE, END];
    const game = handmadeGame({ exports: { grind: { name: 'grind', takes: [I32, I32], code } } });
    const logOf = (isStock: boolean, traps: number) => {
      const lines: string[] = [];
      const machine = new Machine({ ...game, isStock }, { log: (line) => lines.push(line) });
      outcomeOf(() => machine.call('grind', 100_000, traps));
      return lines;
    };
    expect([logOf(false, 0), logOf(true, 0), logOf(false, 1)]).toEqual([
      [`Warning, in grind: a handheld would take about 870 ${SLOW}`],
      [],
      [],
    ]);
  });
});
