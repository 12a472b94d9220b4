// Sets up colour LEDs on one wire: their colours, the route through a panel, and the panels' order.
import type { Rgb, Size } from '../../../console/picture.js';
import { type Asker, askNumber, askSize, askYesOrNo } from '../../setup/asker.js';
import { type Eyes, ifSeen } from '../../setup/eyes.js';
import { confirmMatrix, findDirection, locate, pointsOf, tellApart } from '../../setup/matrix.js';
import { objectionToSize, type Part, variantsOf } from '../../setup/part.js';
import { type Block, describeShortLine } from '../../setup/places.js';
import type { Display as AnyDisplay } from '../chips.js';
import { along, corner, side } from '../leds.js';
import { RGB_ORDERS } from './chip.js';
import { ROUTE_KEYS, tileCount, tileStride } from './layout.js';

type Display = Extract<AnyDisplay, { pins: { data: number } }>;
type Place = NonNullable<NonNullable<Display['tiles']>['places']>[number];

/** Makes a display of one kind of LED from the keys of a board file. */
export type Maker = (keys: object) => Display;

const LEAST_TILE_SIDE = 4;
/** So many spare LEDs at the end of each line are found by looking. */
const MOST_UNCOUNTED = 5;
/** Up to so many panels, asking where each one is takes no more questions than there are to spare. */
const FEW_TILES = 4;
const COLOURS: Record<string, { name: string; rgb: Rgb }> = {
  R: { name: 'red', rgb: [255, 0, 0] },
  G: { name: 'green', rgb: [0, 255, 0] },
  B: { name: 'blue', rgb: [0, 0, 255] },
  W: { name: 'white', rgb: [255, 255, 255] },
};
/** Whether an LED takes three bytes or four, these light four of the first five, each in one colour. */
const TELLING_BYTES = [1, 4, 11, 13];

async function askLayout(asker: Asker): Promise<object> {
  const isTiled = await askYesOrNo(
    asker,
    'How is it made?',
    'One panel, or a strip laid in lines',
    'Several panels that are alike, joined DOUT to DIN',
  );
  const tiles = isTiled
    ? await askSize(
        asker,
        'How many LEDs across and down is one panel, as it lies?',
        '8x8',
        (size) => objectionToSize(size, LEAST_TILE_SIDE, { width: 1, height: 1 }),
      )
    : undefined;
  const size = await askSize(
    asker,
    'How many LEDs across and down is the whole display, as you will hold it?',
    tiles ? `${2 * tiles.width}x${2 * tiles.height}` : '16x16',
    (size) => objectionToSize(size, side.minValue!, tiles ?? { width: 1, height: 1 }),
  );
  return { ...size, tiles };
}

async function askSkipped(asker: Asker, isTiled: boolean): Promise<Display['skip']> {
  const mustCount = await askYesOrNo(
    asker,
    'Are there spare LEDs on the wire, which are no part of the picture?',
    `None, or up to ${MOST_UNCOUNTED} where each line turns into the next`,
    'Others, which I will count',
  );
  if (!mustCount) return undefined;
  const count = (where: string): Promise<number> =>
    askNumber(asker, `How many are there ${where}?`, { usual: 0, least: 0, most: 255 });
  return {
    first: await count('before the picture begins'),
    betweenLines: await count('between one line and the next'),
    betweenTiles: isTiled ? await count('between one panel and the next') : 0,
  };
}

function tileOf(display: Display): Block {
  const { width, height } = display.tiles ?? display;
  return { width, height, noun: 'panel' };
}

function firstLedsOf(display: Display): number[] {
  const [first, stride] = [display.skip?.first ?? 0, tileStride(display)];
  return Array.from({ length: tileCount(display) }, (_, tile) => first + tile * stride);
}

function describeColours(order: string): string {
  const letters = TELLING_BYTES.map((byte) => order[byte % order.length]);
  const counts = [...new Set(letters)].map(
    (letter) => `${letters.filter((one) => one === letter).length} ${COLOURS[letter].name}`,
  );
  return `${counts.slice(0, -1).join(', ')} and ${counts.at(-1)}`;
}

async function findColours(assumed: Display, eyes: Eyes, withWhite: Maker): Promise<Display> {
  const { colourOrder, skip } = assumed;
  const leds = TELLING_BYTES.map((byte): [number, Rgb] => [
    (skip?.first ?? 0) + Math.floor(byte / colourOrder.length),
    COLOURS[colourOrder[byte % colourOrder.length]].rgb,
  ]);
  // On a tile four LEDs wide the fifth may be a spare, which `assumed` keeps dark.
  const unbroken = { ...assumed, skip: skip && { ...skip, betweenLines: 0 } };
  await eyes.light(unbroken, new Map(leds));
  const orders = [...RGB_ORDERS, ...RGB_ORDERS.map((order) => `${order}W`)];
  const choices = orders
    .filter((order) => !skip?.first || order.length === colourOrder.length)
    .map((order) => ({ label: describeColours(order), value: order }));
  const order = await eyes.ask({ text: 'Four LEDs are lit. In which colours?', choices });
  const found = { ...assumed, colourOrder: order } as Display;
  if (order.length === colourOrder.length) return found;
  await eyes.assume(withWhite(found));
  return withWhite(found);
}

function freePlaces(display: Display, taken: Place[]): Place[] {
  const { width, height } = tileOf(display);
  const columns = display.width / width;
  return Array.from({ length: tileCount(display) }, (_, tile): Place => {
    return { x: (tile % columns) * width, y: Math.floor(tile / columns) * height, rotate: 0 };
  }).filter(({ x, y }) => !taken.some((place) => place.x === x && place.y === y));
}

/** With its first panels at `places`, and the rest anywhere. */
function placed(display: Display, places: Place[]): Display {
  if (!display.tiles) return display;
  const tiles = { ...display.tiles, places: [...places, ...freePlaces(display, places)] };
  return { ...display, tiles };
}

function isInCorner({ x, y }: Place, display: Size, tile: Size): boolean {
  return (!x || x + tile.width === display.width) && (!y || y + tile.height === display.height);
}

/** The first panel counts as upright, however it lies. */
async function findBeginning(display: Display, eyes: Eyes): Promise<Display> {
  const [tile, [first]] = [tileOf(display), firstLedsOf(display)];
  const locateAmong = (places: Place[]): Promise<Display[]> => {
    const variants = places.flatMap((place) =>
      variantsOf(placed(display, [place]), { start: corner.options }),
    );
    return locate(eyes, variants, [first], tile);
  };
  const places = freePlaces(display, []);
  const inCorners = locateAmong(places.filter((place) => isInCorner(place, display, tile)));
  const others = places.filter((place) => !isInCorner(place, display, tile));
  const [begun] =
    (await (others.length ? ifSeen(inCorners) : inCorners)) ?? (await locateAmong(others));
  const ways = variantsOf(begun, { along: along.unwrap().options });
  return (await findDirection(eyes, ways, [first, first + 1, first + 2]))[0];
}

async function findLines(display: Display, eyes: Eyes): Promise<Display> {
  const length = tileOf(display)[display.along === 'rows' ? 'width' : 'height'];
  const uncounted = Array.from({ length: Math.min(MOST_UNCOUNTED, length - 2) }, (_, spare) => {
    return { first: 0, betweenLines: spare + 1, betweenTiles: 0 };
  });
  const skip = display.skip ? [display.skip] : [undefined, ...uncounted];
  const [first] = firstLedsOf(display);
  const leds = [
    ...Array.from({ length }, (_, led) => first + led),
    ...skip.map((spare) => first + length + (spare?.betweenLines ?? 0)),
  ];
  const [found] = await tellApart(
    eyes,
    variantsOf(display, { serpentine: [true, false], skip }),
    leds,
    'One whole line of a panel is lit. What is lit in the line beside it?',
    (points) => describeShortLine(points, length),
  );
  return found;
}

/** The routes that need no list of places, and that begin with the same `count` panels. */
function routesLike(display: Display, count: number): Display[] {
  const { width, height } = tileOf(display);
  const leds = firstLedsOf(display).slice(0, count);
  const beginningOf = (one: Display): string => JSON.stringify(pointsOf(one, leds));
  return variantsOf(ROUTE_KEYS.tiles.parse({ width, height })!, {
    start: corner.options,
    along: along.unwrap().options,
    serpentine: [false, true],
    turnAlternateLines: [false, true],
  })
    .map((tiles) => ({ ...display, tiles }))
    .filter((route) => beginningOf(route) === beginningOf(display));
}

async function findEachTile(begun: Display, eyes: Eyes): Promise<Display> {
  const tile = tileOf(begun);
  const rotate = tile.width === tile.height ? ([0, 90, 180, 270] as const) : ([0, 180] as const);
  let display = begun;
  for (const [known, led] of [...firstLedsOf(begun).entries()].slice(1)) {
    const places = display.tiles!.places!.slice(0, known);
    const variants = freePlaces(begun, places)
      .flatMap((place) => variantsOf(place, { rotate }))
      .map((place) => placed(begun, [...places, place]));
    [display] = await locate(eyes, variants, [led], tile);
  }
  return routesLike(display, tileCount(display))[0] ?? display;
}

async function findTiles(begun: Display, eyes: Eyes): Promise<Display> {
  const confirmed = async (display: Display): Promise<Display> => {
    await confirmMatrix(eyes, display, tileOf(display));
    return display;
  };
  if (!begun.tiles) return confirmed(begun);
  const oneByOne = (): Promise<Display> => findEachTile(begun, eyes).then(confirmed);
  const routes = tileCount(begun) > FEW_TILES ? routesLike(begun, 1) : [];
  if (routes.length === 0) return oneByOne();
  const route = locate(eyes, routes, firstLedsOf(begun), tileOf(begun));
  return (await ifSeen(route.then(([display]) => confirmed(display)))) ?? oneByOne();
}

/** `withWhite` makes the kind whose LEDs take a fourth byte, which `make`'s may turn out to be. */
export function oneWirePart(title: string, make: Maker, withWhite: Maker): Part<Display> {
  return {
    title,
    hint: 'a panel, tiles or a strip',
    async describe(asker) {
      const display = make({ ...(await askLayout(asker)), pins: { data: 16 }, colourOrder: 'GRB' });
      const skip = await askSkipped(asker, display.tiles !== undefined);
      // Where the picture begins on the wire then depends on it, so it cannot be seen.
      const hasWhite =
        skip?.first && (await askYesOrNo(asker, 'Has each LED a white of its own (RGBW)?'));
      return hasWhite ? withWhite({ ...display, skip, colourOrder: 'GRBW' }) : { ...display, skip };
    },
    async identify(likeliest, eyes) {
      const coloured = await findColours(likeliest, eyes, withWhite);
      return findTiles(await findLines(await findBeginning(coloured, eyes), eyes), eyes);
    },
    whenDark: ['The data wire goes to DIN, and not to DOUT: arrows on a strip point away from it.'],
  };
}
