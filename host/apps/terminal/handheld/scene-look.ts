// An OLED or an LCD whose pixels do not fit: the scene's cells as blocks, and its labels as text.
import { PALETTE_SIZE, Scene as At, Surface } from '../../../../assembly/console/abi.js';
import { coloursOnGlass } from '../../../console/glass.js';
import type { Picture, Rgb, Size } from '../../../console/picture.js';
import { type Box, type Label, type Scene, sceneOf } from '../../../console/scene.js';
import type { Canvas } from '../canvas.js';
import { ColourLevel, lighten } from '../colour.js';
import { type Corner, drawHalfBlocks } from '../view/board.js';
import { CHEQUER_LIFT, type Look } from './captions.js';
import { onPanel } from './pixel-looks.js';

/** How much wider than the display the box may be, so that a wide board gets larger cells. */
const STRETCH = 1.5;
/** Where colour cannot tell things apart, each of a scene's tiles has a sign of its own. */
const SIGNS = '█·▒*%o@@@@+x=&$?';

interface Edges {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Where a box of pixels lies in the terminal's cells. It keeps at least one row. */
function edgesOf({ left, top, width, height }: Box, pixels: Size, size: Size): Edges {
  const column = (x: number): number =>
    Math.max(0, Math.min(size.width, Math.round((x * size.width) / pixels.width)));
  const row = (y: number): number =>
    Math.max(0, Math.min(size.height, Math.round((y * size.height) / pixels.height)));
  const first = Math.min(row(top), size.height - 1);
  return {
    left: column(left),
    top: first,
    right: column(left + width),
    bottom: Math.max(first + 1, row(top + height)),
  };
}

/** What the labels beside the cells leave for them. One that lies over them takes nothing. */
function spaceForCells(scene: Scene, pixels: Size, size: Size): Edges {
  const side = scene.tileSide * scene.zoom;
  const space = { left: 0, top: 0, right: size.width, bottom: size.height };
  for (const label of scene.labels) {
    const { left, top, right, bottom } = edgesOf(label, pixels, size);
    if (label.left >= scene.left + scene.columns * side) space.right = Math.min(space.right, left);
    else if (label.left + label.width <= scene.left) space.left = Math.max(space.left, right);
    else if (label.top + label.height <= scene.top) space.top = Math.max(space.top, bottom);
    else if (label.top >= scene.top + scene.rows * side) space.bottom = Math.min(space.bottom, top);
  }
  return space;
}

function drawLabel(canvas: Canvas, at: Corner, label: Label, edges: Edges, colours: Rgb[]): void {
  const width = edges.right - edges.left;
  if (width <= 0) return;
  const style = {
    colour: onPanel(colours[label.ink]),
    background: onPanel(colours[label.paper]),
    bold: label.zoom > 1,
    inverse: canvas.colours === ColourLevel.None && colours[label.paper].some(Boolean),
  };
  const [first, last] = label.parts.map((part) => part.toUpperCase());
  const text =
    last === undefined
      ? first.padStart((width + first.length) >> 1)
      : ` ${first} ${last.padStart(width - first.length - 3)}`;
  const middle = (edges.top + edges.bottom - 1) >> 1;
  for (let y = edges.top; y < edges.bottom; y++) {
    const line = y !== middle ? '' : text.length > width ? text.trim() : text;
    canvas.put(at.x + edges.left, at.y + y, line.padEnd(width).slice(0, width), style);
  }
}

/** Undefined if even half a character for each cell is too much for the room. */
export function sceneLook(
  canvas: Canvas,
  picture: Picture,
  surface: Surface,
  pixels: Size,
  room: Size,
): Look | undefined {
  const scene = sceneOf(picture, pixels);
  const shape = (2 * pixels.width) / pixels.height;
  const size = {
    width: Math.min(room.width, Math.round(room.height * shape * STRETCH)),
    height: Math.min(room.height, Math.ceil(room.width / (shape / STRETCH))),
  };
  const space = spaceForCells(scene, pixels, size);
  const [across, down] = [space.right - space.left, 2 * (space.bottom - space.top)];
  const hasCells = scene.columns > 0 && scene.rows > 0;
  const fitting = Math.floor(Math.min(across / scene.columns, down / scene.rows));
  if (hasCells && fitting < 1) return undefined;

  const colours = coloursOnGlass(picture, surface);
  const floor = onPanel(colours[0]);
  const hasSigns = !canvas.hasPixels || surface === Surface.OnOff;
  // In half blocks. A sign is a whole character, so it cannot be three of them high.
  const side = hasSigns && fitting > 1 ? fitting - (fitting % 2) : fitting;
  const cells = { width: scene.columns * side, height: scene.rows * side };
  const inkAt = (x: number, y: number): number =>
    y < cells.height
      ? picture.inks[Math.floor(y / side) * picture.width + Math.floor(x / side)] % PALETTE_SIZE
      : 0;
  const isLit = (ink: number): boolean => ink > 0 && colours[ink].some(Boolean);
  const signOf = (ink: number): string =>
    isLit(ink) ? SIGNS[scene.tileOf(ink) ? picture.scene![At.Shapes + ink] : 0] : ' ';

  const drawSigns = (at: Corner): void => {
    // Of two cells that share a character, the rarer kind is the one to see.
    const uses = Array<number>(PALETTE_SIZE).fill(0);
    for (const ink of picture.inks) uses[ink % PALETTE_SIZE]++;
    for (let y = 0; y < cells.height; y += 2) {
      for (let x = 0; x < cells.width; x++) {
        const pair = [inkAt(x, y), inkAt(x, y + 1)].filter(isLit);
        const [ink = 0] = pair.sort((one, other) => uses[one] - uses[other]);
        canvas.put(at.x + x, at.y + y / 2, signOf(ink), {
          colour: colours[ink],
          background: floor,
        });
      }
    }
  };
  const drawBlocks = (at: Corner): void =>
    drawHalfBlocks(canvas, at, { ...cells, height: cells.height + (cells.height % 2) }, (x, y) => {
      if (inkAt(x, y)) return onPanel(colours[inkAt(x, y)]);
      const isBoard = scene.rows > 1 && y < cells.height;
      const isLight = isBoard && (Math.floor(x / side) + Math.floor(y / side)) % 2;
      return lighten(floor, isLight ? CHEQUER_LIFT : 0);
    });

  const draw = (at: Corner): void => {
    for (let y = 0; y < size.height; y++)
      canvas.put(at.x, at.y + y, ' '.repeat(size.width), { background: floor });
    if (!picture.brightness) return;
    if (hasCells) {
      (hasSigns ? drawSigns : drawBlocks)({
        x: at.x + space.left + ((across - cells.width) >> 1),
        y: at.y + space.top + ((down - cells.height) >> 2),
      });
    }
    for (const label of scene.labels)
      drawLabel(canvas, at, label, edgesOf(label, pixels, size), colours);
  };
  return { ...size, draw };
}
