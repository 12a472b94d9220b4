// What crosses between a machine and its module: arguments, the port, and the logbook.
import { describe, expect, test } from 'vitest';
import {
  Button,
  Change,
  EXCHANGE_BYTES,
  Logbook,
  LOGBOOK_ADDRESS,
  LOGBOOK_SIGN,
  MAX_REPORT_BYTES,
  MEMORY_BYTES,
  Port,
  Scene,
  Surface,
} from '../../assembly/console/abi.js';
import { type BootOptions, GameFault, Machine } from '../../host/console/machine.js';
import { outcomeOf } from '../common/outcome.js';
import {
  answering,
  AT,
  call,
  constant,
  DROP,
  type Handmade,
  handmadeGame,
  UNREACHABLE,
  utf16,
  wordsIn,
} from './handmade.js';

const stopped = (reason: string) =>
  `GameFault: The game "mine.wasm" was stopped: ${reason}. Mend it, or play another.`;
const OUTSIDE = stopped('it gave an address outside its memory');

function start(parts?: Handmade, options?: BootOptions) {
  const machine = new Machine(handmadeGame(parts), options);
  return {
    machine,
    port: wordsIn(machine, AT.port, Port.Count),
    logbook: wordsIn(machine, LOGBOOK_ADDRESS, Logbook.Count),
    bytes: new Uint8Array(machine['memory']),
    given: (count: number) => [...wordsIn(machine, AT.arguments, count)],
  };
}

describe('starting', () => {
  test('tells the game of its console, and then of each tick, in whole milliseconds', () => {
    expect(start().given(6)).toEqual([0, 1, 1, Surface.Screen, 0, 0]);
    const options = { now: 9.9, width: 3, height: 2, surface: Surface.Grey, seed: 7, held: 4 };
    const { machine, given } = start({}, options);
    expect(given(6)).toEqual([9, 3, 2, Surface.Grey, 7, 4]);
    expect([machine.tick(20.9, Button.B, 8), given(3)]).toEqual([100, [20, Button.B, 8]]);
  });

  test('refuses another version of the interface', () => {
    expect(outcomeOf(() => start({ exports: { abiVersion: answering(2) } }))).toBe(
      'Failure: The game has interface version 2, and this program knows version 1. Rebuild the game, or update Pocket Snake.',
    );
  });

  test("runs the module's start function, whose trap is the game's fault", () => {
    const parts = { inner: [{ code: [UNREACHABLE] }], sections: { 8: [0] } };
    expect(outcomeOf(() => start(parts))).toBe(stopped('it trapped (unreachable)'));
  });

  test.each([
    [0, true],
    [MEMORY_BYTES - 4 * Port.Count, true],
    [MEMORY_BYTES - 4 * Port.Count + 4, false],
    [AT.port + 2, false],
    [-4, false],
  ])('with the port at %i succeeds: %s', (address, succeeds) => {
    const outcome = outcomeOf(() => void start({ exports: { boot: answering(address, 6) } }));
    expect(outcome).toBe(succeeds ? undefined : OUTSIDE);
  });

  test('asks for a scene only on a display of pixels, of a game that has one', () => {
    const [parts, pixels] = [
      { exports: { scene: answering(AT.spare, 2) } },
      { width: 128, height: 64 },
    ];
    const { machine, given } = start(parts, { pixels });
    const { byteOffset, length } = machine.picture().scene!;
    expect([given(2), byteOffset, length]).toEqual([[128, 64], AT.spare, Scene.Bytes]);
    for (const without of [start(parts), start({}, { pixels })])
      expect(without.machine.picture()).not.toHaveProperty('scene');
  });
});

describe('the port', () => {
  test('gives the picture, whose frame may end with the memory but not beyond', () => {
    const { machine, port, bytes } = start({}, { width: 3, height: 2 });
    bytes.set([1, 2, 3, 4, 5, 6], (port[Port.Frame] = MEMORY_BYTES - 6));
    bytes.fill(9, AT.palette, AT.palette + 256);
    port[Port.Brightness] = 0x130;
    expect(machine.picture()).toEqual({
      width: 3,
      height: 2,
      inks: Uint8Array.of(1, 2, 3, 4, 5, 6),
      palette: new Uint8Array(256).fill(9),
      brightness: 0x30,
    });
    port[Port.Frame]++;
    expect([() => machine.picture(), () => machine.tick(0)].map(outcomeOf<unknown>)).toEqual([
      OUTSIDE,
      OUTSIDE,
    ]);
  });

  test.each([
    [Change.Picture, 2, { picture: true }],
    [Change.Tone, 2, { picture: false, tone: 440 }],
    [Change.Save, 2, { picture: false, save: Uint8Array.of(7, 7) }],
    [Change.Save, EXCHANGE_BYTES, { picture: false, save: new Uint8Array(EXCHANGE_BYTES).fill(7) }],
    [Change.Save, EXCHANGE_BYTES + 1, { picture: false }],
    [Change.Save, -1, { picture: false }],
  ])('gives change %i once, with a save of %i bytes if that fits', (change, length, changes) => {
    const { machine, port, bytes } = start();
    bytes.fill(7, AT.exchange);
    [port[Port.Changes], port[Port.Tone], port[Port.SaveLength]] = [change, 440, length];
    const taken = machine.takeChanges();
    bytes.fill(0, AT.exchange);
    expect([taken, machine.takeChanges()]).toEqual([changes, { picture: false }]);
  });

  test('takes a save that fills the exchange buffer, and offers no longer one', () => {
    const { machine, bytes, given } = start();
    expect(machine.restore(new Uint8Array(EXCHANGE_BYTES).fill(5))).toBe(true);
    expect(machine.restore(new Uint8Array(EXCHANGE_BYTES + 1))).toBe(false);
    expect([given(1), bytes[AT.exchange]]).toEqual([[EXCHANGE_BYTES], 5]);
    const choosy = start({ exports: { restore: answering(0, 1) } }).machine;
    expect(choosy.restore(Uint8Array.of(1))).toBe(false);
  });

  test('gives a fresh report, cut to what a mirror can be sent', () => {
    const code = [constant(AT.report), constant(42), 0x36, 2, 0];
    const { machine, port } = start({ exports: { report: { code } } });
    const reports = [0, 2, 257, -1].map(
      (length) => ((port[Port.ReportLength] = length), machine.reportBytes()),
    );
    expect(reports.map(({ length }) => length)).toEqual([0, 2, MAX_REPORT_BYTES, MAX_REPORT_BYTES]);
    expect([...reports[1]]).toEqual([42, 0]);
  });
});

describe('the logbook', () => {
  test('counts only once it is signed, and each line is passed on once', () => {
    const lines: string[] = [];
    const { machine, logbook, bytes } = start({}, { log: (line) => lines.push(line) });
    bytes.set(utf16('a\nb\n'), AT.spare);
    logbook.set([0, AT.spare, 64, 8, 0, 0, 500]);
    machine.tick(0);
    expect([lines, machine.heapLeft()]).toEqual([[], 0]);
    logbook[Logbook.Mark] = LOGBOOK_SIGN;
    machine.tick(1);
    machine.tick(2);
    expect([lines, machine.heapLeft()]).toEqual([['a', 'b'], 500]);
  });

  test.each([
    ['no luck', LOGBOOK_SIGN, 'no luck', 'No luck.'],
    ['why?', LOGBOOK_SIGN, 'why?', 'Why?'],
    ['', LOGBOOK_SIGN, 'it trapped (unreachable)', 'It trapped (unreachable)'],
    ['no luck', 0, 'it trapped (unreachable)', 'It trapped (unreachable)'],
  ])('with the last words %j and the mark %i gives the reason', (words, mark, reason, sentence) => {
    const { machine, logbook, bytes } = start({ exports: { fail: { code: [UNREACHABLE] } } });
    bytes.set(utf16(`${words}…`), AT.spare);
    logbook.set([mark, 0, 0, 0, AT.spare, 2 * words.length]);
    machine.game.explain = (_, text) => ({ place: { file: 'a', line: 1, column: 1 }, text });
    expect(() => machine.call('fail')).toThrow(GameFault);
    expect(machine['fault']).toMatchObject({
      reason,
      message: `The game "mine.wasm" was stopped.\n${sentence}`,
    });
  });
});

test.each([
  ['divide', 'it divided by zero'],
  ['dive', 'its calls went too deep (an endless recursion?)'],
  ['missing', 'this.exports[name] is not a function'],
])('a call of %s stops the game: %s', (name, reason) => {
  const { machine } = start({
    inner: [{ exportedAs: ['dive'], code: [call(0)] }],
    exports: { divide: { code: [constant(1), constant(0), 0x6d, DROP] } },
  });
  expect(outcomeOf(() => machine.call(name))).toBe(stopped(reason));
});

test("Firefox's error for a full stack is understood too", () => {
  const { machine } = start();
  const tick = () => {
    throw Object.assign(new Error('too much recursion'), { name: 'InternalError' });
  };
  Object.assign(machine, { exports: { memory: machine['exports'].memory, tick } });
  expect(() => machine.tick(0)).toThrow('its calls went too deep');
});
