import { expect, test } from 'vitest';
import { Button, Surface } from '../../assembly/console/abi.js';
import { coloursOnGlass, darkPicture } from '../../host/console/glass.js';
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
  const picture = darkPicture({ width: 1, height: 1, surface: Surface.Colour });
  picture.palette.fill(255);
  for (const [brightness, white] of [
    [8, 109],
    [48, 197],
    [255, 255],
  ]) {
    const duty = Math.sqrt(brightness / 255);
    const { rgb } = appearanceOf(builtInBoard('pico-lcd-1.3')!, Uint8Array.of(255), duty);
    const [simulated] = coloursOnGlass({ ...picture, brightness }, Surface.Colour);
    expect([rgb[0], simulated[0]]).toEqual([white, white]);
  }
});
