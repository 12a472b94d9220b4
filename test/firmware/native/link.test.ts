// link/link.c and frame.c, against docs/protocol.md.
import { describe, expect, it } from 'vitest';
import { crc32, encodeFrame } from '../../../host/hardware/link/framing.js';
import { Message, Role, Verdict } from '../../../host/hardware/link/messages.js';
import { words } from './bridge/cartridge.js';
import { bank } from './bridge/flash.js';
import { NEVER, range } from './bridge/handheld.js';
import { Plugged } from './bridge/plugged.js';

const bytes = (hex: string) => Buffer.from(hex.replaceAll(' ', ''), 'hex');
const messages = (pico: Plugged) => pico.settle().map(({ message }) => Message[message] ?? message);
const PORT = /^(flush|clock_wake)/;

/** The four bytes that bring the CRC-32 of `start` to 0. */
function zeroing(start: Uint8Array) {
  let register = ~0;
  for (let bit = 0; bit < 32; bit++)
    register = register < 0 ? ((register ^ 0xedb88320) << 1) | 1 : register << 1;
  return words(register ^ ~crc32(start));
}

describe('a frame', () => {
  it('is answered as the example in the docs is', () => {
    const reply = { message: 1, verdict: 1, sequence: 7, payload: Uint8Array.of(1, 0, 0x10, 4) };
    const pico = new Plugged().start().send(bytes('00 02 01 02 07 05 be 2e b9 d6 00'));
    expect(pico.settle()).toEqual([reply]);
    const { c, bridge } = pico;
    const wire = bridge.copy(Buffer.alloc(15, 0xee));
    expect(c.frame_write(wire, reply, bytes('01 00'), 2, bytes('10 04'), 2)).toBe(15);
    expect(bridge.read(wire, 15)).toEqual(bytes('00 04 01 01 07 02 01 07 10 04 d6 55 e9 e7 00'));
  });

  const longest = (pico: Plugged) => pico.frame(Message.Ping, Buffer.alloc(1040, 7));
  const short = Buffer.concat([bytes('02 00 01'), words(crc32(bytes('02 00 01')))]);
  it.each<[string, (pico: Plugged) => Uint8Array, unknown[]]>([
    ['of the greatest length is taken', longest, ['Ping']],
    ['of one byte more is dropped', (p) => p.frame(Message.Ping, Buffer.alloc(1041, 7)), []],
    [
      'of the greatest length is dropped if more follows',
      (p) => Buffer.concat([longest(p).subarray(0, -1), bytes('01 00')]),
      [],
    ],
    [
      'with no whole header is dropped',
      () => Buffer.concat([bytes('00 02 02 06'), short.subarray(2), bytes('00')]),
      [],
    ],
    ['with a wrong CRC is dropped', () => bytes('00 02 01 02 07 05 be 2e b9 d7 00'), []],
    ['that ends within a block is dropped', () => bytes('00 02 01 02 07 06 be 2e b9 d6 00'), []],
    [
      'with a verdict is an echo, and no request',
      (p) => p.frame(Message.Ping, words(0), Verdict.Done),
      [],
    ],
    ['that only a handheld sends is no request', (p) => p.frame(Message.Picture), []],
    ['of the last number below those is one', (p) => p.frame(127), [127]],
  ])('%s, and the next is answered', (_, wire, answered) => {
    const pico = new Plugged().start();
    pico.send(wire(pico), pico.request('Report').subarray(1));
    expect(messages(pico)).toEqual([...answered, 'Report']);
  });
});

describe('a request that is repeated', () => {
  it('gets the same reply, and is not carried out again', () => {
    const pico = new Plugged().start();
    const [press, other] = range(2).map(() => pico.request('Press', { button: 5 }));
    const ticks = [press, press, other, press].map(
      (wire) => pico.during(() => expect(pico.exchange(wire).verdict).toBe('Done'), /^tick/).length,
    );
    expect(ticks).toEqual([1, 0, 1, 1]);
  });

  it('is carried out again if it is Hello', () => {
    const pico = new Plugged().start();
    const hello = pico.request('Hello');
    pico.exchange(hello);
    pico.c.session_attach(Role.Tether);
    pico.exchange(hello);
    expect(pico.c.session_role()).toBe(Role.None);
  });

  it('is never the first, even if its CRC is 0', () => {
    const payload = zeroing(bytes('02 00 09 00'));
    expect(crc32(Buffer.concat([bytes('02 00 09 00'), payload]))).toBe(0);
    const pico = new Plugged().start();
    pico.send(encodeFrame({ message: Message.Ping, verdict: 0, sequence: 9, payload }));
    expect(messages(pico)).toEqual(['Ping']);
  });
});

describe('each poll', () => {
  it('does nothing while nothing comes', () => {
    const pico = new Plugged().start();
    expect(pico.during(() => expect(pico.poll(50_000)).toBe(NEVER))).toEqual([]);
  });

  it('reads 128 bytes at most, and keeps the loop awake for the rest', () => {
    const pico = new Plugged().start().send(Buffer.alloc(300, 9));
    const polls = range(3).map(() => [pico.during(() => pico.poll()), pico.unread.length]);
    expect(polls).toEqual([
      [['clock_wake()'], 172],
      [['clock_wake()'], 44],
      [[], 0],
    ]);
  });

  it('answers one request at most', () => {
    const pico = new Plugged().start();
    pico.send(pico.request('Ping'), pico.request('Ping'));
    expect(range(3).map(() => (pico.poll(), pico.received.length))).toEqual([1, 2, 2]);
  });

  it('sends what the host has room for, and takes no request until all has gone', () => {
    const pico = new Plugged().start();
    pico.send(pico.request('Ping'), pico.request('Report'));
    const polls = [5, 0, 5, 100].map((room) => {
      pico.room = room;
      return [pico.during(() => pico.poll(), PORT), pico.room, pico.received.length];
    });
    expect(polls).toEqual([
      [['clock_wake()', 'flush'], 0, 0],
      [['flush'], 0, 0],
      [['flush'], 0, 0],
      [['flush', 'clock_wake()'], 95, 1],
    ]);
    expect(messages(pico)).toEqual(['Ping', 'Report']);
  });
});

describe('1500 ms after the last request', () => {
  it.each([Role.Mirror, Role.Tether, Role.Borrow])('role %d ends', (role) => {
    const pico = new Plugged().start().attach(role);
    expect([pico.poll(2000), pico.poll(2000, 2100)]).toEqual([2500, 2100]);
    pico.ask('Ping');
    expect([pico.poll(3499), pico.c.session_role()]).toEqual([3500, role]);
    pico.poll(3500);
    expect([pico.poll(3501), pico.c.session_role()]).toEqual([NEVER, Role.None]);
  });

  it("the host's buttons are let go, though it has no role", () => {
    const pico = new Plugged().start();
    pico.ask('Press', { button: 6 }, words(64));
    expect([pico.poll(2499), pico.heldRemotely]).toEqual([2500, 64]);
    pico.poll(2500);
    expect(pico.heldRemotely).toBe(0);
  });
});

it('a role ends at once when the host goes away', () => {
  const pico = new Plugged().start().attach(Role.Tether);
  pico.happen(() => pico.c.tud_suspend_cb(false)).poll();
  expect(pico.c.session_role()).toBe(Role.None);
});

describe('the boot drive', () => {
  function paused() {
    const pico = new Plugged().start(
      {},
      { tick: (game, _, button) => (button === 13 ? game.save('paused') : 9) },
    );
    pico.standIns.reset_usb_boot = (...values) => {
      throw new Error(`boot drive ${values}, with ${pico.flash.saveAt(bank(0))?.save} saved`);
    };
    return pico;
  }

  it('comes 50 ms after the reply to BootDrive, once the game is saved', () => {
    const pico = paused();
    expect([pico.ask('BootDrive').verdict, pico.poll(1049)]).toEqual(['Done', 1050]);
    expect(() => pico.poll(1050)).toThrow('boot drive 0,0, with paused saved');
  });

  it('comes at once for 1200 baud, and for no other rate', () => {
    const pico = paused();
    const choose = (baud: number) => () => pico.c.tud_cdc_line_coding_cb(0, words(baud, 0));
    pico.happen(choose(115_200)).poll();
    pico.happen(choose(1200), choose(9600));
    expect(() => pico.poll()).toThrow('boot drive 0,0, with paused saved');
  });
});
