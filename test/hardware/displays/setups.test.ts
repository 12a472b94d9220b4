// Each part's own share of setup, with an owner who reads the truth off the wire's order.
import { describe, expect, it } from 'vitest';
import { colourOfInk, type Picture, type Size } from '../../../host/console/picture.js';
import { type Board, boardSchema } from '../../../host/hardware/boards/schema.js';
import { chipOf, type Display } from '../../../host/hardware/displays/chips.js';
import { PARTS } from '../../../host/hardware/displays/setups.js';
import type { Asker, Blank, Question } from '../../../host/hardware/setup/asker.js';
import { Eyes, Mismatch, wireOrderOf } from '../../../host/hardware/setup/eyes.js';
import { verdictOn } from '../setup/sight.js';

const displayOf = (keys: object) => boardSchema.shape.display.parse(keys);
const brief = (value: unknown) => JSON.stringify(value).replaceAll('"', '');

/** `answers` are typed, or begin a label. `truth` is what is on the table, if it is made of LEDs. */
class Sitting implements Asker {
  readonly transcript: string[] = [];
  private assumed!: Display;
  private picture!: Picture;

  constructor(
    private readonly answers: string[],
    private readonly truth?: Display,
    private readonly block?: Size,
  ) {}

  async choose<T>(question: Question<T>) {
    const { text, choices, isAboutPicture } = question;
    const answer = isAboutPicture && this.truth ? undefined : this.answers.shift();
    const isTrue = answer === undefined ? this.verdict(question) : undefined;
    const choice = isTrue
      ? (choices.slice(0, -2).find(({ label }) => isTrue(label)) ?? choices.at(-2)!)
      : choices.find(({ label }) => label.startsWith(answer!))!;
    this.transcript.push(`${text} [${choices.length}] ${choice.label}`);
    return choice.value;
  }

  async fillIn(blank: Blank): Promise<string> {
    const answer = this.answers.shift()!;
    const objection = blank.objection?.(answer);
    this.transcript.push(`${blank.text} (${blank.usual}) ${answer}`);
    if (!objection) return answer;
    this.tell(objection);
    return this.fillIn(blank);
  }

  tell(text: string) {
    this.transcript.push(`! ${text}`);
  }

  async install({ display }: Board) {
    this.assumed = display;
    this.transcript.push(`~ flashed as ${display.driver}`);
  }

  async show(picture: Picture) {
    this.picture = picture;
  }

  async answersAt(address: number) {
    return address === (this.truth && 'address' in this.truth ? this.truth.address : 0x3d);
  }

  async run(title: string) {
    const part = PARTS.find((one) => one.title.startsWith(title))!;
    const likeliest =
      'describe' in part
        ? await part.describe(this)
        : displayOf({ driver: 'is31fl3731', pins: { sda: 4, scl: 5 } });
    const board = boardSchema.parse({ name: 'mine', display: likeliest });
    const eyes = new Eyes(this, this, board, 'Check it.');
    await eyes.assume(likeliest);
    const found = await part.identify(likeliest, eyes);
    expect(this.answers).toEqual([]);
    return found;
  }

  /** Sends the picture down the wire as the assumed display, and reads it as the true one. */
  private verdict(question: Question<unknown>) {
    const { assumed, picture } = this;
    // Spare LEDs have no place in the picture, but their colours can be counted.
    const spare = /colours/.test(question.text)
      ? (this.truth as { skip?: object }).skip
      : undefined;
    const truth = spare
      ? displayOf({ ...this.truth, skip: { ...spare, betweenLines: 0 } })
      : this.truth!;
    const channelsOf = (one: Display) => ('colourOrder' in one ? one.colourOrder! : 'G');
    const bytes = wireOrderOf(assumed).flatMap((cell) => {
      const rgb = colourOfInk(picture, picture.inks[cell] ?? 0);
      const white = channelsOf(assumed).includes('W') ? Math.min(...rgb) : 0;
      return [...channelsOf(assumed)].map((to) =>
        to === 'W' ? white : rgb['RGB'.indexOf(to)] - white,
      );
    });
    const duties = new Uint8Array(3 * truth.width * truth.height);
    const channels = [...channelsOf(truth)];
    wireOrderOf(truth).forEach((cell, led) =>
      channels.forEach((to, index) => {
        if (!bytes[led * channels.length + index]) return;
        for (const colour of to === 'W' ? 'RGB' : to)
          duties[3 * cell + 'RGB'.indexOf(colour)] = 255;
      }),
    );
    return verdictOn(question, { ...truth, duties }, this.block ?? truth);
  }
}

const size = (width: number, height: number, keys = {}) => ({ width, height, ...keys });
const CHAIN = { driver: 'max7219', pins: { cs: 17, clk: 18, din: 19 } };
const WIRE = { driver: 'ws2812', pins: { data: 16 } };
const BACKPACK = { driver: 'ht16k33', pins: { sda: 16, scl: 17 } };
const placed = (tile: Size, ...places: number[][]) => ({
  ...tile,
  places: places.map(([x, y, rotate]) => ({ x, y, rotate })),
});
const BRICK = size(4, 4);
const SIX_BRICKS = ['Several', '4x4', '12x8', 'None'];
const ZIGZAG = { start: 'bottom-right', serpentine: true, turnAlternateLines: true };

const MATRICES: [name: string, part: string, answers: string[], truth: object][] = [
  ['one module', 'MAX', ['4x8', '12x8', '8x8'], { ...CHAIN, ...size(8, 8, { mirror: true }) }],
  [
    'six modules',
    'MAX',
    ['24x16'],
    { ...CHAIN, ...size(24, 16, { rotate: 180, along: 'columns', ...ZIGZAG }) },
  ],
  ['four modules in rows', 'MAX', ['16x16'], { ...CHAIN, ...size(16, 16, { rotate: 90 }) }],
  ['a plain backpack', 'HT16K33', ['8x8, in one'], { ...BACKPACK, module: 'plain', address: 0x77 }],
  [
    'a bicolour backpack',
    'HT16K33',
    ['8x8, in red'],
    { ...BACKPACK, module: 'adafruit-bicolour', rotate: 90, mirror: true },
  ],
  [
    'a long backpack',
    'HT16K33',
    ['16 across'],
    { ...BACKPACK, width: 16, module: 'adafruit-mini' },
  ],
  ['a tall backpack', 'HT16K33', ['8 across'], { ...BACKPACK, height: 16, rotate: 270 }],
  [
    'a Scroll Pack',
    'Pimoroni',
    [],
    { driver: 'is31fl3731', pins: { sda: 4, scl: 5 }, address: 0x77, rotate: 180 },
  ],
  [
    'a strip with five spare LEDs at each turn',
    'WS2812B',
    ['One', '6x7', '9x7', 'None'],
    { ...WIRE, ...size(9, 7, { along: 'columns', colourOrder: 'BGR', skip: { betweenLines: 5 } }) },
  ],
  [
    'an RGBW panel that was sold as a WS2812B',
    'WS2812B',
    ['One', '8x7', 'Others', '0', '256', '6'],
    { ...WIRE, driver: 'sk6812', ...size(8, 7, { start: 'top-right', skip: { betweenLines: 6 } }) },
  ],
  [
    'two long RGBW panels after spare LEDs',
    'SK6812',
    ['Several', '3x4', '8x4', '8x10', '8x8', 'Others', '3', '1', '2', 'Yes'],
    {
      ...WIRE,
      ...size(8, 8, { driver: 'sk6812', colourOrder: 'RGBW', serpentine: false }),
      tiles: placed(size(8, 4), [0, 4], [0, 0, 180]),
      skip: { first: 3, betweenLines: 1, betweenTiles: 2 },
    },
  ],
  [
    'an RGB panel after spare LEDs',
    'WS2812B',
    ['One', '7x7', 'Others', '2', '0', 'No'],
    { ...WIRE, ...size(7, 7, { colourOrder: 'RBG', skip: { first: 2 } }) },
  ],
  [
    'four tiles in rows',
    'WS2812B',
    ['Several', '4x4', '8x8', 'None'],
    { ...WIRE, ...size(8, 8, { tiles: BRICK, skip: { betweenLines: 2 } }) },
  ],
  [
    'tiles whose fifth LED is a counted spare',
    'WS2812B',
    ['Several', '4x4', '8x8', 'Others', '0', '1', '0'],
    { ...WIRE, ...size(8, 8, { tiles: BRICK, skip: { betweenLines: 1 } }) },
  ],
  [
    'six tiles on a route',
    'WS2812B',
    [...SIX_BRICKS],
    { ...WIRE, ...size(12, 8, { tiles: { ...BRICK, ...ZIGZAG, along: 'columns' } }) },
  ],
  [
    'six tiles that begin in the middle',
    'WS2812B',
    [...SIX_BRICKS],
    {
      ...WIRE,
      ...size(12, 8),
      tiles: placed(BRICK, [4, 4], [0, 0, 90], [8, 0], [8, 4, 270], [4, 0], [0, 4, 180]),
    },
  ],
  [
    'six tiles that leave their route',
    'WS2812B',
    [...SIX_BRICKS],
    {
      ...WIRE,
      ...size(12, 8),
      tiles: placed(BRICK, [0, 0], [4, 0], [8, 0], [0, 4], [4, 4, 90], [8, 4]),
    },
  ],
];

const SCREENS: [name: string, part: string, answers: string[]][] = [
  ['an SSD1306 on I2C', 'SSD1306', ['128x64', 'No', 'Upside down', 'Yes']],
  ['an SH1106 on SPI', 'SSD1306', ['72x40', 'Yes', 'Nothing is lit', 'Upright', 'Yes']],
  [
    'an OLED of a size that only the SSD1306 has',
    'SSD1306',
    ['128x32', 'Yes', 'Nothing', 'Try', 'Upright', 'Yes'],
  ],
  [
    'an SH1106 that is dark at first',
    'SSD1306',
    ['64x32', 'Yes', 'There is no F', 'Nothing', 'Try', 'Upright', 'Yes'],
  ],
  ['an ST7789 as it usually is', 'ST7789', ['320x240', 'Upright', 'Red', 'Yes']],
  ['an ST7789 on its side', 'ST7789', ['240x135', 'On its side, near the top', 'Yellow', 'Yes']],
  ['an ST7789 upside down', 'ST7789', ['280x240', 'Upside down', 'Cyan', 'Yes']],
  [
    'a square ST7735',
    'ST7735',
    ['128x128', 'On its side, near the bottom', 'Blue', 'No', 'No', 'Yes'],
  ],
  ['an ST7735 with a larger memory', 'ST7735', ['160x128', 'Upright', 'Cyan', 'No', 'Yes']],
];

describe('setup', () => {
  it('finds each LED matrix, by these questions', async () => {
    const lines: string[] = [];
    for (const [name, part, answers, keys] of MATRICES) {
      const truth = displayOf(keys);
      const block = truth.driver === 'max7219' ? size(8, 8) : (keys as { tiles?: Size }).tiles;
      const sitting = new Sitting([...answers], truth, block);
      const found = await sitting.run(part).catch(() => expect.unreachable(name));
      expect(chipOf(found).record(found), name).toEqual(chipOf(truth).record(truth));
      lines.push(`# ${name}`, ...sitting.transcript, `= ${brief(found)}`, '');
    }
    await expect(lines.join('\n')).toMatchFileSnapshot('reports/setup-matrices.txt');
  });

  it('makes of each display of pixels what its owner sees', async () => {
    const lines: string[] = [];
    for (const [name, part, answers] of SCREENS) {
      const sitting = new Sitting([...answers]);
      const found = await sitting.run(part);
      lines.push(`# ${name}`, ...sitting.transcript, `= ${brief(found)}`, '');
    }
    await expect(lines.join('\n')).toMatchFileSnapshot('reports/setup-screens.txt');
  });

  it('gives up on a panel whose first LED is in no corner', async () => {
    const sitting = new Sitting(['One', '8x8', 'None', '3 red', 'Something else']);
    await expect(sitting.run('WS2812B')).rejects.toBeInstanceOf(Mismatch);
  });

  it('gives up on an ST7735 once no memory that is large enough is left to try', async () => {
    const sitting = new Sitting(['160x128', 'Upright', 'Red', 'No', 'No']);
    await expect(sitting.run('ST7735')).rejects.toBeInstanceOf(Mismatch);
  });
});
