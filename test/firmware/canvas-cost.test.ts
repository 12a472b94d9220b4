// The canvas's short cuts change no pixel, so only the cycles that they save can show them.
import { expect, it } from 'vitest';
import { builtInBoard } from '../../host/hardware/boards/built-in.js';
import { boardSchema } from '../../host/hardware/boards/schema.js';
import { Rig } from '../support/rig.js';
import { sceneGame } from '../support/scene-game.js';

it('takes an unchanged picture within 5,600 cycles, and a new cell or background within 6,700', async () => {
  const pins = { clk: 18, din: 19, dc: 20, cs: 17, reset: 21 };
  const display = { driver: 'st7735', width: 160, height: 80, pins };
  const board = boardSchema.parse({ ...builtInBoard('max7219-8x8'), display });
  const rig = new Rig(board, { game: await sceneGame() });
  const costs: number[] = [];
  rig.probe.watch('canvas_take', () => (_, cycles) => void costs.push(cycles));
  rig.boot();
  expect(costs.splice(0).at(-1)).toBeLessThan(5600);
  rig.tap('a', 'up');
  expect(costs.length).toBeGreaterThanOrEqual(2);
  expect(Math.max(...costs)).toBeLessThan(6700);
});
