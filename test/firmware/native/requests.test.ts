// link/requests.c, against the table of messages in docs/protocol.md.
import { describe, expect, it } from 'vitest';
import manifest from '../../../package.json' with { type: 'json' };
import { unpackRecord } from '../../../host/hardware/image/record.js';
import { Message, REPLIES, Role } from '../../../host/hardware/link/messages.js';
import { AT, describing, type Exports, MEMORY, setting, trap, words } from './bridge/cartridge.js';
import { bank, crcOf, FLASHED, gameOf } from './bridge/flash.js';
import { range } from './bridge/handheld.js';
import { Plugged } from './bridge/plugged.js';

const playing = (snake?: Exports) => new Plugged().start({}, snake);
const done = (payload: Uint8Array = Buffer.of()) => ({ verdict: 'Done', payload });
const refused = (verdict: string) => ({ verdict, payload: Buffer.of() });
const roleOf = (pico: Plugged) => pico.ask('Ping').payload.readUInt32LE();
const running = (pico: Plugged) => [pico.game.module, Role[roleOf(pico)]];

const begin = (pico: Plugged, module: string, name: string) =>
  pico.ask('PushBegin', gameOf(module, 0), Buffer.from(name)).verdict;

function push(pico: Plugged, module: string, name = module, sent = module) {
  expect([begin(pico, module, name), roleOf(pico)]).toEqual(['Done', Role.Push]);
  expect(pico.ask('PushData', { offset: 0 }, Buffer.from(sent))).toEqual(done());
  return pico.ask('PushEnd').verdict;
}

const listed = (pico: Plugged, index: number) =>
  unpackRecord(REPLIES.List, pico.ask('List', { index }).payload);

it.each([0, 22, 127])('message %d is unknown', (message) => {
  const pico = playing();
  expect(pico.exchange(pico.frame(message))).toEqual(refused('UnknownMessage'));
});

it('a request that is a byte short of its fields is malformed', () => {
  const lengths = {
    Attach: 4,
    Press: 4,
    Show: 8,
    Read: 8,
    Write: 4,
    Call: 32,
    PushBegin: 8,
    PushData: 4,
    Describe: 4,
    Sense: 4,
    Knock: 4,
    List: 4,
    Remove: 132,
  };
  const pico = playing();
  for (const [name, length] of Object.entries(lengths)) {
    const { verdict } = pico.exchange(pico.frame(Message[name], Buffer.alloc(length - 1)));
    expect([name, verdict]).toEqual([name, 'Malformed']);
  }
});

it.each([
  [Role.None, 'Press'],
  [Role.Mirror, 'Press'],
  [Role.Tether, 'Show Sense Knock'],
  [Role.Borrow, 'Write Call Keep'],
  [Role.Push, 'PushData PushEnd'],
])('of the requests that need a role, role %d takes %s', (role, names) => {
  // Its button keeps Sense off the pins.
  const pico = new Plugged().start({ buttonPins: range(16) });
  const taken = 'Press Show Sense Knock Write Call Keep PushData PushEnd'
    .split(' ')
    .filter((name) => {
      pico.c.session_attach(role);
      return pico.exchange(pico.frame(Message[name], Buffer.alloc(32))).verdict !== 'WrongRole';
    });
  expect(taken.join(' ')).toBe(names);
});

it('Attach takes roles 0 to 3, which Ping tells and Hello ends', () => {
  const pico = playing();
  expect([pico.ask('Attach', { role: 3 }), roleOf(pico)]).toEqual([done(), 3]);
  expect([pico.ask('Attach', { role: 4 }), roleOf(pico)]).toEqual([refused('Malformed'), 3]);
  expect([pico.ask('Hello'), roleOf(pico)]).toEqual([done(Buffer.of(1, 0, 0x10, 4)), 0]);
});

it('Info tells of the board, the game and the last fault', () => {
  const name = 'n'.repeat(47);
  const pico = new Plugged().start({ name, pixelWidth: 128, pixelHeight: 64 });
  pico.standIns.buttons_fitted = () => 0x7e;
  const info = () => unpackRecord(REPLIES.Info, pico.ask('Info').payload);
  const first = {
    ...{ firmware: manifest.version, board: name, width: 8, height: 4, surface: 2, abi: 1 },
    ...{ buttons: 0x7e, pixelWidth: 128, pixelHeight: 64, freeRam: 150_000, gameRam: 153_000 },
    ...{ isPushed: 0, gameLength: 5, gameCrc: crcOf('snake'), exchange: AT.exchange, starts: 1 },
    ...{ uptimeMs: 1000, runsFloats: 1, faultCrc: 0, fault: '', wholeFault: '' },
  };
  expect(info()).toEqual(first);

  const reason = range(150).join('').slice(0, 239);
  pico.games.bad = { boot: (game) => game.fail(reason) };
  expect([push(pico, 'mine'), push(pico, 'bad')]).toEqual(['Done', 'GameFailed']);
  expect(info()).toEqual({
    ...{ ...first, isPushed: 1, gameLength: 4, gameCrc: crcOf('mine'), starts: 4 },
    ...{ faultCrc: crcOf('bad'), fault: reason.slice(0, 79), wholeFault: reason },
  });
});

const [HOLD, COUNT] = ['buttons_hold_remotely(64)', 'buttons_count_remote_press()'];
it.each([
  ['a tap', Role.None, 6, Buffer.of(), ['Done', COUNT, 'tick(1000, 6, 0)']],
  ['a hold', Role.None, 6, words(64), ['Done', HOLD, COUNT, 'tick(1000, 6, 0)']],
  ["a mirror's hold", Role.Mirror, 6, words(64), ['Done', HOLD, COUNT, 'tick(1000, 6, 0)']],
  ['a release', Role.None, 0, words(64), ['Done', HOLD, 'tick(1000, 0, 0)']],
  ['part of a mask', Role.None, 6, Buffer.of(64, 0, 0), ['Done', COUNT, 'tick(1000, 6, 0)']],
  ["a tether's hold", Role.Tether, 0, words(64), ['WrongRole']],
])('Press, for %s', (_, role, button, tail, expected) => {
  const pico = playing().attach(role);
  let verdict;
  const trace = pico.during(
    () => ({ verdict } = pico.ask('Press', { button }, tail)),
    /^(buttons|tick)/,
  );
  expect([verdict, ...trace]).toEqual(expected);
});

it('Report gives what the game reports', () => {
  const pico = playing({ report: setting({ ReportLength: 5 }) });
  pico.game.write(AT.report, Buffer.from('score 9'));
  expect(pico.ask('Report')).toEqual(done(Buffer.from('score')));
});

it.each([
  [0, 1024],
  [476, 1024],
  [477, 1023],
  [1500, 0],
  [1501, 0],
])('Describe, from byte %d of 1500, gives %d', (offset, length) => {
  const description = Buffer.from(range(800).join('').slice(0, 1500));
  const reply = playing(describing(description)).ask('Describe', { offset });
  expect(reply).toEqual(done(description.subarray(offset, offset + length)));
});

it('Read and Write reach to the end of the memory, and Read gives 1024 bytes at most', () => {
  const pico = playing().attach(Role.Borrow);
  const bytes = Buffer.from(range(1024));
  const address = MEMORY - 1024;
  expect(pico.ask('Write', { address }, bytes)).toEqual(done());
  expect(pico.ask('Write', { address: address + 1 }, bytes)).toEqual(refused('Malformed'));
  expect(pico.ask('Read', { address, length: 1024 })).toEqual(done(bytes));
  expect(pico.ask('Read', { address: address + 1, length: 1024 })).toEqual(refused('Malformed'));
  expect(pico.ask('Read', { address: 0, length: 1025 })).toEqual(refused('Malformed'));
});

describe('a borrowed game', () => {
  const [LONGEST, TOO_LONG] = ['n'.repeat(31), 'n'.repeat(32)];
  const borrowed = () =>
    playing({
      less: (_, from, amount) => from - amount,
      save: (game) => game.save('scores'),
      [LONGEST]: () => 1,
      [TOO_LONG]: () => 1,
      trap,
    }).attach(Role.Borrow);

  it.each([
    ['less', [9, 2], done(words(7))],
    [LONGEST, [], done(words(1))],
    [TOO_LONG, [], refused('Malformed')],
    ['missing', [], refused('Malformed')],
  ])('is asked to call %s%j, and comes to no harm', (name, values, reply) => {
    const pico = borrowed();
    expect([pico.ask('Call', { name }, words(...values)), pico.game.fault]).toEqual([reply, null]);
  });

  it('has its save kept', () => {
    const pico = borrowed();
    pico.ask('Call', { name: 'save' });
    expect([pico.ask('Keep'), pico.flash.saveAt(bank(0))?.save]).toEqual([done(), 'scores']);
  });

  it('that traps can only be read', () => {
    const pico = borrowed();
    const replies = [
      pico.ask('Call', { name: 'trap' }),
      pico.ask('Call', { name: 'save' }),
      pico.ask('Keep'),
      pico.ask('Report'),
      pico.ask('Describe', { offset: 0 }),
    ];
    expect(replies).toEqual(range(5).map(() => refused('GameFailed')));
    expect(pico.ask('Read', { address: AT.port + 4, length: 4 })).toEqual(done(words(AT.frame)));
  });
});

describe('a push', () => {
  it.each([
    [0, 1, 'Malformed'],
    [1, 1, 'Done'],
    [61_440, 131, 'Done'],
    [61_441, 1, 'Malformed'],
    [1, 132, 'Malformed'],
  ])('of %d bytes, with a name of %d, is %s', (length, letters, verdict) => {
    const pico = playing();
    expect(pico.ask('PushBegin', { length, crc: 0 }, Buffer.alloc(letters, 'n')).verdict).toBe(
      verdict,
    );
    expect(roleOf(pico)).toBe(verdict === 'Done' ? Role.Push : Role.None);
  });

  it.each([
    ['My game', 'My game'],
    ['', 'pushed'],
    ['\0odd', 'pushed'],
  ])('named %j runs, and is listed as %s', (given, name) => {
    const pico = playing();
    expect([push(pico, 'mine', given), ...running(pico)]).toEqual(['Done', 'mine', 'None']);
    expect([2, 1, 0, 3].map((index) => listed(pico, index))).toEqual([
      { count: 3, source: 2, isCurrent: 1, length: 4, crc: crcOf('mine'), name },
      { count: 3, source: 1, isCurrent: 0, length: 4, crc: crcOf('duel'), name: 'duel' },
      { count: 3, source: 0, isCurrent: 0, length: 5, crc: crcOf('snake'), name: 'snake' },
      { count: 3, source: 0, isCurrent: 0, length: 0, crc: 0, name: '' },
    ]);
  });

  it.each([
    ['Corrupt', 'mine', 'mind'],
    ['GameFailed', 'bad', 'bad'],
  ])('that ends as %s leaves the games as they were', (verdict, module, sent) => {
    const pico = playing();
    pico.games.bad = { tick: trap };
    expect([push(pico, module, module, sent), ...running(pico)]).toEqual([
      verdict,
      'snake',
      'None',
    ]);
    expect(pico.list()).toEqual(['snake', 'duel']);
  });

  it('takes its data in order', () => {
    const pico = playing();
    begin(pico, 'x'.repeat(600), 'mine');
    expect(pico.ask('PushData', { offset: 256 }, Buffer.alloc(256))).toEqual(refused('Malformed'));
  });

  it('of a ninth name is refused, with nothing written', () => {
    const pico = playing();
    for (const module of 'abcdef') push(pico, module);
    expect(pico.writesDuring(() => expect(begin(pico, 'g', 'g')).toBe('Full'))).toEqual([]);
    expect(running(pico)).toEqual(['f', 'None']);
  });
});

it('UseFlashed goes back to the flashed game, if that is whole', () => {
  const pico = playing();
  push(pico, 'mine');
  expect([pico.attach(Role.Tether).ask('UseFlashed'), ...running(pico)]).toEqual([
    done(),
    'snake',
    'None',
  ]);
  push(pico, 'mine');
  pico.flash.spoil(FLASHED + 16);
  pico.powerOn().start();
  expect([pico.ask('UseFlashed'), ...running(pico)]).toEqual([refused('Corrupt'), 'mine', 'None']);
});

it('Remove takes a whole name, starts the first game and ends any role', () => {
  const pico = playing();
  const name = 'n'.repeat(131);
  push(pico, 'mine', name);
  pico.attach(Role.Tether);
  for (const wrong of ['nothing', 'snake', 'duel\0'.padEnd(132, 'x')])
    expect([pico.ask('Remove', { name: wrong }), roleOf(pico)]).toEqual([refused('Malformed'), 2]);
  expect([pico.ask('Remove', { name }), ...running(pico)]).toEqual([done(), 'snake', 'None']);
  expect(pico.list()).toEqual(['snake', 'duel']);
});
