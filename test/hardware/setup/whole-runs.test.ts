// Setup from a blank Pico to a handheld that plays, on the real firmware.
import { describe, expect, it } from 'vitest';
import { Button } from '../../../assembly/console/abi.js';
import { encodeBoard } from '../../../host/hardware/boards/encode.js';
import { Failure } from '../../../host/common/errors.js';
import { tether } from '../../../host/hardware/link/live.js';
import { Role, Verdict } from '../../../host/hardware/link/messages.js';
import { Desk } from './desk.js';
import type { Answers } from './owner.js';

const MODULE = { width: 8, height: 8 };
const PAD = { up: 2, down: 3, left: 4, right: 5, a: 6, b: 7 };
const CHAIN = { driver: 'max7219', ...MODULE, pins: { cs: 17, clk: 18, din: 19 } };
const ONE_MODULE: Answers = [
  [/Which display/, 'MAX7219'],
  [/How many LEDs/, '8x8'],
];

async function expectToFind(desk: Desk, questions: number, flashes: number) {
  const board = await desk.run();
  expect(encodeBoard(board)).toEqual(encodeBoard(desk.rig.board));
  expect([desk.bootsels, desk.owner.pictureQuestions, desk.flashes]).toEqual([
    1,
    questions,
    flashes,
  ]);
  expect(desk.setup).toMatchObject({ leavesUnplayable: false, unkept: undefined });
}

describe('a whole run', () => {
  it('finds a chain on other pins, and buttons anywhere, and leaves the game playing', async () => {
    const pins = { cs: 9, clk: 10, din: 11 };
    const route = { start: 'bottom-left', serpentine: true, turnAlternateLines: true };
    const desk = new Desk(
      {
        display: { ...CHAIN, width: 16, height: 16, pins, module: 'parola', ...route },
        buttons: { up: 28, down: 0, left: 22, right: 17, a: 26, b: 1 },
        activeHigh: ['down', 'a'],
        piezo: 15,
      },
      [
        [/Which display/, 'MAX7219'],
        [/How many LEDs/, '2x2'],
        [/How many LEDs/, '16 by 16'],
        [/Wire it/, 'The display is on other'],
        ...['gp9', '12', 'GP 11', '9', 'gpio9', 'GP-10', 'GPIO_11'].map((pin): Answers[0] => [
          /display's/,
          pin,
        ]),
        [/passive piezo/, 'Yes'],
        [/the piezo/, '22'],
        [/the piezo/, '15'],
      ],
      MODULE,
    );
    await expectToFind(desk, 5, 2);
    expect(desk.file).toBe(`{
  "display": {
    "driver": "max7219",
    "width": 16,
    "height": 16,
    "pins": { "cs": 9, "clk": 10, "din": 11 },
    "start": "bottom-left",
    "serpentine": true,
    "turnAlternateLines": true,
    "module": "parola"
  },
  "buttons": {
    "up": 28,
    "down": 0,
    "left": 22,
    "right": 17,
    "a": 26,
    "b": 1
  },
  "activeHigh": ["down", "a"],
  "piezo": 15
}
`);
    const heard = desk.owner.heard.join('\n');
    for (const words of [/from 8 to 128/, /GP12 cannot carry/, /GP9 is already/, /GP22 is already/])
      expect(heard).toMatch(words);
    expect(heard).toMatch(/Display CLK +GP10 +14/);

    const link = await desk.timers.open();
    expect(await desk.timers.until(link.ask('Ping', {}))).toMatchObject({ role: Role.None });
    expect(await desk.timers.until(link.info())).toMatchObject({ board: 'mine', fault: '' });
    const presses: Button[] = [];
    await desk.timers.until(tether(link, (press) => press && presses.push(press)));
    desk.press('down');
    await desk.timers.wait(200);
    expect(presses).toEqual([Button.Down]);
    // Its controls own their pins, and it has no I2C bus.
    for (const request of [link.ask('Sense', { pullsUp: 1 }), link.ask('Knock', { address: 60 })])
      await expect(desk.timers.until(request)).rejects.toMatchObject({
        verdict: Verdict.Malformed,
      });
  });

  it('finds RGBW tiles sold as WS2812B on little current, and a joystick', async () => {
    const tile = { width: 4, height: 4 };
    const places = [
      { x: 4, y: 4 },
      { x: 0, y: 0, rotate: 90 },
      { x: 0, y: 4, rotate: 270 },
      { x: 4, y: 0, rotate: 180 },
    ];
    const path = { start: 'top-right', along: 'columns', serpentine: false };
    const wire = { driver: 'sk6812', pins: { data: 16 }, colourOrder: 'BRGW' };
    const desk = new Desk(
      {
        display: { ...wire, ...MODULE, ...path, tiles: { ...tile, places } },
        joystick: { x: 26, y: 28, press: 13, swapAxes: true, invertY: true },
      },
      [
        [/Which display/, 'WS2812B'],
        [/Which controls/, 'An analogue joystick alone'],
        [/How is it made/, 'Several'],
        [/one panel, as/, '4x4'],
      ],
      tile,
    );
    await expectToFind(desk, 8, 3);
    expect(desk.rig.display).toHaveProperty(
      'peakMilliamps',
      expect.toSatisfy((ma) => ma < 64 + 40),
    );
  });

  it('finds the address of a backpack, and a five-way switch to 3V3', async () => {
    const display = { driver: 'ht16k33', pins: { sda: 16, scl: 17 }, address: 0x75, rotate: 270 };
    const desk = new Desk({ display, buttons: { ...PAD, b: undefined }, activeHigh: true }, [
      [/Which display/, 'HT16K33'],
      [/Which controls/, 'A five-way'],
    ]);
    await expectToFind(desk, 3, 3);
    expect([...desk.rig.display.complaints]).toEqual([]);
  });

  it('finds a Scroll Pack that is held upside down', async () => {
    const display = { driver: 'is31fl3731', pins: { sda: 4, scl: 5 }, rotate: 180 };
    const buttons = { a: 15, turnLeft: 14, b: 13, turnRight: 12 };
    await expectToFind(
      new Desk({ display, buttons }, [[/Which display/, 'Pimoroni Pico Scroll']]),
      2,
      2,
    );
  });
});

describe('when things go wrong', () => {
  it('says what to check when nothing lights, and goes on after the cable is back', async () => {
    const desk = new Desk({ display: CHAIN, buttons: PAD }, [...ONE_MODULE, [/What next/, 'Try']]);
    const { rig } = desk;
    rig.display.isPluggedIn = false;
    desk.beforeLook = async () => {
      if (desk.owner.pictureQuestions !== 2) return;
      rig.powerOff();
      rig.display.isPluggedIn = true;
      await desk.wait(3000);
      rig.powerOn();
      await desk.wait(500);
    };
    await expectToFind(desk, 4, 2);
    expect(desk.owner.heard.join()).toMatch(/Nothing is lit[^]*not to DOUT[^]*Display DIN +GP19/);
  });

  it('goes back to the pins when no chip answers, with no second BOOTSEL', async () => {
    const display = { driver: 'ht16k33', pins: { sda: 20, scl: 21 } };
    const desk = new Desk({ display, buttons: PAD }, [
      [/Which display/, 'HT16K33'],
      [/Wire it/, 'The display is wired'],
      [/What next/, 'Choose other'],
      [/Which display/, 'HT16K33'],
      [/Wire it/, 'The display is on other'],
      [/SDA/, '20'],
      [/SCL/, '21'],
    ]);
    await expectToFind(desk, 3, 3);
    expect(desk.owner.heard.join()).toContain('does not answer');
  });

  it('asks again for a button pressed twice, and waits out a pulled cable', async () => {
    const desk = new Desk({ display: CHAIN, buttons: PAD }, ONE_MODULE);
    const obey = desk.owner.onTold!;
    const slips = new Map([
      ['Press Down.', () => desk.press('up')],
      [
        'Press Left.',
        () => {
          desk.rig.powerOff();
          desk.timers.after(3000, () => desk.rig.powerOn());
          desk.timers.after(5000, () => desk.press('left'));
        },
      ],
    ]);
    desk.owner.onTold = (text) => {
      (slips.get(text) ?? obey)(text);
      slips.delete(text);
    };
    await expectToFind(desk, 3, 2);
    expect(desk.owner.heard).toContain('That was GP2, which is Up.');
    expect(desk.owner.heard.join()).toContain('Plug it in again');
  });

  it('notices an image that never arrived', async () => {
    const desk = new Desk({ display: CHAIN, buttons: PAD }, [...ONE_MODULE, [/What next/, 'Stop']]);
    desk.flash = async () => desk.rig.powerOn();
    await expect(desk.run()).rejects.toThrow('still runs what it had before');
  });

  it('keeps what it found when it is stopped, and flashes again after a failure', async () => {
    const display = { ...CHAIN, rotate: 90 };
    const desk = new Desk({ display, buttons: PAD }, [...ONE_MODULE, [/What next/, 'Try']]);
    desk.flash = () => {
      desk.flash = Desk.prototype.flash;
      throw new Failure('The drive disappeared.');
    };
    desk.owner.onTold = (text) => {
      if (text === 'Press Up.') throw new Failure('Stopped.');
    };
    await expect(desk.run()).rejects.toThrow('Stopped.');
    expect(desk.owner.heard).toContain('The drive disappeared.');
    expect(desk.file).toBeUndefined();
    expect(desk.setup.leavesUnplayable).toBe(true);
    expect(JSON.parse(desk.setup.unkept!)).toMatchObject({
      display: { module: 'generic' },
      buttons: PAD,
    });
  });
});
