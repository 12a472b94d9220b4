import { expect, test } from 'vitest';
import { Button } from '../../assembly/console/abi.js';
import { gainOf } from '../../host/console/picture.js';
import { builtInBoard } from '../../host/hardware/boards/built-in.js';
import { appearanceOf } from '../../host/hardware/emulator/appearance.js';
import { Player } from '../snake/handheld/player.js';

test('each level of LIGHT looks brighter than the last, and the lowest is legible', () => {
  const player = new Player();
  const shown = () => gainOf(player.core.picture().brightness);
  expect(shown()).toBeGreaterThan(0.75);
  player.tap(...Array<Button>(5).fill(Button.B), ...Array<Button>(4).fill(Button.Left));
  const gains = Array.from({ length: 8 }, () => (player.tap(Button.Right), shown()));
  gains.slice(1).forEach((gain, level) => expect(gain - gains[level]).toBeGreaterThan(0.03));
  expect(gains[0]).toBeCloseTo(0.42, 1);
  expect([gainOf(0), gainOf(1), gains[7]]).toEqual([0, 0.34, 1]);
});

test('an emulated LCD dims with its backlight as a simulated one does', () => {
  for (const brightness of [8, 48, 255]) {
    const duty = Math.sqrt(brightness / 255);
    const { rgb } = appearanceOf(builtInBoard('pico-lcd-1.3')!, Uint8Array.of(255), duty);
    expect(rgb[0]).toBe(Math.ceil(255 * gainOf(brightness)));
  }
});
