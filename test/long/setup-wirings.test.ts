// Every wiring of an LED matrix, on the parts' models with no processor between.
import { describe, expect, it } from 'vitest';
import { colourOfInk, type Picture, type Size } from '../../host/console/picture.js';
import { parseBoard } from '../../host/hardware/boards/file/parse.js';
import { type Board, boardSchema } from '../../host/hardware/boards/schema.js';
import { chipOf, type Display } from '../../host/hardware/displays/chips.js';
import { Ht16k33Matrix } from '../../host/hardware/displays/ht16k33/model.js';
import { Max7219Chain } from '../../host/hardware/displays/max7219/model.js';
import { modelOf } from '../../host/hardware/displays/models.js';
import { OneWirePanel } from '../../host/hardware/displays/onewire/model.js';
import { boardText } from '../../host/hardware/setup/board-text.js';
import type { Stage } from '../../host/hardware/setup/eyes.js';
import { variantsOf } from '../../host/hardware/setup/part.js';
import { makePlan, type Plan } from '../../host/hardware/setup/plan.js';
import { findDisplay } from '../../host/hardware/setup/setup.js';
import { type Answers, Owner } from '../hardware/setup/owner.js';

const CORNERS = ['top-left', 'top-right', 'bottom-left', 'bottom-right'];
const TURNS = [0, 90, 180, 270];
const BOTH = [false, true];
const PATHS = { start: CORNERS, along: ['rows', 'columns'], serpentine: BOTH };
const ROUTES = { ...PATHS, turnAlternateLines: BOTH };
const ORDERS = ['GRB', 'RGB', 'BRG', 'RBG', 'GBR', 'BGR'];

const every = (base: object, values: Record<string, unknown[]>) =>
  variantsOf<Record<string, unknown>>({ ...base }, values);
const displayOf = (keys: object) => boardSchema.shape.display.parse(keys);

/** Puts into a model's memory what the driver would send it. */
class ModelStage implements Stage {
  readonly model;
  private record!: ReturnType<ReturnType<typeof chipOf>['record']>;

  constructor(private readonly truth: Display) {
    this.model = modelOf(truth);
  }

  async install({ display }: Board) {
    this.record = chipOf(display).record(display);
  }

  async answersAt(address: number) {
    return 'address' in this.truth && this.truth.address === address;
  }

  async show(picture: Picture) {
    const { model, record } = this;
    const colours = record.wireOrder!.map((cell) => colourOfInk(picture, picture.inks[cell] ?? 0));
    const byteAt = (first: number, bitOf: (led: number) => number) =>
      colours
        .slice(first, first + 8)
        .reduce((sum, [, green], led) => sum | ((green >> 7) << bitOf(led)), 0);
    if (model instanceof Max7219Chain) {
      model.chips.forEach(({ registers }, chip, { length }) => {
        registers.set([0, 0, 7, 1], 9);
        for (let digit = 0; digit < 8; digit++)
          registers[1 + digit] = byteAt(8 * (digit * length + length - 1 - chip), (led) => 7 - led);
      });
    } else if (model instanceof Ht16k33Matrix) {
      model.registers[2] = model.registers[8] = 1;
      model.ram.set(model.ram.map((_, byte) => byteAt(8 * byte, (led) => led)));
    } else if (model instanceof OneWirePanel) {
      const channels = [...record.settings!];
      let at = 0;
      for (const rgb of colours) {
        const white = channels.length > 3 ? Math.min(...rgb) : 0;
        for (const channel of channels)
          model.latched[at++] = channel > 2 ? white : rgb[channel] - white;
      }
    }
  }
}

/** Which LEDs a display drives, and with what. Two board files that agree in this are as good. */
function effectOf(display: Display) {
  const { wireOrder, settings, address } = chipOf(display).record(display);
  return `${wireOrder} ${settings} ${address}`;
}

/** Gives the most questions that any of `truths` took. */
async function setUpEach(answers: Answers, truths: object[], block?: Size) {
  const plan: Plan = await makePlan(new Owner(answers, () => Promise.reject()));
  let most = 0;
  for (const [index, truth] of truths.map(displayOf).entries()) {
    const stage = new ModelStage(truth);
    const owner = new Owner([], async () => ({ ...truth, duties: stage.model.duties() }), block);
    let display = (await findDisplay(plan, stage, owner))!;
    // Reading a file is slow, and some of each kind show that it says the same.
    if (index % 16 === 0) {
      const origin = { source: 'the file', defaultName: 'mine' };
      ({ display } = parseBoard(boardText({ ...plan.board, display }), origin));
    }
    if (effectOf(display) !== effectOf(truth)) expect(display).toEqual(truth);
    most = Math.max(most, owner.pictureQuestions);
  }
  return most;
}

describe('MAX7219 modules', () => {
  const chain = (width: number, height: number, values: Record<string, unknown[]>) =>
    setUpEach(
      [
        [/Which display/, 'MAX7219'],
        [/How many LEDs/, `${width} x ${height}`],
      ],
      every({ driver: 'max7219', width, height, pins: { cs: 17, clk: 18, din: 19 } }, values),
      { width: 8, height: 8 },
    );
  const ORIENTATIONS = { rotate: TURNS, mirror: BOTH };

  it('tells a lone module of every make, however it lies', async () => {
    const module = ['fc16', 'parola', 'icstation', 'generic'];
    expect(await chain(8, 8, { ...ORIENTATIONS, module })).toBe(3);
  });

  it.each([
    [32, 8, 4],
    [8, 16, 4],
    [24, 16, 5],
  ])('tells every orientation and route of %ix%i in %i questions', async (width, height, most) => {
    expect(await chain(width, height, { ...ORIENTATIONS, ...ROUTES })).toBe(most);
  });
});

describe('colour LEDs on one wire', () => {
  const WIRE = { driver: 'ws2812', pins: { data: 16 } };
  const bought = (size: Size, tile?: Size, part = 'WS2812B'): Answers => [
    [/Which display/, part],
    [/How is it made/, tile ? 'Several' : 'One'],
    [/one panel, as/, `${tile?.width}x${tile?.height}`],
    [/whole display/, `${size.width}x${size.height}`],
  ];
  const ALL_COLOURS = [
    ...ORDERS.map((colourOrder) => ({ driver: 'ws2812', colourOrder })),
    ...ORDERS.map((order) => ({ driver: 'sk6812', colourOrder: `${order}W` })),
  ];

  it.each(['WS2812B', 'SK6812'])(
    'tells every path and colour order of a panel sold as %s',
    async (part) => {
      const size = { width: 9, height: 7 };
      const truths = ALL_COLOURS.flatMap((colours) =>
        every({ ...WIRE, ...size, ...colours }, PATHS),
      );
      expect(await setUpEach(bought(size, undefined, part), truths)).toBe(5);
    },
  );

  it('sees up to five spare LEDs between lines', async () => {
    const size = { width: 10, height: 7 };
    const skip = [1, 2, 3, 4, 5].map((betweenLines) => ({ betweenLines }));
    const truths = [ALL_COLOURS[0], ALL_COLOURS[7]].flatMap((colours) =>
      every({ ...WIRE, ...size, ...colours }, { ...PATHS, skip }),
    );
    expect(await setUpEach(bought(size), truths)).toBe(5);
  });

  it.each([
    ['No', ALL_COLOURS.slice(0, 6)],
    ['Yes', ALL_COLOURS.slice(6)],
  ])('takes other spare LEDs as counted (RGBW: %s)', async (hasWhite, colours) => {
    const [size, tiles] = [
      { width: 16, height: 8 },
      { width: 8, height: 8 },
    ];
    const skip = { first: 1, betweenLines: 9, betweenTiles: 2 };
    const answers: Answers = [
      ...bought(size, tiles),
      [/spare LEDs/, 'Others'],
      [/before the picture/, '1'],
      [/one line/, '9'],
      [/one panel and/, '2'],
      [/RGBW/, hasWhite],
    ];
    const truths = colours.flatMap((one) =>
      every({ ...WIRE, ...size, ...one, tiles, skip }, PATHS),
    );
    expect(await setUpEach(answers, truths, tiles)).toBe(6);
  });

  function arrangements(spots: object[], turns: number[]): object[][] {
    if (spots.length === 0) return [[]];
    return spots.flatMap((spot) =>
      arrangements(
        spots.filter((other) => other !== spot),
        turns,
      ).flatMap((rest) => turns.map((rotate) => [{ ...spot, rotate }, ...rest])),
    );
  }

  it('tells four tiles in every order and turn in eight questions', async () => {
    const [size, tile] = [
      { width: 8, height: 8 },
      { width: 4, height: 4 },
    ];
    const paths = every({}, PATHS);
    // To turn the first tile is to give all of them another path, so it stays upright.
    const truths = arrangements(every({}, { x: [0, 4], y: [0, 4] }), TURNS)
      .filter(([first]) => 'rotate' in first && first.rotate === 0)
      .map((places, index) => ({
        ...WIRE,
        ...size,
        ...paths[index % 16],
        ...ALL_COLOURS[index % 11],
        tiles: { ...tile, places },
      }));
    expect(truths).toHaveLength(24 * 4 ** 3);
    expect(await setUpEach(bought(size, tile), truths, tile)).toBe(8);
  });

  it('tells two long panels, either way up', async () => {
    const [size, tile] = [
      { width: 16, height: 16 },
      { width: 16, height: 8 },
    ];
    const tiles = arrangements(every({ x: 0 }, { y: [0, 8] }), [0, 180]).map((places) => ({
      ...tile,
      places,
    }));
    const truths = every({ ...WIRE, ...size }, { ...PATHS, tiles });
    expect(await setUpEach(bought(size, tile), truths, tile)).toBe(6);
  });

  const [WALL, BRICK] = [
    { width: 12, height: 12 },
    { width: 4, height: 4 },
  ];

  it('tells every route through nine tiles in seven questions', async () => {
    const values = { tiles: every(BRICK, ROUTES), start: CORNERS, along: PATHS.along };
    const truths = every({ ...WIRE, ...WALL }, values);
    expect(await setUpEach(bought(WALL, BRICK), truths, BRICK)).toBe(7);
  });

  it('asks tile by tile where nine follow no route', async () => {
    const spots = every({}, { x: [0, 4, 8], y: [0, 4, 8] });
    const tiles = ['012345687', '012345678', '402681357', '084261735'].map((order) => ({
      ...BRICK,
      places: [...order].map((spot, tile) => ({ ...spots[+spot], rotate: tile === 7 ? 90 : 0 })),
    }));
    const truths = every({ ...WIRE, ...WALL }, { tiles });
    expect(await setUpEach(bought(WALL, BRICK), truths, BRICK)).toBe(16);
  });
});

describe('HT16K33 backpacks', () => {
  it.each([
    ['8x8, in one', 8, 8, ['adafruit', 'keyestudio', 'plain'], TURNS],
    ['8x8, in red', 8, 8, ['adafruit-bicolour'], TURNS],
    ['16 across', 16, 8, ['adafruit', 'adafruit-mini', 'plain'], [0, 180]],
    ['8 across', 8, 16, ['adafruit', 'adafruit-mini', 'plain'], [90, 270]],
  ])('tells every layout and address of "%s"', async (kind, width, height, module, rotate) => {
    const truths = every(
      { driver: 'ht16k33', width, height, pins: { sda: 16, scl: 17 } },
      { module, rotate, mirror: BOTH, address: [0x70, 0x73, 0x77] },
    );
    const answers: Answers = [
      [/Which display/, 'HT16K33'],
      [/Which is it/, kind],
    ];
    expect(await setUpEach(answers, truths)).toBe(3);
  });
});
