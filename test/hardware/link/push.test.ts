import { beforeAll, describe, expect, it } from 'vitest';
import { Button } from '../../../assembly/console/abi.js';
import { builtInBoard } from '../../../host/hardware/boards/built-in.js';
import { buildImage } from '../../../host/hardware/boards/uf2.js';
import { LinkLost } from '../../../host/hardware/link/channel.js';
import { crc32 } from '../../../host/hardware/link/framing.js';
import { pushGame } from '../../../host/hardware/link/live.js';
import { SESSION_TIMEOUT_MS } from '../../../host/hardware/link/messages.js';
import { obtainFirmware } from '../../../host/node/firmware.js';
import { RemoteCore } from '../../../host/snake/remote-core.js';
import { Cable } from '../../support/cable.js';
import { editedGame, faultyGames, tinyGame } from '../../support/modules.js';
import { Rig } from '../../support/rig.js';

const [FLASHED, OLD, NEW] = [0, 1, 2];
/** Each lights its own pixel of the top row. */
const games: Uint8Array[] = [];

beforeAll(async () => {
  for (const pixel of [FLASHED, OLD, NEW])
    games[pixel] = await tinyGame({ boot: `frame[${pixel}] = 1;` });
});

function playing(rig: Rig) {
  const [top, ...rest] = rig.rows();
  return rest.join('').includes('#') ? 'something else' : top.indexOf('#');
}

async function withOldGame() {
  const rig = new Rig('max7219-8x8', { game: games[FLASHED] });
  const cable = new Cable(rig);
  rig.boot();
  const link = await cable.open();
  await cable.until(pushGame(link, games[OLD]));
  expect(playing(rig)).toBe(OLD);
  return { rig, cable, link };
}

describe('a pushed game', () => {
  it('lasts through a power cut, until the flashed one is asked for or flashed again', async () => {
    const { rig, cable } = await withOldGame();
    expect(playing(rig.boot())).toBe(OLD);
    let link = await cable.open();
    await cable.until(link.ask('UseFlashed', {}));
    expect([playing(rig), playing(rig.boot())]).toEqual([FLASHED, FLASHED]);

    link = await cable.open();
    await cable.until(pushGame(link, games[NEW]));
    rig.install(
      buildImage({
        firmware: obtainFirmware(),
        board: builtInBoard('max7219-8x8')!,
        game: games[FLASHED],
      }),
    );
    expect(playing(rig.boot())).toBe(FLASHED);
  });

  it('gives way to the flashed one while a button is held at power-on', async () => {
    const { rig } = await withOldGame();
    rig.buttons.get('down')!.set(true, []);
    expect(playing(rig.boot())).toBe(FLASHED);
    rig.buttons.get('down')!.set(false, []);
    expect(playing(rig.boot())).toBe(OLD);
  });

  it('gives way to the flashed one when the game before it faults too', async () => {
    const { rig, cable, link } = await withOldGame();
    for (const pixel of [OLD, NEW]) {
      const game = await tinyGame({
        boot: `frame[${pixel}] = 1;`,
        tick: `if (button == ${Button.A}) unreachable();`,
      });
      await cable.until(pushGame(link, game));
    }
    const shown = [playing(rig)];
    for (let faults = 0; faults < 2; faults++) {
      rig.tap('a');
      rig.run(1500);
      shown.push(playing(rig));
    }
    expect([...shown, playing(rig.boot())]).toEqual([NEW, OLD, FLASHED, FLASHED]);
  });

  it('is not started if it does not match its checksum', async () => {
    const { rig, cable, link } = await withOldGame();
    await cable.until(link.ask('PushBegin', { length: 256, crc: 1 }));
    await cable.until(link.ask('PushData', { offset: 0 }, games[NEW].subarray(0, 256)));
    await expect(cable.until(link.ask('PushEnd', {}))).rejects.toThrow('did not arrive whole');
    expect(playing(rig)).toBe(OLD);
  });
});

const REASONS: Record<string, string> = {
  traps: 'unreachable',
  'writes outside its memory': 'out of bounds',
  'loops for ever': 'endless loop',
  'recurses without end': 'stack overflow',
  'points its frame outside its memory': 'outside its memory',
};

describe('a game is rolled back, with the reason,', () => {
  it.each(Object.entries(faultyGames('button')))('that later %s', async (name, source) => {
    const { rig, cable, link } = await withOldGame();
    const game = await tinyGame({ ...source, boot: `frame[${NEW}] = 1;` });
    await cable.until(pushGame(link, game));
    expect(playing(rig)).toBe(NEW);
    rig.tap('a');
    rig.runUntil(() => playing(rig) === OLD, 3000, 50);
    expect(playing(rig.boot())).toBe(OLD);
    const info = await cable.until((await cable.open()).info());
    expect(info).toMatchObject({
      gameCrc: crc32(games[OLD]),
      faultCrc: crc32(game),
      fault: expect.stringContaining(REASONS[name]),
    });
  });

  const bulk = `let a = 3, b = 5; export function bulk(): void { ${'a *= b; b ^= a;'.repeat(2500)} }`;
  it.each([
    ['traps at once', { boot: 'if (width) unreachable();' }, 'unreachable'],
    ['hangs while it is loaded', { extra: 'while (!frame[9]) frame[8]++;' }, 'endless loop'],
    ['needs more RAM for its code', { extra: bulk }, 'more RAM'],
    ['needs two pages', { flags: ['--initialMemory', '2', '--maximumMemory', '2'] }, 'memory'],
  ])('that %s', async (_, source, reason) => {
    const { rig, cable, link } = await withOldGame();
    await expect(cable.until(pushGame(link, await tinyGame(source)))).rejects.toThrow(reason);
    expect([playing(rig), rig.watchdogResets]).toEqual([OLD, 0]);
    await cable.until(pushGame(link, games[NEW]));
    expect([playing(rig), (await cable.until(link.info())).fault]).toEqual([NEW, '']);
  });

  it("that overflows the native stack in wasm3's compiler", async () => {
    const { rig, cable, link } = await withOldGame();
    const nest = `switch (now) { ${Array.from({ length: 300 }, (_, n) => `case ${n}: frame[9] = ${n}; break;`).join('')} }`;
    void pushGame(link, await tinyGame({ tick: nest })).catch(() => {});
    await cable.wait(2000);
    expect([playing(rig), rig.watchdogResets]).toEqual([OLD, 1]);
    await cable.until(link.channel.close());
    expect((await cable.until((await cable.open()).info())).fault).toContain('stack overflow');
  });
});

describe('a push leaves a game that boots', () => {
  it('after a power cut at, or part-way through, every write to flash', async () => {
    const { rig, cable, link } = await withOldGame();
    await cable.until(link.channel.close());
    const before = rig.flash.bytes.slice();
    const found = new Set();
    for (let cut = 0, wasCut = true; wasCut; cut++) {
      for (const share of [0, 0.5, 1]) {
        rig.flash.bytes.set(before);
        rig.boot();
        const link = await cable.open();
        let done = 0;
        rig.flash.onOperation = () => (done++ === cut ? share : undefined);
        void pushGame(link, games[NEW]).catch(() => {});
        await cable.wait(120);
        wasCut = rig.state === 'off';
        await link.channel.close();
        found.add(playing(rig.boot()));
      }
    }
    expect([...found]).toEqual([OLD, NEW]);
  });

  it('after the cable is pulled at any byte count', async () => {
    const { rig, cable, link } = await withOldGame();
    await cable.until(link.channel.close());
    for (const bytes of [5, 20, 100, games[NEW].length, games[NEW].length + 35]) {
      cable.usb.setPluggedIn(true);
      const link = await cable.open();
      let left = bytes;
      cable.noise = (sent) => [sent.subarray(0, Math.max(0, (left -= sent.length) + sent.length))];
      const push = pushGame(link, games[NEW]).catch((error) => error);
      await cable.wait(100);
      cable.usb.setPluggedIn(false);
      await link.channel.close();
      expect(await push).toBeInstanceOf(LinkLost);

      let ticks = 0;
      rig.run(SESSION_TIMEOUT_MS);
      rig.probe.watch('cartridge_tick', () => void ticks++);
      rig.run(200);
      expect([playing(rig), ticks > 0]).toEqual([OLD, true]);
      cable.noise = (sent) => [sent];
    }
  });
});

describe('scores', () => {
  it('outlast an edited game, and one that floods the store with rubbish and then traps', async () => {
    const rig = new Rig('max7219-8x8');
    const cable = new Cable(rig);
    rig.boot();
    const link = await cable.open();
    const score = {
      mode: 'rocks',
      width: 8,
      height: 8,
      levelId: 0,
      score: 31,
      initials: 'ZAP',
      game: 65535,
    } as const;
    await cable.until(new RemoteCore(link).addScores([score, score]));

    const edited = await editedGame('snake/shell/title.ts', (source) =>
      source.replace("'Snake'", "'Worm'"),
    );
    await cable.until(pushGame(link, edited));
    expect(rig.rows()[1]).toBe('#...#..#');
    expect(await cable.until(new RemoteCore(link).scores())).toEqual([score]);

    const vandal = await tinyGame({
      extra: 'let saves = 0;',
      tick: `if (++saves > 12) unreachable();
        memory.fill(exchange, u8(saves), 5000); port[Port.SaveLength] = 5000; port[Port.Changes] = Change.Save;`,
    });
    await cable.until(pushGame(link, vandal));
    await cable.wait(3500);
    expect(await cable.until(link.info())).toMatchObject({
      gameCrc: crc32(edited),
      faultCrc: crc32(vandal),
    });
    expect(await cable.until(new RemoteCore(link).scores())).toEqual([score]);
  });
});
