import { Ink } from '../abi';
import { columnOf, height, rowOf, width } from '../rules/board';
import { drawCell, isFloor, putInk } from '../rules/cells';
import { registerMode } from '../rules/mode';

const SMALLEST_SIDE_FOR_INLAND_FOOD = 16;

function isInland(cell: i32): bool {
  const x = columnOf(cell);
  const y = rowOf(cell);
  return isFloor(cell) && min(x, y) >= 2 && x <= width - 4 && y <= height - 4;
}

registerMode({
  name: 'rainbow',
  about: 'Every press is a step, so you can dash',
  width: 40,
  height: 30,
  stepMs: 100,
  dashes: true,
  tailKills: true,
  hasRainbow: true,
  isTiled: true,
  looks: [
    { thing: Ink.Floor, glyph: '.', screenColour: 0x969696 },
    { thing: Ink.Wall, glyph: '░░' },
    { thing: Ink.Head, glyph: '▓▓', colour: 0xff401a },
    { thing: Ink.Body, glyph: '██' },
    { thing: Ink.Food, glyph: '()', colour: 0x00ff00 },
    { thing: Ink.Marker, glyph: '??', colour: 0x00ff00 },
  ],

  // On a large board, food keeps away from the border while it can.
  onServe: () => {
    if (min(width, height) < SMALLEST_SIDE_FOR_INLAND_FOOD) return;
    const cell = drawCell(isInland);
    if (cell) putInk(cell, Ink.Food);
  },
});
