import { describe, expect, it } from 'vitest';
import { Button } from '../../../assembly/console/abi.js';
import { Move, Stage } from '../../../assembly/snake/abi.js';
import { screenOf } from '../../../host/hardware/boards/console.js';
import { encodeFrame, type Frame, FrameReader } from '../../../host/hardware/link/framing.js';
import { mirror, tether } from '../../../host/hardware/link/live.js';
import {
  Message,
  Role,
  SESSION_TIMEOUT_MS,
  Verdict,
} from '../../../host/hardware/link/messages.js';
import type { MirroredPicture } from '../../../host/hardware/link/pictures.js';
import { loadGame } from '../../../host/node/assets.js';
import { completeSetup } from '../../../host/snake/choices.js';
import { Core } from '../../../host/snake/core.js';
import { RELEASED_SNAKE } from '../../../host/snake/description.js';
import { RemoteCore } from '../../../host/snake/remote-core.js';
import { readSummary, wordsOf } from '../../../host/snake/state.js';
import { Cable } from '../../support/cable.js';
import { MODE_NAMES } from '../../support/modes.js';
import { Rig, type RigOptions } from '../../support/rig.js';
import { pausedGame } from '../../support/saves.js';
import { steer, stepMoves, toward } from '../../support/steering.js';
import { litRows, Twin } from '../../support/twin.js';

async function connected(board = 'max7219-32x8', options: RigOptions = {}, raisesDtr = true) {
  const rig = new Rig(board, options);
  const cable = new Cable(rig, raisesDtr);
  rig.boot();
  return { rig, cable, link: await cable.open({ watchful: true }) };
}

describe('the port', () => {
  it('names itself, says nothing to a modem prober, and then answers, even without DTR', async () => {
    const rig = new Rig('max7219-8x8');
    const cable = new Cable(rig, false);
    const heard: Uint8Array[] = [];
    cable.listen((bytes) => heard.push(bytes));
    rig.boot().runUntil(() => cable.usb.identity);
    expect(cable.usb.identity).toEqual({
      vendor: 0x2e8a,
      product: 0x000a,
      serialNumber: expect.stringMatching(/^SNAKE[0-9A-F]{16}$/),
    });

    cable.write(Buffer.from(`AT\r\nAT+GCAP\r~\0x\xf0~${'A'.repeat(5000)}`, 'latin1'));
    rig.run(100);
    expect(heard).toEqual([]);
    const link = await cable.open();
    expect(await cable.until(link.info())).toMatchObject({
      board: 'max7219-8x8',
      isPushed: 0,
      fault: '',
    });
  });

  it('answers a repeated request again, but carries it out once', async () => {
    const { rig, cable } = await connected();
    const reader = new FrameReader();
    const replies: Frame[] = [];
    let presses = 0;
    cable.listen((bytes) => replies.push(...reader.feed(bytes)));
    rig.probe.watch('cartridge_tick', ([, button]) => void (button && presses++));
    for (const sequence of [7, 7, 7, 8]) {
      cable.write(
        encodeFrame({
          message: Message.Press,
          verdict: Verdict.None,
          sequence,
          payload: Uint8Array.of(Button.B, 0, 0, 0),
        }),
      );
    }
    rig.run(50);
    expect([replies.map(({ sequence }) => sequence), presses]).toEqual([[7, 7, 7, 8], 2]);
  });

  it('refuses what is unknown, short, out of range or out of turn, and plays on', async () => {
    const { cable, link } = await connected();
    const verdictOf = async (message: number, length: number, fill = 0) =>
      (await cable.until(link.channel.request(message, new Uint8Array(length).fill(fill), 1000)))
        .verdict;
    expect(await verdictOf(0x55, 0)).toBe(Verdict.UnknownMessage);
    expect(await verdictOf(Message.Read, 7)).toBe(Verdict.Malformed);
    expect(await verdictOf(Message.Read, 8, 0xff)).toBe(Verdict.Malformed);
    expect(await verdictOf(Message.PushBegin, 8, 0xff)).toBe(Verdict.Malformed);
    for (const message of [
      Message.Write,
      Message.Call,
      Message.Show,
      Message.PushData,
      Message.PushEnd,
    ]) {
      expect(await verdictOf(message, 64)).toBe(Verdict.WrongRole);
    }
    await cable.until(link.attach(Role.Borrow));
    expect(await verdictOf(Message.Call, 40, 0x41)).toBe(Verdict.Malformed);
    expect(await cable.until(link.info())).toMatchObject({ fault: '' });
  });

  it('reboots to the boot drive when asked', async () => {
    const { rig, cable, link } = await connected();
    await cable.until(link.ask('BootDrive', {}));
    rig.run(100);
    expect(rig.state).toBe('boot drive');
  });

  it('saves a game in progress and reboots to the boot drive at 1200 baud', async () => {
    const { rig, cable } = await connected();
    rig.tap('a', 'right');
    const usb = rig.chip.mcu.usbCtrl;
    const [setLineCoding, lineCoding] = [
      [0x21, 0x20, 0, 0, 0, 0, 7, 0],
      [0xb0, 0x04, 0, 0, 0, 0, 8],
    ];
    usb.onEndpointRead = (endpoint) => usb.endpointReadDone(endpoint, Uint8Array.from(lineCoding));
    usb.sendSetupPacket(Uint8Array.from(setLineCoding));
    rig.run(300);
    expect(rig.state).toBe('boot drive');
    rig.boot();
    expect((await cable.until(new RemoteCore(await cable.open()).summary())).status).toBe('paused');
  });

  it('is noticed to be unplugged within two seconds, even when idle', async () => {
    const { rig, cable, link } = await connected();
    const start = rig.ms;
    cable.usb.setPluggedIn(false);
    expect((await cable.until(link.ended)).message).toContain('stopped answering');
    expect(rig.ms - start).toBeLessThan(2000);
    cable.usb.setPluggedIn(true);
    expect((await cable.until((await cable.open()).info())).board).toBe('max7219-32x8');
  });
});

describe('a mirror', () => {
  it("shows the LEDs and the score, and takes the host's presses beside the real ones", async () => {
    const { rig, cable, link } = await connected();
    let last!: MirroredPicture;
    await cable.until(mirror(link, (picture) => (last = picture)));
    await cable.until(link.ask('Press', { button: Button.A }));
    rig.tap('up');
    await cable.wait(430);
    expect(readSummary(wordsOf(last.report), RELEASED_SNAKE)).toMatchObject({
      stage: Stage.Game,
      steps: 2,
      width: 32,
    });
    await cable.until(link.ask('Press', { button: Button.A }));
    await cable.wait(300);
    expect(litRows(last)).toEqual(rig.rows());
  });

  it('whose host stops reading costs pictures and no steps, and comes back', async () => {
    const rig = new Rig('max7219-32x8');
    const twin = new Twin(rig);
    const cable = new Cable(rig);
    rig.boot();
    const link = await cable.open();
    let pictures = 0;
    await cable.until(mirror(link, () => pictures++));
    rig.tap('a', 'right');
    cable.usb.setReading(false);
    await cable.wait(2500);
    expect(twin.core.summary()).toMatchObject({ status: 'playing', steps: 12 });

    pictures = 0;
    cable.usb.setReading(true);
    await cable.wait(1000);
    expect(pictures).toBeGreaterThan(3);
  });
});

describe('a tether', () => {
  it('passes on no press from the tether before it', async () => {
    const { rig, cable, link } = await connected();
    const pressesWhileTethered = async (name: 'a' | 'down') => {
      const presses: Button[] = [];
      await cable.until(tether(link, (press) => press && presses.push(press)));
      rig.tap(name);
      await cable.wait(10);
      await cable.until(link.attach(Role.None));
      return presses;
    };
    expect(await pressesWhileTethered('a')).toEqual([Button.A]);
    expect(await pressesWhileTethered('down')).toEqual([Button.Down]);
  });

  it("shows the host's game, passes the buttons on, and ends with the cable", async () => {
    const { rig, cable, link } = await connected('ws2812-16x16');
    const ownTitle = rig.rows().slice(1, 3);
    const core = new Core(loadGame(), screenOf(rig.board));
    const presses: Button[] = [];
    const remote = await cable.until(tether(link, (press) => press && presses.push(press)));
    rig.tap('a', 'down');
    await cable.wait(10);
    expect(presses).toEqual([Button.A, Button.Down]);

    core.tick(0, Button.A);
    remote.show(core.picture(), 880);
    await cable.wait(3000);
    expect([rig.rows(), rig.piezo!.hertz]).toEqual([litRows(core.picture()), 880]);

    cable.usb.setPluggedIn(false);
    rig.run(SESSION_TIMEOUT_MS + 100);
    expect([rig.rows().slice(1, 3), rig.piezo!.hertz]).toEqual([ownTitle, 0]);
  });
});

describe('a borrowed game', () => {
  it.each(['feast', 'portals', 'quest'])('is followed as the board of %s changes', async (mode) => {
    const { cable, link } = await connected('ws2812-16x16');
    const remote = new RemoteCore(link, loadGame());
    const local = new Core(loadGame());
    const setup = completeSetup(local, { mode, seed: 5 });
    local.newGame(setup);
    await cable.until(remote.newGame(setup));
    const boards = new Set<string>();
    for (let step = 0; step < 150 && boards.size < 2; step++) {
      const state = local.state();
      expect(await cable.until(remote.state())).toEqual(state);
      boards.add(JSON.stringify([state.walls, state.things]));
      for (const move of stepMoves(setup, toward(state, state.food))) {
        local.move(move);
        await cable.until(remote.move(move));
      }
    }
    expect(boards.size).toBe(2);
  });

  it("is known for the stock one where this computer's Snake is another", async () => {
    const { cable, link } = await connected();
    const { identity } = await cable.until(new RemoteCore(link).game());
    expect(identity).toBeUndefined();
  });

  it("plays as it does in Node, and leaves the owner's scores and paused game alone", async () => {
    const save = pausedGame({ size: { width: 8, height: 8 } }, 9);
    const { rig, cable, link } = await connected('max7219-8x8', { save });
    const flash = Buffer.from(rig.flash.bytes);
    const remote = new RemoteCore(link);
    const local = new Core(loadGame());
    for (const mode of MODE_NAMES) {
      const setup = completeSetup(local, {
        mode,
        size: { width: 4, height: 4 },
        seed: 2 ** 32 - 1,
      });
      local.newGame(setup);
      await cable.until(remote.newGame(setup));
      for (let step = 0; step <= 70; step++) {
        for (const move of step < 70 ? stepMoves(setup, steer(local.state())) : [Move.Quit]) {
          local.move(move);
          await cable.until(remote.move(move));
        }
        // A newcomer has seen none of the snake before.
        const watcher = step % 2 ? remote : new RemoteCore(link, loadGame());
        expect(await cable.until(watcher.state())).toEqual(local.state());
      }
    }
    await cable.until(link.attach(Role.None));
    expect(flash.equals(rig.flash.bytes)).toBe(true);
    expect(await cable.until(new RemoteCore(link).state())).toMatchObject({
      status: 'paused',
      width: 8,
      score: 40,
    });
  });
});
