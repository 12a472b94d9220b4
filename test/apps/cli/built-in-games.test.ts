// The built-in games, and how much room a game has on each kind of handheld.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { imageFor } from '../../../host/node/handheld-image.js';
import { checkGame } from '../../../host/console/check.js';
import { openGame } from '../../../host/console/game.js';
import { RAM_FOR_CODE, ramForCode, roomLeft } from '../../../host/console/room.js';
import { builtInBoard } from '../../../host/hardware/boards/built-in.js';
import { builtInNames } from '../../../host/node/built-in-games.js';
import { findGame } from '../../../host/node/find-game.js';
import { tinyGame } from '../../support/modules.js';
import { Shelf } from '../../support/shelf.js';
import { snake } from '../../support/snake-command.js';

const dot = { name: 'dot', bytes: await tinyGame({}) };

describe('the built-in games', () => {
  it('are listed, and found by name in either case', async () => {
    const list = JSON.parse(snake(['games', '--json']).stdout) as { name: string; bytes: number }[];
    expect(list.map(({ name }) => name)).toEqual(['snake', 'duel']);
    for (const { name, bytes } of list)
      expect((await findGame(name.toUpperCase())).bytes).toHaveLength(bytes);
    await expect(findGame('chooser')).rejects.toThrow('Name snake, duel, a folder');
  });

  it("are flashed beside a user's game, and each starts from the chooser", async () => {
    const shelf = new Shelf([dot]);
    shelf.rig.install(imageFor(shelf.rig.board, openGame(dot.bytes, 'dot.wasm')));
    await shelf.switchOn();
    for (const name of builtInNames()) {
      shelf.askForGames();
      shelf.choose(1);
      expect(await shelf.info()).toMatchObject({ gameCrc: (await findGame(name)).crc, fault: '' });
    }
    expect((await shelf.names()).replace('*', '').toLowerCase()).toBe(
      ['dot', ...builtInNames()].join(' '),
    );
  });
});

describe('the room for code', () => {
  it.each([
    ['ws2812-16x16', RAM_FOR_CODE.leds],
    ['pico-lcd-1.3', RAM_FOR_CODE.pixels],
  ])('that %s tells of is what build reckons with', async (board, ram) => {
    const shelf = await new Shelf([dot], board).switchOn();
    expect(Math.abs(ramForCode(await shelf.info()) - ram)).toBeLessThan(1024);
  });

  it('can be enough with LEDs and too little with an LCD', async () => {
    const functions = Array.from(
      { length: 860 },
      (_, n) => `export function f${n}(): i32 { return ${100 + n}; }`,
    );
    const game = openGame(await tinyGame({ extra: functions.join('') }));
    const { code, codeWithPixels } = roomLeft(game);
    expect([code > 0, codeWithPixels < 0], `${code} ${codeWithPixels}`).toEqual([true, true]);
    checkGame(game.bytes);
    expect(() => imageFor(builtInBoard('pico-lcd-1.3')!, game)).toThrow(
      'this handheld has the RAM',
    );

    const file = join(process.env.SNAKE_HOME!, 'large.wasm');
    writeFileSync(file, game.bytes);
    expect(snake(['build', file]).stdout).toMatch(/with LEDs can run it.*take out about \d+/s);
  });
});
