// Chromium decodes these, as it would for whoever is sent one.
import { expect, test } from 'vitest';
import { drawGif } from '../../../host/apps/gif/draw.js';
import { loadGame } from '../../../host/node/assets.js';
import { Core } from '../../../host/snake/core.js';
import { linksOf } from '../../../host/snake/shapes.js';
import type { GameState } from '../../../host/snake/state.js';
import { fifthModeGame } from '../../support/modules.js';
import { record } from '../../support/record.js';
import { useBrowser } from '../web/browser.js';

const { visit } = useBrowser();

test("a mode's own thing, its walls, its ending and a score below zero are drawn", async () => {
  const game = await fifthModeGame();
  const { bytes } = drawGif(game, record(game, { mode: 'orchard' }, 'BBB'));
  // Cells are 36 pixels, and the board begins at 20, 52.
  const inCell = (x: number, y: number, dx = 0, dy = 0) => [38 + 36 * x + dx, 70 + 36 * y + dy];
  const points = [
    inCell(8, 4),
    inCell(8, 4, 0, 14),
    inCell(8, 4, 10, 10),
    inCell(0, 0),
    [15, 200],
    [27, 23],
  ];
  const page = await visit();
  const colours = await page.evaluate(
    async ([data, points]) => {
      const decoder = new ImageDecoder({ type: 'image/gif', data: Uint8Array.from(data) });
      const { image } = await decoder.decode({ frameIndex: 1 });
      const context = new OffscreenCanvas(800, 600).getContext('2d')!;
      context.drawImage(image, 0, 0);
      return points.map(([x, y]) => [...context.getImageData(x, y, 1, 1).data.slice(0, 3)]);
    },
    [[...bytes], points] as const,
  );
  const [plum, floor, wall, red] = ['160,64,255', '20,26,36', '48,72,176', '255,0,0'];
  expect(colours.map(String)).toEqual([plum, plum, floor, wall, red, '230,237,243']);
});

test('only neighbours are joined, and across an edge only where it wraps', () => {
  const look = new Core(loadGame()).snake.usualMode;
  // prettier-ignore
  const state = { width: 8, height: 8, snake: [[4, 3], [0, 3], [7, 3], [6, 3], [5, 4]] } as GameState;
  const linked = (wraps: boolean) =>
    linksOf(state, { ...look, wraps }).map((ways) => ways.join(' '));
  expect(linked(false)).toEqual(['', '', '-1,0', '1,0', '']);
  expect(linked(true)).toEqual(['', '-1,0', '-1,0 1,0', '1,0', '']);
});
