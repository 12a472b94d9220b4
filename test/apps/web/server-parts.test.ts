// What the server says to pages and hears from them, with no network.
import { EventEmitter } from 'node:events';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { Button } from '../../../assembly/console/abi.js';
import { Broadcast } from '../../../host/apps/web/broadcast.js';
import { DevFeed } from '../../../host/apps/web/dev-feed.js';
import { MAX_LOG_CHARACTERS } from '../../../host/apps/web/dev-messages.js';
import { comesFromOwnPage, namesOwnHost } from '../../../host/apps/web/guard.js';
import { isPress, packSight, unpackSight } from '../../../host/apps/web/mirror-messages.js';
import { Relay } from '../../../host/apps/web/relay.js';
import { CONNECTING, LOST, showSights } from '../../../host/apps/web/sights.js';
import { MAX_ANSWER_BYTES } from '../../../host/apps/web/socket-messages.js';
import { Failure } from '../../../host/common/errors.js';
import { LinkLost } from '../../../host/hardware/link/channel.js';
import { RemoteButtons } from '../../../host/hardware/link/remote-buttons.js';
import { NoHandheld } from '../../../host/node/ports/find-port.js';
import { ManualClock } from '../../support/manual-clock.js';

vi.mock('../../../host/hardware/link/live.js', () => ({
  mirror: async (link, onPicture) => void (link.draw = onPicture),
}));

class Page extends EventEmitter {
  notices = [];
  close = vi.fn();
  send(text: string) {
    this.notices.push(JSON.parse(text));
  }
  answer(request?: unknown, at = 0) {
    this.emit('message', Buffer.from(JSON.stringify({ at, request })));
  }
  /** The events since it last looked. */
  news() {
    this.answer();
    return this.notices.splice(0).map(({ event }) => event);
  }
}

function watching(service) {
  const page = new Page();
  service.watch(page);
  return page;
}

function handheld() {
  let end;
  const link = {
    info: async () => ({ board: 'mine\x1b', buttons: 6, width: 2, height: 1, surface: 1, abi: 9 }),
    ended: new Promise((resolve) => (end = resolve)),
    channel: { transport: { name: 'COM3' } },
  };
  return Object.assign(link, { end });
}
const HARDWARE = { name: 'mine^[', buttons: 6, width: 2, height: 1, surface: 1 };

describe('a broadcast', () => {
  function watched() {
    const clock = new ManualClock();
    const broadcast = new Broadcast('first', clock);
    const page = new Page();
    const listener = { accepts: (request) => request !== 'odd', hear: vi.fn(), gone: vi.fn() };
    broadcast.watch(page, listener);
    return { clock, broadcast, page, ...listener };
  }

  it('sends news at once to a page that is ready, and beats twice a second', async () => {
    const { clock, broadcast, page } = watched();
    page.answer();
    await clock.advance(100);
    broadcast.publish('second');
    broadcast.publish('skipped');
    broadcast.publish('third');
    await clock.advance(100);
    for (let beats = 0; beats < 2; beats++) {
      page.answer();
      page.answer();
      await clock.advance(400);
    }
    expect(page.notices).toEqual([
      { at: 0, event: 'first' },
      { at: 100, event: 'second' },
      { at: 200, event: 'third' },
      { at: 500 },
      { at: 1000 },
    ]);
  });

  it('gives a page up at its fifth silent beat, once, and counts anew when it is back', async () => {
    const { clock, page, gone } = watched();
    await clock.advance(2499);
    expect(gone).toHaveBeenCalledTimes(0);
    await clock.advance(1);
    expect(gone).toHaveBeenCalledTimes(1);
    await clock.advance(1000);
    expect([gone.mock.calls.length, page.notices.length]).toEqual([1, 1]);
    page.answer();
    await clock.advance(3000);
    expect(gone).toHaveBeenCalledTimes(2);
  });

  it('calls a request late after 2.5 s, and takes none for readiness', async () => {
    const { clock, broadcast, page, hear } = watched();
    await clock.advance(3000);
    broadcast.publish('second');
    page.answer('in time', 500);
    page.answer('late', 499);
    expect(hear.mock.calls).toEqual([
      ['in time', false],
      ['late', true],
    ]);
    expect(page.notices).toHaveLength(1);
  });

  it.each(['{}', '{"at":"0"}', '{"at":0,"request":"odd"}', '['])('cuts off at %s', (text) => {
    const { page, hear } = watched();
    page.emit('message', text);
    expect(page.close.mock.calls).toEqual([[1008, 'That is no message of this server.']]);
    expect(hear).not.toHaveBeenCalled();
  });

  it('outlives an error, and sends nothing to a page that has closed', async () => {
    const { clock, broadcast, page, gone } = watched();
    page.answer();
    page.emit('error', new Error('too long'));
    page.emit('close');
    broadcast.publish('second');
    await clock.advance(5000);
    expect([page.notices.length, gone.mock.calls.length]).toEqual([1, 1]);
  });
});

describe('the feed of `snake dev`', () => {
  function fed() {
    const [warn, log] = [vi.fn(), vi.fn()];
    const feed = new DevFeed(warn, log);
    const page = watching(feed);
    onTestFinished(() => void page.emit('close'));
    return { feed, page, warn, log };
  }

  it('keeps the last good build through a failure, and drops the problem at the next', async () => {
    const { feed, page, warn } = fed();
    const game = { bytes: Uint8Array.of(1, 2, 3), source: 'mine' };
    const build = { id: expect.any(String), name: 'mine', wasm: 'AQID' };
    const origin = { sources: [['game.ts', 'text']], places: [7] };
    const seen = page.news();
    for (const step of [
      () => feed.start(game),
      () => feed.say('Built.'),
      () => feed.fail('Line 1 is wrong.'),
      () => feed.start(game, { ...origin, sources: new Map(origin.sources) }),
    ]) {
      await step();
      seen.push(...page.news());
    }
    expect(seen).toEqual([
      { status: '', problem: '' },
      { status: '', problem: '', build },
      { status: 'Built.', problem: '', build },
      { status: 'Waiting for a save.', problem: 'Line 1 is wrong.', build },
      { status: 'Waiting for a save.', problem: '', build: { ...build, origin } },
    ]);
    expect(seen[4].build.id).not.toBe(seen[1].build.id);
    expect(warn.mock.calls).toEqual([['Built.'], ['Line 1 is wrong.']]);
  });

  it("prints a game's log line by line, made safe, and takes nothing but text", () => {
    const { page, log } = fed();
    page.answer('one\n\x1b[2Jtwo');
    expect([log.mock.calls, page.close.mock.calls]).toEqual([[['one'], ['^[[2Jtwo']], []]);
    page.answer(7);
    expect(page.close).toHaveBeenCalledOnce();
  });

  it('has room in one answer for the longest text, however it is spelt', () => {
    const request = '\x01'.repeat(MAX_LOG_CHARACTERS);
    expect(JSON.stringify({ at: Math.PI, request }).length).toBeLessThan(MAX_ANSWER_BYTES);
  });
});

describe('sights', () => {
  it('are dark, then live, and dark for good once the link has ended', async () => {
    const [link, show] = [handheld(), vi.fn()];
    await showSights(link, show);
    link.draw({ tone: 440, report: [1], inks: [2] });
    await link.end();
    link.draw({ tone: 880 });
    expect(show.mock.calls.flat()).toEqual([
      { hardware: HARDWARE, tone: 0, absence: 'Connected. Waiting for its picture…' },
      { hardware: HARDWARE, tone: 440, report: [1], picture: { inks: [2] } },
      { hardware: HARDWARE, tone: 0, absence: LOST },
    ]);
  });

  const picture = { width: 2, inks: Uint8Array.of(1, 2), palette: Uint8Array.of(3) };
  it.each([
    { tone: 0, absence: 'Gone' },
    { tone: 5, picture },
    { tone: 5, report: Uint8Array.of(9), picture: { ...picture, scene: Uint8Array.of(4) } },
  ])('come through JSON whole: %#', (sight) => {
    expect(unpackSight(JSON.parse(JSON.stringify(packSight(sight))))).toEqual(sight);
  });
});

describe('the relay', () => {
  it('tells pages and the terminal of each coming and going, once', async () => {
    const say = vi.fn();
    const relay = new Relay(say, new ManualClock());
    const page = watching(relay);
    const seen = page.news();
    for (const step of [
      () => relay.waiting(new NoHandheld('None was found.')),
      () => relay.waiting(new NoHandheld('None was found.')),
      () => relay.attach(handheld()),
      () => relay.lost(),
      () => relay.waiting(new NoHandheld('None was found.')),
      () => relay.waiting(new LinkLost('It is silent.')),
      () => relay.waiting(new Failure('The port is busy.')),
    ]) {
      await step();
      seen.push(...page.news());
    }
    const [none, busy] = ['None was found.', 'The port is busy.'].map(
      (reason) => `Waiting for the handheld. ${reason}`,
    );
    expect(seen).toEqual([
      { tone: 0, absence: CONNECTING },
      { tone: 0, absence: none },
      { tone: 0, absence: 'Connected. Waiting for its picture…', hardware: HARDWARE },
      { tone: 0, absence: LOST, hardware: HARDWARE },
      { tone: 0, absence: busy, hardware: HARDWARE },
    ]);
    expect(say.mock.calls.flat()).toEqual([none, 'Mirroring the handheld on COM3.', LOST, busy]);
  });

  it('presses nothing while the handheld is away, or for a page that holds nothing', async () => {
    const press = vi.spyOn(RemoteButtons.prototype, 'press').mockReturnValue();
    const relay = new Relay(() => {}, new ManualClock());
    const page = watching(relay);
    await relay.attach(handheld());
    page.answer({ button: Button.Up, held: 2 });
    page.answer({ button: Button.None, held: 0 });
    page.emit('close');
    relay.lost();
    watching(relay).answer({ button: Button.A, held: 0 });
    await relay.attach(handheld());
    expect(press.mock.calls).toEqual([
      [Button.Up, 2],
      [Button.None, 0],
    ]);
  });
});

it.each([
  [{ button: 0, held: 0 }, true],
  [{ button: Button.Suspend, held: 0x3fff }, true],
  [{ button: Button.OneUp, held: 0 }, false],
  [{ button: 0, held: 0x4000 }, false],
  [{ button: -1, held: 0 }, false],
  [{ button: 1.5, held: 0 }, false],
  [{ button: '1', held: 0 }, false],
  [{ button: 1 }, false],
  [null, false],
])('%j is a press: %s', (request, expected) => expect(isPress(request)).toBe(expected));

it.each([
  ['LocalHost:7625', 7625, true],
  ['127.0.0.1', 80, true],
  ['127.0.0.1', 7625, false],
  ['localhost:7626', 7625, false],
  [undefined, 7625, false],
])('the host %s, on port %i, is its own: %s', (host, localPort, expected) => {
  expect(namesOwnHost({ headers: { host }, socket: { localPort } })).toBe(expected);
});

it('takes a page for its own only under the name that was asked for', () => {
  const from = (origin: string) => comesFromOwnPage({ headers: { host: 'localhost:1', origin } });
  expect(['http://localhost:1', 'https://localhost:1'].map(from)).toEqual([true, false]);
});
