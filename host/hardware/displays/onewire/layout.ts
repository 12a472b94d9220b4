// Where the LEDs of one wire are: in one panel or in tiles, with some passed over on the way.
import * as z from 'zod';
import { MAX_SIDE } from '../../../../assembly/console/abi.js';
import type { Size } from '../../../console/picture.js';
import type { Fault } from '../chip.js';
import { along, corner, type Path, placeOnPath, SERPENTINE, side, wireOrder } from '../leds.js';

const MAX_SKIP = 255;

const tileSide = z.number().int().min(1).max(MAX_SIDE);
const offset = z
  .number()
  .int()
  .min(0)
  .max(MAX_SIDE - 1);
const skipped = z.number().int().min(0).max(MAX_SKIP).default(0);

const place = z.strictObject({
  x: offset.describe("LEDs from the display's left edge to the tile's."),
  y: offset.describe("LEDs from the display's top edge to the tile's."),
  rotate: z
    .literal([0, 90, 180, 270])
    .default(0)
    .describe('How far clockwise the tile is mounted, in degrees.'),
});

const tiles = z.strictObject({
  width: tileSide.describe('LEDs across a tile that is not turned.'),
  height: tileSide.describe('LEDs down a tile that is not turned.'),
  start: corner
    .default('top-left')
    .describe('Where the tile wired to the Pico is, seen from the front.'),
  along,
  serpentine: z.boolean().default(false).describe(SERPENTINE),
  turnAlternateLines: z
    .boolean()
    .default(false)
    .describe('The tiles of every second line are mounted upside down.'),
  places: z
    .array(place)
    .optional()
    .describe('Every tile in the order of the wire, for a route that the other keys cannot tell.'),
});

export const SIZE_KEYS = {
  width: side.describe('LEDs across.'),
  height: side.describe('LEDs down.'),
};

export const ROUTE_KEYS = {
  start: corner
    .default('top-left')
    .describe('Where the first LED of the panel or of a tile is, seen from the front.'),
  along,
  serpentine: z.boolean().default(true).describe(SERPENTINE),
  tiles: tiles.optional().describe('For a display made of several panels that are alike.'),
  skip: z
    .strictObject({
      first: skipped.describe('Before the first LED of the picture.'),
      betweenLines: skipped.describe('Between the rows or columns of a panel.'),
      betweenTiles: skipped.describe('Between one tile and the next.'),
    })
    .optional()
    .describe('LEDs on the wire that are no part of the picture. They stay dark.'),
};

export type Layout = z.output<z.ZodObject<typeof SIZE_KEYS & typeof ROUTE_KEYS>>;
type Tiles = z.output<typeof tiles>;
type Place = z.output<typeof place>;

/** One panel is a display of one tile. */
function tilesOf({ width, height, tiles: given }: Layout): Tiles {
  return given ?? tiles.parse({ width, height });
}

export function tileCount(layout: Layout): number {
  const { width, height } = tilesOf(layout);
  return Math.ceil((layout.width * layout.height) / (width * height));
}

/** In the order of the wire. */
function placesOf(layout: Layout): Place[] {
  const tiles = tilesOf(layout);
  if (tiles.places) return tiles.places;
  const [columns, rows] = [layout.width / tiles.width, layout.height / tiles.height];
  const places: Place[] = [];
  for (let tile = 0; tile < columns * rows; tile++) {
    const [column, row] = [tile % columns, Math.floor(tile / columns)];
    const { index, line } = placeOnPath(tiles, columns, rows, column, row);
    const rotate = tiles.turnAlternateLines && line % 2 ? 180 : 0;
    places[index] = { x: column * tiles.width, y: row * tiles.height, rotate };
  }
  return places;
}

function mountedSize({ width, height }: Size, { rotate }: Place): Size {
  return rotate % 180 ? { width: height, height: width } : { width, height };
}

function covers(tile: Size, place: Place, x: number, y: number): boolean {
  const { width, height } = mountedSize(tile, place);
  return x >= place.x && x < place.x + width && y >= place.y && y < place.y + height;
}

/** How far along a tile's own wire the LED at the display's (x, y) is. */
function placeInTile(layout: Layout, tile: Size, place: Place, x: number, y: number): number {
  let [u, v] = [x - place.x, y - place.y];
  let { width, height } = mountedSize(tile, place);
  for (let turned = 0; turned < place.rotate; turned += 90) {
    [u, v, width, height] = [v, width - 1 - u, height, width];
  }
  const { index, line } = placeOnPath(layout, width, height, u, v);
  return index + line * (layout.skip?.betweenLines ?? 0);
}

/** From the first LED of one tile to the first of the next. */
export function tileStride(layout: Layout): number {
  const { width, height } = tilesOf(layout);
  const { betweenLines = 0, betweenTiles = 0 } = layout.skip ?? {};
  const lines = layout.along === 'rows' ? height : width;
  return width * height + (lines - 1) * betweenLines + betweenTiles;
}

/** All that are on the wire, the skipped ones too. */
export function ledCount(layout: Layout): number {
  const { first = 0, betweenTiles = 0 } = layout.skip ?? {};
  return first + tileCount(layout) * tileStride(layout) - betweenTiles;
}

export function wireOrderOf(layout: Layout): number[] {
  const [tile, places, stride] = [tilesOf(layout), placesOf(layout), tileStride(layout)];
  const placeOnWire = (x: number, y: number): number => {
    const index = places.findIndex((place) => covers(tile, place, x, y));
    const before = (layout.skip?.first ?? 0) + index * stride;
    return before + placeInTile(layout, tile, places[index], x, y);
  };
  return wireOrder(layout, placeOnWire, ledCount(layout));
}

function routeFault(layout: Layout, tile: Tiles): Fault | undefined {
  const key = (['width', 'height'] as const).find((key) => layout[key] % tile[key]);
  if (!key) return undefined;
  const path = `display.tiles.${key}`;
  const message = `display.${key} is ${layout[key]}, which is no whole number of tiles of ${tile[key]}. It counts the LEDs of the whole display, and ${path} those of one tile.`;
  return { path, message };
}

function listFault(layout: Layout, tile: Tiles, places: Place[]): Fault | undefined {
  const usual = tiles.parse({ width: 1, height: 1 });
  const routeKeys: (keyof Path | 'turnAlternateLines')[] = [
    'start',
    'along',
    'serpentine',
    'turnAlternateLines',
  ];
  const needless = routeKeys.find((key) => tile[key] !== usual[key]);
  if (needless) {
    const path = `display.tiles.${needless}`;
    return { path, message: `${path} has no effect beside display.tiles.places. Remove one.` };
  }

  const owners = Array<Place | undefined>(layout.width * layout.height).fill(undefined);
  for (const [index, place] of places.entries()) {
    const path = `display.tiles.places.${index}`;
    const { width, height } = mountedSize(tile, place);
    const name = `The ${width}x${height} tile at x ${place.x}, y ${place.y}`;
    if (place.x + width > layout.width || place.y + height > layout.height) {
      const message = `${name} reaches past the edge of the ${layout.width}x${layout.height} display. Move it, or turn it.`;
      return { path, message };
    }
    for (let led = 0; led < width * height; led++) {
      const cell = (place.y + Math.floor(led / width)) * layout.width + place.x + (led % width);
      const other = owners[cell];
      if (other) {
        const message = `${name} overlaps the one at x ${other.x}, y ${other.y}. Move it: x and y count LEDs, not tiles.`;
        return { path, message };
      }
      owners[cell] = place;
    }
  }
  const bare = owners.indexOf(undefined);
  if (bare < 0) return undefined;
  const message = `No tile covers x ${bare % layout.width}, y ${Math.floor(bare / layout.width)}. Add one to display.tiles.places, or make the display smaller.`;
  return { path: 'display.tiles.places', message };
}

/** The first reason why the tiles do not make up the display, if there is one. */
export function tileFault(layout: Layout): Fault | undefined {
  const tile = tilesOf(layout);
  return tile.places ? listFault(layout, tile, tile.places) : routeFault(layout, tile);
}
