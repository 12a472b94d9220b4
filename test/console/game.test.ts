// Opening a module as a game, what it says of itself, and the room that it leaves.
import { describe, expect, test } from 'vitest';
import {
  Fact,
  LOGBOOK_ADDRESS,
  LOGBOOK_SIGN,
  MAX_GAME_BYTES,
  STATUS_MARK,
} from '../../assembly/console/abi.js';
import type { Places } from '../../host/console/compiler/places.js';
import { splitReport, textOf, withKeys } from '../../host/console/description.js';
import { checkForHandheld, describeRoom } from '../../host/console/fit.js';
import { gameFromBytes, looksLikeModule } from '../../host/console/from-bytes.js';
import {
  hexOf,
  identityOf,
  MAX_MODULE_BYTES,
  openGame,
  ownSizeOf,
} from '../../host/console/game.js';
import { Machine } from '../../host/console/machine.js';
import { RAM_FOR_CODE, roomLeft } from '../../host/console/room.js';
import { bodiesOf } from '../../host/console/wasm/names.js';
import { outcomeOf } from '../common/outcome.js';
import {
  answering,
  AT,
  call,
  constant,
  type Handmade,
  handmadeBytes,
  handmadeGame,
  NOP,
  repeat,
  UNREACHABLE,
  utf16,
  wordsAsBytes,
} from './handmade.js';

const saying = (...facts: NonNullable<Handmade['facts']>) =>
  handmadeGame({ facts: [[Fact.Identity, 'id'], ...facts] });

describe('a description', () => {
  test('has the identity for a title unless it gives one', () => {
    expect(saying().description).toEqual({ identity: 'id', title: 'id', facts: [[1, 'id']] });
    expect(saying([Fact.Title, '🐍'.repeat(33)]).description!.title).toBe('🐍'.repeat(32));
  });

  test('keeps 120 characters of a fact, as of any text', () => {
    const [long, kept] = ['a'.repeat(121), 'a'.repeat(120)];
    expect([saying([99, long]).description!.facts[1], textOf(utf16(long))]).toEqual([
      [99, kept],
      kept,
    ]);
  });

  test('is for two from two players on', () => {
    const said = [1, 2, 3].map((players) => saying([Fact.Players, players]).description!.isForTwo);
    expect(said).toEqual([undefined, true, true]);
  });

  test.each([
    [1, 1, { width: 1, height: 1 }],
    [128, 32, { width: 128, height: 32 }],
    [0, 8, { width: 16, height: 16 }],
    [8, 1.5, { width: 16, height: 16 }],
    [1, 129, undefined],
    [17, 241, undefined],
    [65, 64, undefined],
  ])('that asks for %d by %d gets %j', (width, height, size) => {
    expect(ownSizeOf(saying([Fact.Width, width], [Fact.Height, height]))).toEqual(size);
  });
});

test.each([
  ['nothing before it', '', 0, STATUS_MARK, { numbers: 0, line: '' }],
  ['only its line', 'ab', 4, STATUS_MARK, { numbers: 0, line: 'ab' }],
  ['numbers too', 'abc', 2, STATUS_MARK, { numbers: 4, line: 'c' }],
  ['a line longer than itself', 'ab', 5, STATUS_MARK, { numbers: 8 }],
  ['another mark', 'ab', 4, STATUS_MARK + 1, { numbers: 8 }],
])("a report's end with %s", (_, before, length, mark, expected) => {
  const report = utf16(`..${before}${String.fromCharCode(length, mark)}`).subarray(4);
  const { numbers, line } = splitReport(report);
  expect({ numbers: numbers.length, line }).toEqual(expected);
});

test('only {A} and {B} stand for keys', () => {
  expect(withKeys('{A} {B} {C} {A}', { A: '$&', B: 'X' })).toBe('$& X {C} $&');
});

test('a game goes by its identity, or else by its file, and a build by eight digits', () => {
  const games = [saying(), { ...handmadeGame(), source: 'a/b\\Pong.WASM' }];
  expect([...games.map(identityOf), hexOf(0xab), hexOf(-1)]).toEqual([
    'id',
    'Pong',
    '000000ab',
    'ffffffff',
  ]);
});

describe('a place in the code', () => {
  const bytes = handmadeBytes({
    inner: [
      { name: 'in\x1bner', code: [NOP, UNREACHABLE] },
      { exportedAs: ['outer'], code: [call(0)] },
    ],
  });
  const [inner, outer] = bodiesOf(bytes).map(({ byteOffset }) => byteOffset);
  const place = { file: 'game.ts', line: 2, column: 3 };
  const withPlaces = (...places: Places) =>
    openGame(bytes, 'mine', { sources: new Map([['game.ts', 'one\n  two();']]), places });

  test("is its line if that is known, or else its function's name", () => {
    const offsets = [inner - 1, inner, inner + 2, outer];
    expect(offsets.map(openGame(bytes).locate)).toEqual([
      undefined,
      'in in^[ner',
      'in in^[ner',
      undefined,
    ]);
    expect(offsets.map(withPlaces([inner + 2, place], [outer]).locate)).toEqual([
      undefined,
      'in in^[ner',
      'in game.ts:2',
      undefined,
    ]);
  });

  test('explains a trap, from the innermost call that has one', () => {
    const failure = (game = openGame(bytes, 'mine')) =>
      outcomeOf(() => new Machine(game).call('outer'));
    const explained =
      'GameFault: The game "mine" was stopped.\ngame.ts:2:3: It trapped (unreachable)\n    two();\n    ^';
    expect(failure(withPlaces([inner + 2, place], [inner + 3]))).toBe(explained);
    expect(failure(withPlaces([outer + 1, place], [outer + 2]))).toBe(explained);
    expect(failure(withPlaces())).toBe(failure());
    expect(failure()).toContain('stopped: it trapped');
  });
});

describe('a file that is brought', () => {
  test('is taken for a module by its name or by its first four bytes', () => {
    const files = [
      ['a.WASM', ''],
      ['a', '\0asm'],
      ['a', '\0as'],
      ['a.wasm.txt', '\0asn'],
    ];
    expect(files.map(([name, start]) => looksLikeModule(name, Buffer.from(start)))).toEqual([
      true,
      true,
      false,
      false,
    ]);
  });

  test("is the program's own game if it has the same bytes, and is refused by name if it is none", () => {
    const home = saying();
    expect(gameFromBytes(home.bytes.slice(), 'copy', home)).toBe(home);
    expect(gameFromBytes(handmadeBytes(), 'other', home).source).toBe('other');
    expect(outcomeOf(() => gameFromBytes(Uint8Array.of(), 'a b', home))).toMatch(
      /^UsageError: Cannot play "a b". The file is empty/,
    );
  });

  test('may have up to a mebibyte', () => expect(MAX_MODULE_BYTES).toBe(1_048_576));
});

describe('the room that is left', () => {
  const withCode = (bytes: number, data?: Handmade['data']) =>
    handmadeGame({ inner: [{ code: repeat(bytes, NOP) }], data });

  test('is less with a display of pixels, whose picture takes 11 KiB', () => {
    expect(RAM_FOR_CODE).toEqual({ leds: 133_120, pixels: 121_856 });
    expect(describeRoom(withCode(0))).toMatchInlineSnapshot(`
      [
        ""mine.wasm" is 279 bytes, and a handheld can run it.",
        "Room left: about 37511 bytes for code.",
        "A Pico with an OLED or an LCD has less RAM, and room for about 34312 bytes of code.",
      ]
    `);
  });

  test('says how much to take out for pixels, and counts data where the game does', () => {
    const logbook = { [LOGBOOK_ADDRESS]: wordsAsBytes(LOGBOOK_SIGN, 0, 0, 0, 0, 0, 1234) };
    expect(describeRoom(withCode(59_000, logbook))).toMatchInlineSnapshot(`
      [
        ""mine.wasm" is 59316 bytes, and a handheld with LEDs can run it.",
        "Room left: 1234 bytes for data, and about 2124 bytes for code.",
        "A Pico with an OLED or an LCD has less RAM: for that, take out about 877 bytes of code.",
      ]
    `);
  });

  test('is none in a file of the largest size, on any display', () => {
    const padded = (bytes: number) => withCode(0, { [AT.frame]: new Uint8Array(bytes) });
    const full = padded(60_000 + MAX_GAME_BYTES - padded(60_000).bytes.length);
    expect(describeRoom(full)).toEqual([
      '"mine.wasm" is 61440 bytes, and a handheld can run it.',
      'Room left: about 0 bytes for code.',
    ]);
  });

  test('may be just enough for pixels', () => {
    const game = withCode(57_529);
    expect(describeRoom(game)).toMatchInlineSnapshot(`
      [
        ""mine.wasm" is 57812 bytes, and a handheld can run it.",
        "Room left: about 3199 bytes for code.",
        "A Pico with an OLED or an LCD has less RAM, and room for about 0 bytes of code.",
      ]
    `);
  });

  test('is measured after the first tick', () => {
    const { takes, gives } = answering(0, 3);
    const code = [constant(LOGBOOK_ADDRESS), constant(77), 0x36, 2, 24, constant(0)];
    const data = { [LOGBOOK_ADDRESS]: wordsAsBytes(LOGBOOK_SIGN) };
    expect(roomLeft(handmadeGame({ exports: { tick: { takes, gives, code } }, data })).data).toBe(
      77,
    );
  });

  test('is not told for a game that no handheld can run', () => {
    const game = { ...handmadeGame(), bytes: Uint8Array.of() };
    expect(() => describeRoom(game)).toThrow(
      'A handheld cannot run "mine.wasm". The file is empty.',
    );
    expect(() => checkForHandheld(handmadeGame(), 100)).toThrow('than this handheld has the RAM');
  });
});
