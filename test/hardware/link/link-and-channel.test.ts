// The host's side of a conversation, against a scripted handheld.
import { describe, expect, it } from 'vitest';
import { Channel, LinkLost } from '../../../host/hardware/link/channel.js';
import { encodeFrame, FrameReader } from '../../../host/hardware/link/framing.js';
import { Link, Refused } from '../../../host/hardware/link/link.js';
import { MAX_PAYLOAD, Message, Role, Verdict } from '../../../host/hardware/link/messages.js';
import { type Answers, ScriptedHandheld, settle } from './scripted-handheld.js';

async function linked(answers?: Answers, watchful?: boolean) {
  const handheld = new ScriptedHandheld(answers);
  return { handheld, clock: handheld.clock, link: await handheld.open(watchful) };
}

describe('frames', () => {
  const frameOf = (payload: Uint8Array) => ({ message: 1, verdict: 1, sequence: 0x302, payload });
  const read = (...wire: number[]) => [...new FrameReader().feed(Uint8Array.from(wire))];

  it.each([0, 1, 249, 250, 251, 504, MAX_PAYLOAD])('of %i bytes arrive whole', (length) => {
    for (const byte of [0, 7]) {
      const frame = frameOf(new Uint8Array(length).fill(byte));
      const wire = encodeFrame(frame);
      expect([wire[0], wire.indexOf(0, 1)]).toEqual([0, wire.length - 1]);
      expect(read(9, 9, ...wire, ...wire.subarray(1))).toEqual([frame, frame]);
    }
  });

  it('are dropped if too long, too short, spoilt, or cut off in a block', () => {
    const good = encodeFrame(frameOf(Uint8Array.of(5)));
    expect(read(...encodeFrame(frameOf(new Uint8Array(MAX_PAYLOAD + 1))))).toEqual([]);
    // Four zeros are the right CRC for no bytes at all.
    expect(read(0, 1, 1, 1, 1, 1, 0)).toEqual([]);
    expect(read(...good.with(6, 6))).toEqual([]);
    expect(read(...good.with(1, good[1] + 1))).toEqual([]);
  });
});

describe('a channel', () => {
  function asking() {
    const handheld = new ScriptedHandheld({ Ping: 'silence' });
    const channel = new Channel(handheld, handheld.clock);
    const ask = () => channel.request(Message.Ping, new Uint8Array(), 1000).catch((error) => error);
    return { handheld, channel, ask };
  }

  it('repeats a request until its own reply comes, and numbers the next one higher', async () => {
    const { handheld, channel, ask } = asking();
    const events: number[] = [];
    channel.onEvent = ({ message }) => events.push(message);
    const [first] = [ask(), ask()];
    await handheld.clock.advance(200);
    const reply = { ...handheld.frames[0], verdict: Verdict.Done };
    const next = (reply.sequence + 1) % 65536;
    handheld.receive(encodeFrame({ ...reply, sequence: next }));
    handheld.receive(encodeFrame({ ...reply, message: Message.Info }));
    handheld.announce(Message.Buttons, new Uint8Array());
    await handheld.clock.advance(200);
    handheld.receive(encodeFrame(reply));
    expect(await first).toEqual(reply);
    await handheld.clock.advance(200);
    expect(handheld.frames.map(({ sequence }) => sequence)).toEqual([
      ...Array(3).fill(reply.sequence),
      next,
      next,
    ]);
    expect(events).toEqual([Message.Buttons]);
  });

  it('starts its numbers anywhere, so that a reply to an earlier program is not taken', async () => {
    const all = Array.from({ length: 8 }, asking);
    for (const { ask } of all) void ask();
    await settle();
    expect(new Set(all.map(({ handheld }) => handheld.frames[0].sequence)).size).toBeGreaterThan(2);
  });

  it('ends when its patience does, for that request and all later ones', async () => {
    const { handheld, channel, ask } = asking();
    const first = ask();
    await handheld.clock.advance(5000);
    const lost = new LinkLost('The handheld on COM9 has stopped answering. Check its cable.');
    await Promise.all([channel.close(), channel.close()]);
    expect([await first, await ask(), await channel.ended]).toEqual([lost, lost, lost]);
    expect([handheld.frames.length, handheld.closes]).toEqual([5, 1]);
  });

  it.each([
    ['unplugged', 'The handheld on COM9 was unplugged. Plug it in and try again.'],
    ['closed', 'The link has been closed.'],
  ])('that is %s stops asking at once', async (how, reason) => {
    const { handheld, channel, ask } = asking();
    const first = ask();
    await settle();
    if (how === 'closed') await channel.close();
    else handheld.unplug();
    await handheld.clock.advance(5000);
    expect([await first, handheld.asked()]).toEqual([new LinkLost(reason), ['Ping']]);
  });
});

describe('a link', () => {
  it.each<[Answers['Hello'], number, RegExp]>([
    ['silence', 20, /^The device on COM9 does not answer as a Pocket Snake/],
    [{ verdict: Verdict.Malformed }, 1, /refused the request Hello \(Malformed\)/],
    [{ protocol: 2 }, 1, /version 2, and this program speaks version 1\. Update Pocket Snake/],
    [{ protocol: 0 }, 1, /version 0, and this program speaks version 1\. Hold BOOTSEL/],
  ])('is not made when Hello gets %j', async (Hello, tries, reason) => {
    const handheld = new ScriptedHandheld({ Hello });
    const opening = Link.open(handheld, { timers: handheld.clock }).catch((error) => error);
    await handheld.clock.advance(5000);
    expect((await opening).message).toMatch(reason);
    expect([handheld.asked(), handheld.closes]).toEqual([Array(tries).fill('Hello'), 1]);
  });

  it.each([
    [undefined, 'Info', 40_000],
    [true, 'Info', 1400],
    [true, 'Keep', 40_000],
  ] as const)('with watchful %s, waits for %s for %i ms', async (watchful, name, ms) => {
    const { handheld, clock, link } = await linked({ [name]: 'silence' }, watchful);
    link.ask(name, {}).catch(() => {});
    await clock.advance(ms - 1);
    expect(handheld.closes).toBe(0);
    await clock.advance(1);
    expect(handheld.closes).toBe(1);
  });

  it.each([
    [Verdict.WrongRole, {}, /^The handheld heard nothing for too long/],
    [Verdict.Corrupt, {}, /^The game did not arrive whole/],
    [Verdict.Full, {}, /^The handheld is full: it keeps 8 games/],
    [Verdict.UnknownMessage, {}, /request Keep \(UnknownMessage\)\. Run `snake flash`/],
    [99, {}, /request Keep \(99\)/],
    [
      Verdict.GameFailed,
      { fault: 'a\x1b' },
      /^The game failed on the handheld: a\^\[\. `snake info`/,
    ],
    [Verdict.GameFailed, { fault: 'needs more RAM' }, /more RAM\. A newer firmware has room/],
    [Verdict.GameFailed, { fault: 'needs more RAM', runsFloats: 1 }, /more RAM\. `snake info`/],
    [Verdict.GameFailed, { fault: 'cut', wholeFault: 'cut short' }, /: cut short\./],
  ])('explains the verdict %i, given %j', async (verdict, Info, reason) => {
    const { link } = await linked({ Keep: { verdict }, Info });
    const error = await link.ask('Keep', {}).catch((error) => error);
    expect(error).toBeInstanceOf(Refused);
    expect([error.verdict, error.message]).toEqual([verdict, expect.stringMatching(reason)]);
  });

  it('knows a display of pixels by its width', async () => {
    const { handheld, link } = await linked();
    expect(await link.info()).not.toHaveProperty('pixels');
    handheld.answers.Info = { pixelWidth: 128, pixelHeight: 64 };
    expect((await link.info()).pixels).toEqual({ width: 128, height: 64 });
  });

  it.each([
    [Role.None, []],
    [Role.Mirror, ['Attach 0']],
  ])('in the role %i hands the game back as it closes, and falls silent', async (role, last) => {
    const { handheld, clock, link } = await linked();
    await link.attach(role);
    await clock.advance(600);
    await link.close();
    await clock.advance(600);
    expect(handheld.asked()).toEqual([`Attach ${role}`, 'Ping', 'Ping', ...last]);
    expect(handheld.closes).toBe(1);
  });

  it('leaves no timer behind to keep a program from ending', async () => {
    const { clock, link } = await linked();
    await link.close();
    await settle();
    expect(clock['timers'].size).toBe(0);
  });

  it.each([
    [Role.None, []],
    [Role.Mirror, ['Attach 1 +1', 'again']],
    [Role.Tether, ['Attach 2 +1', 'again']],
    [Role.Borrow, []],
  ])('asks again for a dropped role %i only if nothing was lost', async (role, again) => {
    const { handheld, clock, link } = await linked();
    const told: string[] = [];
    link.onReattached = () => told.push('again');
    await link.attach(role, 1);
    handheld.asked();
    handheld.dropRole();
    await clock.advance(300);
    expect([...handheld.asked(), ...told]).toEqual(['Ping', ...again]);
  });

  it('does not ask again for a role that it has just left', async () => {
    const { handheld, clock, link } = await linked();
    await link.attach(Role.Mirror);
    handheld.answers.Ping = () => (void link.attach(Role.Tether), { role: Role.None });
    await clock.advance(300);
    expect(handheld.asked()).toEqual(['Attach 1', 'Ping', 'Attach 2']);
  });

  it.each([
    [Role.Mirror, Role.Borrow, ['Attach 1 +1']],
    [Role.Borrow, Role.Borrow, []],
    [Role.Tether, Role.None, []],
    [Role.Tether, Role.Mirror, []],
  ])(
    'goes back to the role %i after a job in %i only if it borrowed',
    async (before, during, back) => {
      const { handheld, link } = await linked();
      await link.attach(before, 1);
      const job = async () => (await link.attach(during), handheld.asked(), 'done');
      expect([await link.keepingRole(job), handheld.asked()]).toEqual(['done', back]);
    },
  );
});
