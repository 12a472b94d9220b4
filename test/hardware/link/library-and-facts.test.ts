// What a handheld is asked about itself and its games, against a scripted one.
import { describe, expect, it } from 'vitest';
import { Button, Fact, Surface } from '../../../assembly/console/abi.js';
import { UsageError } from '../../../host/common/errors.js';
import { askDescription, describeHandheld } from '../../../host/hardware/link/describe.js';
import { describeFacts, factsOf } from '../../../host/hardware/link/facts.js';
import { listGames, NO_LIBRARY, removeGame } from '../../../host/hardware/link/library.js';
import { Source, Verdict } from '../../../host/hardware/link/messages.js';
import { type Answers, ScriptedHandheld } from './scripted-handheld.js';

const open = (answers: Answers) => new ScriptedHandheld(answers).open();
const UNKNOWN = { verdict: Verdict.UnknownMessage };

describe('a description', () => {
  const text = Buffer.from(`${String.fromCharCode(Fact.Identity)}pong\0`, 'utf16le');

  it.each([
    [100, 1],
    [1024, 2],
    [9000, 6],
  ])('of %i bytes takes %i requests', async (length, requests) => {
    const bytes = Buffer.concat([text], length);
    const handheld = new ScriptedHandheld({
      Describe: ({ offset }) => ({ tail: bytes.subarray(offset, offset + 1024) }),
    });
    expect(await describeHandheld(await handheld.open())).toMatchObject({ title: 'pong' });
    expect(handheld.asked()).toEqual(
      Array.from({ length: requests }, (_, at) => `Describe ${at * 1024}`),
    );
  });

  it('is none for a game that has failed, and a lost link is told', async () => {
    const link = await open({ Describe: { verdict: Verdict.GameFailed } });
    expect(await askDescription(link)).toBeUndefined();
    await link.close();
    await expect(askDescription(link)).rejects.toThrow('closed');
  });

  it('is known on an old firmware only for the stock game', async () => {
    const link = await open({ Describe: UNKNOWN, Info: { gameCrc: 5 } });
    const description = { title: 'Snake', identity: 'snake', facts: [] };
    expect(await describeHandheld(link, { crc: 5, description })).toBe(description);
    expect(await describeHandheld(link, { crc: 6, description })).toBeUndefined();
    expect(await describeHandheld(link)).toBeUndefined();
  });
});

describe('the library', () => {
  const GAMES = [
    { name: 'Snake', source: Source.Flashed, length: 10, crc: 0xab },
    { name: 'Duel', source: Source.Bundled, isCurrent: 1 },
    { name: 'a\x1b', source: Source.Pushed },
    { name: 'snake', source: 9 },
  ];
  const shelf = (games = GAMES) =>
    new ScriptedHandheld({ List: ({ index }) => ({ ...games[index], count: games.length }) });

  it('is listed in words that are safe to show', async () => {
    const rest = { bytes: 0, crc: '00000000', current: false };
    expect(await listGames(await shelf().open())).toEqual([
      { name: 'Snake', source: 'flashed', bytes: 10, crc: '000000ab', current: false },
      { ...rest, name: 'Duel', source: 'built-in', current: true },
      { ...rest, name: 'a^[', source: 'pushed' },
      { ...rest, name: 'snake', source: 'pushed' },
    ]);
  });

  it('of a device that never stops is cut short', async () => {
    expect(await listGames(await open({ List: { count: 1000 } }))).toHaveLength(32);
  });

  it('is absent from an old firmware, and any other refusal is told', async () => {
    const old = await open({ List: UNKNOWN });
    expect(await listGames(old)).toBeUndefined();
    await expect(removeGame(old, 'a')).rejects.toThrow(NO_LIBRARY);
    await expect(listGames(await open({ List: { verdict: Verdict.Malformed } }))).rejects.toThrow(
      'Malformed',
    );
  });

  it.each([
    ['A^[', 'Remove a\x1b'],
    ['SNAKE', 'Remove snake'],
  ])('gives up %s under its own name', async (name, request) => {
    const handheld = shelf();
    await removeGame(await handheld.open(), name);
    expect(handheld.asked().at(-1)).toBe(request);
  });

  it('keeps the flashed game, and names what there is for a game that it lacks', async () => {
    const link = await shelf(GAMES.slice(0, 2)).open();
    await expect(removeGame(link, 'snake')).rejects.toThrow(/^"Snake" is the flashed game/);
    await expect(removeGame(link, 'x')).rejects.toEqual(
      new UsageError('The handheld has no game "x". Name one of "Snake", "Duel".'),
    );
  });
});

describe("a handheld's facts", () => {
  const BARE = {
    firmware: '1.2',
    abi: 3,
    board: 'b\x1b',
    width: 8,
    height: 7,
    surface: 9,
    freeRam: 500,
    uptimeMs: 61_999,
  };
  const GAME = { isPushed: 1, gameLength: 99, gameCrc: 0xa, fault: 'a trap', faultCrc: 0xb };
  const facts = async (more: object, title?: string) =>
    factsOf(await (await open({ Info: { ...BARE, ...more } })).info(), title);

  it('say what to do when there is no game', async () => {
    const bare = await facts({});
    expect(bare).toStrictEqual({
      ...BARE,
      protocol: 1,
      surface: 'unknown',
      buttons: [],
      game: null,
      fault: null,
    });
    expect(describeFacts(bare).split('\n')).toEqual([
      'Board        b^[, 8x7, unknown',
      'Buttons      ',
      'Firmware     1.2, protocol 1, game interface 3',
      'Game         none. Send one with `snake push`, or run `snake flash`.',
      'Free RAM     500 bytes',
      'Uptime       61 s',
    ]);
  });

  it('name the game, and the one that was rolled back', async () => {
    const buttons = (1 << Button.Up) | (1 << Button.B);
    const all = await facts({ ...GAME, buttons, surface: Surface.Grey }, 'Pong');
    expect(describeFacts(all).split('\n')).toEqual([
      'Board        b^[, 8x7, grey',
      'Buttons      up, b',
      'Firmware     1.2, protocol 1, game interface 3',
      'Game         pushed, 99 bytes, CRC 0000000a',
      'Title        Pong',
      'Free RAM     500 bytes',
      'Uptime       61 s',
      'Rolled back  the game with CRC 0000000b failed: a trap',
    ]);
  });

  it.each([{ gameCrc: 0xb }, { gameLength: 0 }])('claim no roll-back with %j', async (more) => {
    expect(describeFacts(await facts({ ...GAME, ...more }))).toMatch(/\nLast fault {3}the game/);
  });
});
