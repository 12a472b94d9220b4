import { describe, expect, it } from 'vitest';
import { Button } from '../../../assembly/console/abi.js';
import { LevelField, Report } from '../../../assembly/snake/abi.js';
import { loadGame } from '../../../host/node/assets.js';
import { completeSetup } from '../../../host/snake/choices.js';
import { Core } from '../../../host/snake/core.js';
import { encodeLevel } from '../../../host/snake/levels/level.js';
import { builtInLevels } from '../../../host/snake/levels/names.js';
import { RemoteCore } from '../../../host/snake/remote-core.js';
import { Cable } from '../../support/cable.js';
import { Rig } from '../../support/rig.js';
import { Player } from '../handheld/player.js';

const core = new Core(loadGame());
const levels = builtInLevels(core);

describe('the built-in mazes', () => {
  it('have names, and the ids that their scores are stored under', () => {
    expect(levels.map((level) => `${level.name} ${encodeLevel(level)[LevelField.Id]}`))
      .toMatchInlineSnapshot(`
      [
        "posts 67",
        "mill 205",
        "gates 226",
        "slalom 165",
        "rooms 117",
        "coil 52",
        "keep 192",
      ]
    `);
  });

  it.each(levels)('$name has all its floor in reach, and no dead end', (level) => {
    core.newGame(completeSetup(core, { level }));
    expect(core.report()[Report.RingSize]).toBe(level.rows.join('').replaceAll('#', '').length);
    const isFloor = (x: number, y: number) => (level.rows[y]?.[x] ?? '#') !== '#';
    level.rows.forEach((row, y) =>
      [...row].forEach((_, x) => {
        const ways = [isFloor(x - 1, y), isFloor(x + 1, y), isFloor(x, y - 1), isFloor(x, y + 1)];
        if (isFloor(x, y)) expect(ways.filter(Boolean).length, `at ${x}, ${y}`).toBeGreaterThan(1);
      }),
    );
  });

  it("are chosen in the handheld's menu", () => {
    const player = new Player();
    player.tap(Button.B, Button.B, Button.B, Button.Right, Button.Right, Button.A);
    expect(
      player
        .rows()
        .map((row) => row.slice(2, 3))
        .join('')
        .slice(1, 3),
    ).toBe('##');
    expect(player.core.level()).toEqual(encodeLevel(levels[1]));
  });
});

it("a user's level is stored on the handheld, and played at the next press of A", async () => {
  const rig = new Rig('max7219-8x8');
  const cable = new Cable(rig);
  rig.boot();
  const link = await cable.open();
  await cable.until(new RemoteCore(link).storeLevel(encodeLevel({ rows: ['@..#', '#..$'] })));
  await cable.until(link.close());
  rig.boot().tap('a');
  const state = await cable.until(new RemoteCore(await cable.open()).state());
  expect(state).toMatchObject({
    width: 4,
    height: 2,
    food: [3, 1],
    walls: [
      [3, 0],
      [0, 1],
    ],
  });
});
