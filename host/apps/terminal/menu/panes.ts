// What stands beside the menu: the board that Enter would give, or some lines of text.
import { truncate, widthOf, wrap } from '../../../common/width.js';
import type { Game } from '../../../console/game.js';
import { Machine } from '../../../console/machine.js';
import { colourOfInk } from '../../../console/picture.js';
import type { Core } from '../../../snake/core.js';
import { withBorder } from '../../../snake/setup.js';
import type { Box, Canvas } from '../canvas.js';
import { titleOf } from '../handheld/play-board.js';
import { desktopFor } from '../play-game.js';
import { drawGlyphs, drawHalfBlocks, drawSmallBoard } from '../view/board.js';
import { drawBox, type Line, QUIET, styled, TITLE } from '../view/card.js';
import { lookOf } from '../view/looks.js';

function centred(box: Box, width: number, height: number): Box {
  const [x, y] = [box.x + ((box.width - width) >> 1), box.y + ((box.height - height) >> 1)];
  return { x, y, width, height };
}

/** Of a board that is too large, the part round the snake. */
export function drawPreview(canvas: Canvas, box: Box, core: Core): void {
  const summary = core.summary();
  const whole = withBorder(summary);
  const width = Math.min(whole.width, box.width);
  const height = Math.min(whole.height, 2 * box.height);
  core.resize({ width, height });
  const look = lookOf(summary.look, canvas);
  if (2 * width <= box.width && height <= box.height)
    drawGlyphs(canvas, centred(box, 2 * width, height), core.picture(), look);
  else drawSmallBoard(canvas, centred(box, width, Math.ceil(height / 2)), core.picture(), look);
}

/** Its title, over its first picture where that can be shown. */
export function drawOtherGame(canvas: Canvas, box: Box, game: Game): void {
  const title = titleOf(game);
  const { screen } = desktopFor(game);
  const frame = centred(box, screen.width + 2, Math.ceil(screen.height / 2) + 2);
  if (!canvas.hasPixels || frame.width > box.width || frame.height > box.height)
    return drawNote(canvas, box, ['', { text: title, style: TITLE }, '']);
  const machine = new Machine(game, screen);
  machine.tick(0);
  const picture = machine.picture();
  drawBox(canvas, frame, QUIET);
  canvas.text(frame.x + 2, frame.y, ` ${truncate(title, screen.width - 4)} `, TITLE);
  drawHalfBlocks(canvas, { x: frame.x + 1, y: frame.y + 1 }, picture, (x, y) =>
    colourOfInk(picture, picture.inks[y * picture.width + x]),
  );
}

export function drawNote(canvas: Canvas, box: Box, lines: Line[]): void {
  const shown = lines
    .map(styled)
    .flatMap(({ text, style }) =>
      // A table's row is cut short, and a sentence is wrapped.
      text.startsWith(' ')
        ? [{ text, style }]
        : wrap(text, box.width - 4).map((part) => ({ text: part, style })),
    )
    .slice(0, box.height - 2);
  const width = Math.min(box.width, Math.max(...shown.map(({ text }) => widthOf(text))) + 4);
  const frame = centred(box, width, shown.length + 2);
  drawBox(canvas, frame, QUIET);
  shown.forEach(({ text, style }, row) =>
    canvas.text(frame.x + 2, frame.y + 1 + row, truncate(text, width - 4), style),
  );
}
