// A user's mistakes, as the cable tells of them and as the desktop foresees them.
import { gunzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { Button } from '../../../assembly/console/abi.js';
import { openGame } from '../../../host/console/game.js';
import { Machine } from '../../../host/console/machine.js';
import { roomLeft } from '../../../host/console/room.js';
import { REGIONS } from '../../../host/hardware/image/layout.js';
import { describeFacts, factsOf } from '../../../host/hardware/link/facts.js';
import { pushGame } from '../../../host/hardware/link/live.js';
import { followLog } from '../../../host/hardware/link/log.js';
import { Role } from '../../../host/hardware/link/messages.js';
import { releasedFile } from '../../released/files.js';
import { Cable } from '../../support/cable.js';
import { tinyGame } from '../../support/modules.js';
import { ownGame } from '../../support/own-games.js';
import { Rig } from '../../support/rig.js';

/** Up does the deed that Right has counted to. Down does the same with half of the work. */
const SOURCE = `import { Button, buttons } from 'pocket-snake/kit';
let deed = 0;
let sum: number = 0;
const list = [1, 2, 3];
function dive(depth: i32): i32 {
  return depth ? dive(depth - 1) * 3 + dive(0) : 1;
}
function grind(turns: i32): void {
  for (let turn = 0; turn < turns; turn++) sum += Math.sqrt(turn) * 0.3;
}
function share(among: i32): i32 { return 60 / among; }
function pick(index: i32): i32 { return list[index]; }
function complain(): void { throw new Error('Größe 🐍 ' + 'long '.repeat(deed * 20)); }
function act(scale: i32): void {
  console.log('deed ' + deed.toString());
  if (deed == 1) sum += share(deed - 1);
  if (deed == 2) sum += pick(deed + 1);
  if (deed == 3) complain();
  if (deed == 4) sum += dive(scale * 120);
  if (deed == 5) grind(scale * 21000);
  if (deed == 6) for (let line = 0; line < 100; line++) console.log('x'.repeat(40));
}
console.log('hello');
export function update(): void {
  if (buttons.pressed(Button.Right)) deed++;
  if (buttons.pressed(Button.Up)) act(2);
  if (buttons.pressed(Button.Down)) act(1);
}`;
const game = await ownGame(SOURCE);

enum Deed {
  Greet,
  Divide,
  Index,
  Throw,
  Dive,
  Grind,
  Flood,
}

async function connect(rig = new Rig('max7219-8x8', { game: game.bytes })) {
  const cable = new Cable(rig);
  cable.sliceMs = 2;
  rig.boot();
  const link = await cable.open();
  const lines: string[] = [];
  const stop = followLog(link, (line) => lines.push(line));
  const act = async (deed: Deed, button: 'up' | 'down' = 'up', waitMs = 300) => {
    for (let count = 0; count < deed; count++) rig.tap('right');
    rig.tap(button);
    await cable.wait(waitMs);
    return (await cable.until(link.info())).fault;
  };
  return { rig, cable, link, lines, stop, act };
}

function warningsOf(deed: Deed, button: Button, played = game) {
  const lines: string[] = [];
  const machine = new Machine(played, { width: 8, height: 8, log: (line) => lines.push(line) });
  [Button.None, ...Array<Button>(deed).fill(Button.Right), button, button].forEach((press, at) => {
    machine.tick(100 * at, press);
    machine.tick(100 * at + 50);
  });
  return lines.filter((line) => line.startsWith('Warning'));
}

describe('a failure on the handheld', () => {
  it.each([
    [Deed.Divide, /^it divided by zero \(in share\)$/],
    [Deed.Index, /^Index out of range.* \(in pick\)$/],
    [Deed.Throw, /^Größe 🐍 (long ){20}[a-z ]* \(in complain\)$/],
  ])('gives its reason, its function and the last line of the log: %i', async (deed, reason) => {
    const { cable, link, lines, act } = await connect();
    expect(await act(deed)).toMatch(reason);
    expect(lines).toEqual(['hello', `deed ${deed}`]);
    const info = await cable.until(link.info());
    expect(describeFacts(factsOf(info))).toContain(info.wholeFault);
  });

  it('is told by the push, if it comes while the game is loaded', async () => {
    const { cable, link } = await connect();
    const wasm = await tinyGame({
      extra: 'function divide(by: i32): void { frame[2] = u8(9 / by); } divide(frame[3]);',
      flags: ['--debug', '--optimizeLevel', '0', '--shrinkLevel', '0'],
    });
    await expect(cable.until(pushGame(link, wasm))).rejects.toThrow(
      /divided by zero \(in .*divide\)/,
    );
  });
});

describe('the desktop warns once, where a handheld would stop the game', () => {
  it.each([
    [Deed.Dive, /^Warning, in game.ts:6: .*deeper/, /too deep.*\(in dive\)/],
    [Deed.Grind, /^Warning, in game.ts:9: .*about \d+ ms/, /too long.*\(in grind\)/],
  ])('and not where it would not: %i', async (deed, warning, reason) => {
    const { act } = await connect();
    expect([warningsOf(deed, Button.Down), await act(deed, 'down', 400)]).toEqual([[], '']);
    expect(warningsOf(deed, Button.Up)).toEqual([expect.stringMatching(warning)]);
    expect(await act(0, 'up', 600)).toMatch(reason);
  });

  it('with the function, if it has no source', () => {
    expect(warningsOf(Deed.Dive, Button.Up, openGame(game.bytes))[0]).toContain('in dive:');
  });
});

describe('the log', () => {
  it('begins again with the game, in any role, until it is stopped', async () => {
    const { cable, link, lines, stop, act } = await connect();
    await cable.until(link.attach(Role.Borrow));
    await cable.wait(150);
    await cable.until(link.attach(Role.Mirror));
    await act(Deed.Greet);
    stop();
    await act(Deed.Greet);
    expect(lines).toEqual(['hello', 'hello', 'deed 0']);
  });

  it('says when lines are lost, and keeps the latest whole', async () => {
    const { cable, lines, act } = await connect();
    await cable.wait(150);
    await act(Deed.Flood);
    expect(lines[1]).toContain('the start is lost');
    expect(lines.slice(2)).toEqual(Array(49).fill('x'.repeat(40)));
  });
});

it('says to reflash a released firmware for floats, and still follows its log', async () => {
  const greeter = await ownGame(
    "import { Button } from 'pocket-snake/kit'; console.log('hello'); export function update(): void {}",
  );
  const rig = new Rig('max7219-8x8', { game: releasedFile('snake.wasm') });
  rig.flash.bytes.set(gunzipSync(releasedFile('firmware.bin.gz')));
  rig.flash.bytes.set(releasedFile('max7219-8x8.record'), REGIONS.board.offset);
  const { cable, link, lines } = await connect(rig);
  await expect(cable.until(pushGame(link, game.bytes))).rejects.toThrow('`snake flash`');
  await cable.until(pushGame(link, greeter.bytes));
  await cable.wait(300);
  expect(lines).toEqual(['hello']);
});

it('tells the room that data takes', async () => {
  const larger = await ownGame(SOURCE.replace('[1, 2, 3]', 'new Array<i32>(1000)'));
  expect(roomLeft(game).data - roomLeft(larger).data).toBeCloseTo(4000, -2.5);
});
