// Displays of pixels. Every kind of LCD is tried on its model with no processor between.
import { describe, expect, it } from 'vitest';
import { colourOfInk, type Picture } from '../../../host/console/picture.js';
import { pixelsOf } from '../../../host/console/pixels.js';
import { builtInBoard } from '../../../host/hardware/boards/built-in.js';
import { titleOf } from '../../../host/hardware/boards/describe.js';
import { encodeBoard } from '../../../host/hardware/boards/encode.js';
import { type Board, boardSchema } from '../../../host/hardware/boards/schema.js';
import { chipOf, type Display } from '../../../host/hardware/displays/chips.js';
import { Command, type LcdModel } from '../../../host/hardware/displays/lcd/model.js';
import { modelOf } from '../../../host/hardware/displays/models.js';
import type { Chip } from '../../../host/hardware/emulator/chip.js';
import { unpackRecord } from '../../../host/hardware/image/record.js';
import type { Stage } from '../../../host/hardware/setup/eyes.js';
import { variantsOf } from '../../../host/hardware/setup/part.js';
import { makePlan } from '../../../host/hardware/setup/plan.js';
import { findDisplay } from '../../../host/hardware/setup/setup.js';
import { checklistFor } from '../../../host/hardware/setup/plan.js';
import { readyMadePart } from '../../../host/hardware/setup/ready-made.js';
import { Desk } from './desk.js';
import { type Answers, Owner } from './owner.js';

const PAD = { up: 2, down: 3, left: 4, right: 5, a: 6, b: 7 };
const SPI = { clk: 18, din: 19, dc: 16, cs: 17 };

/** Sends a model what the driver would. */
class LcdStage implements Stage {
  readonly model: LcdModel;
  private readonly clock = { nanos: 0 };
  private display!: Display;

  constructor(truth: Display) {
    this.model = modelOf(truth) as LcdModel;
    this.model['chip'] = { clock: this.clock } as Chip;
  }

  async install({ display }: Board) {
    this.display = display;
  }

  async answersAt() {
    return false;
  }

  async show(picture: Picture) {
    const { display, model } = this;
    const chip = chipOf(display);
    const settings = unpackRecord(chip.settings!, chip.record(display).settings!);
    const { left, top, access, isInverted } = settings as Record<string, number>;
    const send = (command: Command, ...bytes: number[]) => {
      this.clock.nanos += 1e9;
      model['obey'](command);
      model.registers.set(command, bytes);
    };
    const range = (first: number, length: number) =>
      [first, first + length - 1].flatMap((at) => [at >> 8, at & 255]);
    send(Command.SleepOut);
    send(Command.DisplayOn);
    send(Command.PixelFormat, 5);
    send(Command.Access, access);
    send(isInverted ? Command.InversionOn : Command.InversionOff);
    send(Command.Columns, ...range(left, display.width));
    send(Command.Rows, ...range(top, display.height));
    send(Command.Write);
    for (const ink of pixelsOf(picture, { width: display.width, height: display.height }).inks) {
      const [red, green, blue] = colourOfInk(picture, ink);
      model['takePixelByte']((red & 0xf8) | (green >> 5));
      model['takePixelByte'](((green << 3) & 0xe0) | (blue >> 3));
    }
  }
}

describe('colour LCDs', () => {
  const COLOURS = { invert: [false, true], colourOrder: ['RGB', 'BGR'] };

  it.each([
    ['ST7789', 240, 135, COLOURS, 3],
    ['ST7789', 240, 240, {}, 3],
    ['ST7735', 160, 80, COLOURS, 3],
    ['ST7735', 160, 128, { memory: ['128x160', '132x162'] }, 4],
    ['ST7735', 128, 128, { memory: ['128x160', '132x162', '132x132'] }, 5],
  ])('tells each %s of %ix%i, however it is held', async (name, long, short, kinds, questions) => {
    const answers: Answers = [
      [/Which display/, name],
      [/How many pixels/, `${long}x${short}`],
    ];
    const plan = await makePlan(new Owner(answers, () => Promise.reject()));
    const settingsOf = (display: Display) => [
      display.width,
      chipOf(display).record(display).settings,
    ];
    let most = 0;
    for (const keys of variantsOf<Record<string, unknown>>(
      {},
      { ...kinds, rotate: [0, 90, 180, 270] },
    )) {
      const [width, height] = Number(keys.rotate) % 180 ? [long, short] : [short, long];
      const driver = name.toLowerCase();
      const truth = boardSchema.shape.display.parse({ driver, width, height, pins: SPI, ...keys });
      const stage = new LcdStage(truth);
      const owner = new Owner([], async () => ({ width, height, duties: stage.model.duties() }));
      expect(settingsOf((await findDisplay(plan, stage, owner))!)).toEqual(settingsOf(truth));
      most = Math.max(most, owner.pictureQuestions);
    }
    expect(most).toBe(questions);
  });
});

describe('on the real firmware', () => {
  const OLED: Answers = [[/Which display/, 'SSD1306 or']];
  const ON_SPI: Answers = [...OLED, [/marked DC/, 'Yes']];
  const [i2c, spi] = [
    { sda: 16, scl: 17 },
    { ...SPI, reset: 20 },
  ];

  it.each<[string, object, Answers, number]>([
    ['an SH1106 on I2C', { driver: 'sh1106', pins: i2c, address: 0x3d, rotate: 180 }, OLED, 4],
    ['an SH1106 on SPI', { driver: 'sh1106', pins: spi }, ON_SPI, 4],
    ['an SSD1306 on SPI', { driver: 'ssd1306', pins: spi, rotate: 180 }, ON_SPI, 2],
    [
      'a small SSD1306 on I2C',
      { driver: 'ssd1306', height: 32, pins: i2c },
      [...OLED, [/How many pixels/, '128x32']],
      2,
    ],
    [
      'an LCD with no CS',
      {
        driver: 'st7735',
        width: 80,
        height: 160,
        invert: false,
        rotate: 180,
        pins: { ...spi, cs: undefined, backlight: 21 },
      },
      [
        [/Which display/, 'ST7735'],
        [/How many pixels/, '160x80'],
        [/Wire it/, 'The display is on other'],
        [/display's CS/, 'none'],
      ],
      3,
    ],
  ])('finds %s', async (_, display, answers, questions) => {
    const desk = new Desk({ display, buttons: PAD }, answers);
    expect(encodeBoard(await desk.run())).toEqual(encodeBoard(desk.rig.board));
    expect([desk.bootsels, desk.owner.pictureQuestions]).toEqual([1, questions]);
  });

  it('only confirms a ready-made handheld', async () => {
    const thumby = { ...builtInBoard('thumby')!, name: 'mine' };
    const desk = new Desk(thumby, [[/Which display/, titleOf(thumby)]]);
    expect(await desk.run()).toEqual(thumby);
    expect([desk.bootsels, desk.owner.pictureQuestions]).toEqual([1, 1]);
  });

  it.each([
    ['thumby', /^Check that it is switched on, and that it is a TinyCircuits Thumby\.$/],
    ['pico-lcd-1.3', /A pack sits firmly/],
  ])('says what to check on a dark %s', (name, advice) => {
    const board = builtInBoard(name)!;
    expect(checklistFor({ board, part: readyMadePart(board, name) })).toMatch(advice);
  });
});
