// Setup's questions about the parts and the picture, with a stage that only notes what it is given.
import { describe, expect, it } from 'vitest';
import { Failure } from '../../../host/common/errors.js';
import type { Picture, Rgb } from '../../../host/console/picture.js';
import { builtInBoard } from '../../../host/hardware/boards/built-in.js';
import type { Board } from '../../../host/hardware/boards/schema.js';
import {
  Eyes,
  GREEN,
  ifSeen,
  Mismatch,
  StaysDark,
  wireOrderOf,
} from '../../../host/hardware/setup/eyes.js';
import { locate, pointsOf } from '../../../host/hardware/setup/matrix.js';
import { askPiezo, askPower, checklistFor, makePlan } from '../../../host/hardware/setup/plan.js';
import { readyMadePart } from '../../../host/hardware/setup/ready-made.js';
import { confirmScreen, findColourFaults, findTurn } from '../../../host/hardware/setup/screen.js';
import { findDisplay } from '../../../host/hardware/setup/setup.js';
import { ScriptedAsker } from './scripted-asker.js';

const [LEDS, CHAIN, LCD] = ['ws2812-8x8', 'max7219-8x8', 'pico-lcd-1.3'].map((name) =>
  builtInBoard(name)!,
);
const RED: Rgb = [255, 0, 0];

function looking(board: Board, ...answers: string[]) {
  const stage = {
    installed: [] as Board['display'][],
    shown: [] as Picture[],
    chipAt: 0,
    install: async ({ display }: Board) => void stage.installed.push(display),
    show: async (picture: Picture) => void stage.shown.push(picture),
    answersAt: async (address: number) => address === stage.chipAt,
  };
  const asker = new ScriptedAsker(...answers);
  return { stage, asker, eyes: new Eyes(stage, asker, board, 'Check it.') };
}

describe('looking', () => {
  const question = { text: 'Well?', choices: [{ label: 'Yes', value: 1 }] };

  it('lights LEDs dimly by their places on the wire, and flashes only for one out of reach', async () => {
    const { stage, eyes } = looking(LEDS);
    const [small, large] = [4, 8].map((side) => ({
      ...LEDS.display,
      width: side,
      height: side,
      serpentine: true,
    }));
    await eyes.assume(small);
    await eyes.assume({ ...small });
    await eyes.light(
      large,
      new Map([
        [0, RED],
        [4, GREEN],
      ]),
    );
    const [{ inks, palette, brightness }] = stage.shown;
    expect([inks.join(''), [...palette.subarray(0, 12)], brightness]).toEqual([
      '1000000200000000',
      [0, 0, 0, 0, 255, 0, 0, 0, 0, 255, 0, 0],
      10,
    ]);
    expect(stage.installed).toEqual([small]);
    await eyes.light(large, new Map([[16, RED]]));
    expect(stage.installed).toEqual([small, large]);
    expect(pointsOf(small, [4, 16])).toEqual([{ x: 3, y: 1 }]);
  });

  it.each([
    [['Something'], false, Mismatch],
    [['Nothing'], true, Mismatch],
    [['Nothing', 'Choose'], undefined, StaysDark],
  ])('ends at %j (may be dark: %s)', async (answers, mayBeDark, kind) => {
    const { eyes } = looking(LEDS, ...answers);
    await expect(eyes.ask(question, { mayBeDark })).rejects.toBeInstanceOf(kind);
  });

  it('says what to check when nothing is lit, and asks again', async () => {
    const { eyes, asker } = looking(LEDS, 'Nothing', 'Try', 'Yes');
    expect(await eyes.ask(question)).toBe(1);
    expect(asker.said).toEqual([
      'Well? > Nothing is lit',
      'Nothing is lit. Check it.',
      'What next? > Try again',
      'Well? > Yes',
    ]);
  });

  it('passes over a mismatch, and over nothing else', async () => {
    expect(await ifSeen(Promise.reject(new Mismatch()))).toBeUndefined();
    await expect(ifSeen(Promise.reject(new StaysDark()))).rejects.toBeInstanceOf(StaysDark);
  });

  it('knocks at each address until a chip answers', async () => {
    const { stage, asker, eyes } = looking(LEDS, 'Try');
    asker.onTold = () => (stage.chipAt = 61);
    const found = { ...LEDS.display, address: 61 };
    expect(await eyes.findAddress(LEDS.display, [60, 61])).toEqual(found);
    expect(stage.installed).toEqual([LEDS.display, found]);
    expect(asker.said[0]).toBe(
      'The display does not answer. Its two signal wires may be swapped. Check it.',
    );
  });

  it('offers places block by block in the order of reading, and asks nothing if all agree', async () => {
    const { eyes, asker } = looking(LEDS, '');
    const starts = ['bottom-right', 'top-right', 'bottom-left', 'top-left'];
    const variants = starts.map(
      (start) => ({ ...LEDS.display, start, serpentine: false }) as Board['display'],
    );
    const labels = () =>
      asker.questions
        .at(-1)!
        .choices.slice(0, -2)
        .map(({ label }) => label);
    expect(await locate(eyes, variants, [0, 1])).toEqual([variants[3]]);
    expect(labels()).toEqual(
      ['Top left', 'Top right', 'Bottom left', 'Bottom right'].map((at) => `${at} corner`),
    );

    asker.answers.push('');
    const turned = variants.map((one) => ({ ...one, along: 'columns' }) as Board['display']);
    await locate(eyes, [...variants, ...turned], [1], { width: 4, height: 4, noun: 'tile' });
    expect(labels()).toEqual([
      'Top left tile: top, 2nd from the left',
      'Top left tile: 2nd from the top, left',
      'Top right tile: top, 2nd from the right',
      'Top right tile: 2nd from the top, right',
      'Bottom left tile: 2nd from the bottom, left',
      'Bottom left tile: bottom, 2nd from the left',
      'Bottom right tile: 2nd from the bottom, right',
      'Bottom right tile: bottom, 2nd from the right',
    ]);
  });

  it('at a screen takes darkness for a fault in the wires, unless told otherwise', async () => {
    const { eyes } = looking(LCD, 'Nothing', 'Choose', 'Nothing');
    await expect(findTurn(eyes, LCD.display, [0])).rejects.toBeInstanceOf(StaysDark);
    await expect(findTurn(eyes, LCD.display, [0], true)).rejects.toBeInstanceOf(Mismatch);
    expect(wireOrderOf(LCD.display)).toEqual([]);
  });

  it.each([
    ['Red', false, false],
    ['Blue', false, true],
    ['Cyan', true, false],
    ['Yellow', true, true],
  ])('knows what is wrong when red looks %s', async (answer, isInverted, swapsRedAndBlue) => {
    expect(await findColourFaults(looking(LCD, answer).eyes, LCD.display)).toEqual({
      isInverted,
      swapsRedAndBlue,
    });
  });

  it('tries each kind of screen, and gives up after the last', async () => {
    const kinds = [LCD.display, { ...LCD.display, rotate: 180 as const }];
    expect(await confirmScreen(looking(LCD, 'No', 'Yes').eyes, kinds)).toBe(kinds[1]);
    await expect(confirmScreen(looking(LCD, 'No', 'No').eyes, kinds)).rejects.toBeInstanceOf(
      Mismatch,
    );
  });

  it.each([
    [CHAIN, /^Does the display show this/],
    [LCD, /^Is the F upright/],
  ])('at ready-made display %# confirms it, looks again, or goes back', async (board, asked) => {
    const find = (...answers: string[]) => {
      const { stage, asker } = looking(board, ...answers);
      return {
        said: asker.said,
        found: findDisplay({ board, part: readyMadePart(board, '') }, stage, asker),
      };
    };
    const { said, found } = find('No', 'Look again', 'Yes');
    expect(await found).toBe(board.display);
    expect(said).toEqual(
      [asked, /^That fits no wiring/, /Look again/, asked].map((words) =>
        expect.stringMatching(words),
      ),
    );
    expect(await find('No', 'Choose').found).toBeUndefined();
    expect(await find('Nothing', 'Choose').found).toBeUndefined();
    await expect(find().found).rejects.toThrow('No answer is left');
  });

  it('flashes the likeliest display first, and lets a stop through', async () => {
    const { stage, asker } = looking(CHAIN);
    const part = {
      ...readyMadePart(CHAIN, ''),
      identify: () => Promise.reject(new Failure('Stopped.')),
    };
    await expect(findDisplay({ board: CHAIN, part }, stage, asker)).rejects.toThrow('Stopped.');
    expect([stage.installed, asker.said]).toEqual([[CHAIN.display], []]);
  });
});

describe('the plan', () => {
  const openings = ({ said }: ScriptedAsker) => said.map((text) => text.split(/\n|[.?,] /)[0]);

  it('offers each part once, and shows a ready-made one without asking more', async () => {
    const asker = new ScriptedAsker('TinyCircuits');
    expect(await makePlan(asker)).toMatchObject({
      board: builtInBoard('thumby'),
      scheme: undefined,
    });
    expect(asker.questions[0].choices.map(({ label }) => label)).toMatchInlineSnapshot(`
      [
        "MAX7219 modules",
        "WS2812B or NeoPixel LEDs",
        "SK6812 LEDs, RGBW or RGB",
        "HT16K33 matrix",
        "Pimoroni Pico Scroll Pack",
        "SSD1306 or SH1106 OLED",
        "ST7789 colour LCD",
        "ST7735 colour LCD",
        "Waveshare Pico-LCD-1.3, 240x240, colour",
        "Pimoroni PicoSystem",
        "Hack Club Sprig",
        "TinyCircuits Thumby",
      ]
    `);
    expect(openings(asker)).toMatchInlineSnapshot(`
      [
        "A display that is not listed is not supported",
        "Which display",
        "Ready-made:",
      ]
    `);
  });

  it('asks for other pins until they make a board', async () => {
    const pins = ['none', '23', '9', '9', '12', '11', '9', '10', '11'];
    const asker = new ScriptedAsker(
      'MAX7219',
      '',
      '8x8',
      '',
      'The display is on other',
      ...pins,
      '',
    );
    const plan = await makePlan(asker);
    expect(plan.board.display.pins).toEqual({ cs: 9, clk: 10, din: 11 });
    expect(openings(asker)).toMatchInlineSnapshot(`
      [
        "A display that is not listed is not supported",
        "Which display",
        "Which controls have you",
        "How many LEDs across and down",
        "What powers the display",
        "Wiring:",
        "Wire it with the Pico unplugged",
        "Give one of GP0 to GP22 or GP26 to GP28.",
        "Give one of GP0 to GP22 or GP26 to GP28.",
        "Which pin is the display's CS on",
        "GP9 is already in use.",
        "Which pin is the display's CLK on",
        "Which pin is the display's DIN on",
        "display.pins.clk: GP12 cannot carry the SPI clock",
        "Which pin is the display's CS on",
        "Which pin is the display's CLK on",
        "Which pin is the display's DIN on",
        "Wiring:",
        "Wire it with the Pico unplugged",
      ]
    `);
    expect(checklistFor(plan).split('\n').slice(0, 7)).toMatchInlineSnapshot(`
      [
        "Unplug the Pico, and check:",
        "- The display has power and shares a ground with the Pico. Its pins are soldered.",
        "- Each wire is on its pin. GP numbers are not places on the header.",
        "- The wires go to the end marked DIN, and not to DOUT.",
        "- The display is the part that you chose.",
        "",
        "Wiring:",
      ]
    `);
  });

  it('lets a pin be left out only if the display can do without it', async () => {
    const asker = new ScriptedAsker(
      'ST7789',
      '',
      '',
      'The display is on other',
      ...Array(7).fill(''),
    );
    await makePlan(asker);
    expect(asker.said.filter((line) => line.startsWith('Which pin'))).toMatchInlineSnapshot(`
      [
        "Which pin is the display's SCL or CLK on? Give its GP number. > GP18",
        "Which pin is the display's SDA or DIN on? Give its GP number. > GP19",
        "Which pin is the display's DC on? Give its GP number. > GP16",
        "Which pin is the display's CS on? Give its GP number, or "none". > GP17",
        "Which pin is the display's RES or RST on? Give its GP number, or "none". > GP20",
        "Which pin is the display's BLK or BL on? Give its GP number, or "none". > GP21",
      ]
    `);
  });

  it('asks again for LEDs that are too many for their power', async () => {
    const panel = ['', '32x32', ''];
    const asker = new ScriptedAsker(
      'WS2812B',
      '',
      ...panel,
      "The Pico's",
      ...panel,
      'A 5 V',
      '',
      '',
    );
    expect((await makePlan(asker)).board.display).toMatchObject({ width: 32, maxMilliamps: 2000 });
  });

  it("takes a supply of its own only if it gives more than USB's share", async () => {
    const strong = { ...LEDS.display, maxMilliamps: 5000 };
    expect(await askPower(new ScriptedAsker("The Pico's"), strong)).toEqual(LEDS.display);
    const asker = new ScriptedAsker('A 5 V', '1', '3000');
    expect(await askPower(asker, strong)).toEqual({ ...strong, maxMilliamps: 3000 });
    expect(asker.said[1]).toMatchInlineSnapshot(`"Give a whole number from 451 to 60000."`);
    expect(await askPower(asker, LCD.display)).toBe(LCD.display);
  });

  it('puts a piezo on a pin that neither the display nor a button has', async () => {
    expect(await askPiezo(new ScriptedAsker('No'), CHAIN)).toBeUndefined();
    const asker = new ScriptedAsker('Yes', '7', '17', '');
    expect(await askPiezo(asker, CHAIN)).toBe(8);
    expect(asker.said.slice(1, 3)).toEqual(['GP7 is already in use.', 'GP17 is already in use.']);
  });
});
