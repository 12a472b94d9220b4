// link/session.c: the pictures and buttons that pass in each role, as docs/protocol.md has them.
import { describe, expect, it } from 'vitest';
import { Button, Change } from '../../../assembly/console/abi.js';
import { Message, Role } from '../../../host/hardware/link/messages.js';
import { AT, type Exports, setting, trap, words } from './bridge/cartridge.js';
import { type Board, range } from './bridge/handheld.js';
import { Plugged } from './bridge/plugged.js';

const OLED = { pixelWidth: 128, pixelHeight: 64 };
const counting = (length: number, first: number, step = 1) =>
  Buffer.from(range(length).map((index) => first + step * index));
const PALETTE = counting(256, 1);
/** The two top bits of some are joins. */
const INKS = counting(32, 3, 8);
const PLAIN_INKS = Buffer.from(INKS.map((ink) => ink & 63));
const SCENE = counting(568, 5);
const REPORT = counting(256, 7);
const header = (brightness: number, tone: number, reportLength: number) =>
  Buffer.concat([Buffer.from(Uint16Array.of(brightness, tone).buffer), words(reportLength)]);
const hex = (...parts: Uint8Array[]) => Buffer.concat(parts).toString('hex');

it.each([
  [Role.Tether, Role.None],
  [Role.Borrow, Role.Mirror],
])(
  "role %d suspends the game before the host's buttons are let go, and role %d starts it",
  (held, free) => {
    const pico = new Plugged().start();
    const attach = (role: Role) => pico.during(() => pico.attach(role), /^(tick.*13|load|buttons)/);
    const release = 'buttons_hold_remotely(0)';
    expect([attach(free), attach(held), attach(free)]).toEqual([
      [release],
      ['tick(1000, 13, 0)', release],
      ['load snake', release],
    ]);
  },
);

describe('a mirror', () => {
  function drawing(board: Board = {}, more: Exports = {}) {
    const boot = (game) => {
      for (const [at, bytes] of [
        [AT.frame, INKS],
        [AT.palette, PALETTE],
        [AT.scene, SCENE],
        [AT.report, REPORT],
      ])
        game.write(at, bytes);
      game.set({ Brightness: 200, Tone: 440 });
      return AT.port;
    };
    return new Plugged().start(board, { boot, report: setting({ ReportLength: 256 }), ...more });
  }

  function redraw(pico: Plugged, Brightness: number) {
    pico.game.set({ Changes: Change.Picture, Brightness });
    pico.c.console_press(Button.A);
  }

  /** Of the frames that have come, and those that are still to. */
  function pictures(pico: Plugged) {
    const parts = pico.settle().filter(({ message }) => message === Message.Picture);
    const payloads = parts.map(({ payload }) => Buffer.from(payload));
    return {
      parts: payloads.map((part) => [part.readUInt32LE(), part.readUInt32LE(4), part.length - 8]),
      bytes: hex(...payloads.map((part) => part.subarray(8))),
    };
  }
  const whole = (brightness: number) => hex(header(brightness, 440, 256), PALETTE, INKS, REPORT);
  const partsOf = (number: number) => [
    [number, 0, 192],
    [number, 192, 192],
    [number, 384, 168],
  ];
  const withScene = { scene: () => AT.scene };

  it('gets the picture at once, in parts, and then one for each change', () => {
    const pico = drawing().attach(Role.Mirror);
    expect(pictures(pico)).toEqual({ parts: partsOf(1), bytes: whole(200) });
    expect(pictures(pico).parts).toEqual([]);
    redraw(pico, 90);
    expect(pictures(pico)).toEqual({ parts: partsOf(2), bytes: whole(90) });
  });

  it.each([
    ['an LED matrix has no scene to wish for', {}, withScene, [1], [INKS]],
    ['a scene comes if it is wished for', OLED, withScene, [1], [INKS, SCENE]],
    ['without the wish, inks lose their joins', OLED, withScene, [], [PLAIN_INKS]],
    ['other wishes are not that one', OLED, withScene, [0xfe], [PLAIN_INKS]],
    ['a game with no scene gives zeros', OLED, {}, [1], [INKS, Buffer.alloc(568)]],
  ])('%s', (_, board, exports, wishes, middle) => {
    // What earlier mirrors wished for and were sent must leave no trace.
    const pico = drawing(board, exports).attach(Role.Mirror, 1).attach(Role.Mirror);
    expect(pictures(pico.attach(Role.Mirror, ...wishes)).bytes).toBe(
      hex(header(200, 440, 256), PALETTE, ...middle, REPORT),
    );
  });

  it('that sends no byte of wishes has none, whatever follows its fields', () => {
    const pico = drawing(OLED, withScene);
    const lengths = range(8).map(() => pictures(pico.attach(Role.Mirror)).bytes.length / 2);
    expect(lengths).toEqual(range(8).fill(552));
  });

  it('that is slow gets whole pictures, and misses those between', () => {
    const pico = drawing();
    pico.send(pico.request('Attach', { role: Role.Mirror }));
    range(2).forEach(() => pico.poll());
    for (const brightness of [10, 20]) redraw(pico, brightness);
    expect(pictures(pico)).toEqual({
      parts: [...partsOf(1), ...partsOf(3)],
      bytes: whole(200) + whole(20),
    });
  });

  it('gets a picture that changed while the reply to Attach was leaving', () => {
    const pico = drawing();
    pico.send(pico.request('Attach', { role: Role.Mirror })).poll();
    redraw(pico, 10);
    expect(pictures(pico).bytes).toBe(whole(10));
  });

  it('gets no report and no tone from a game that has failed', () => {
    const pico = drawing({}, { report: trap }).attach(Role.Mirror);
    expect(pictures(pico).bytes).toBe(hex(header(200, 0, 0), PALETTE, INKS));
  });
});

describe("a tether's buttons", () => {
  const events = (pico: Plugged) =>
    pico
      .settle()
      .map(({ message, payload }) => [
        Message[message],
        ...new Uint32Array(payload.slice().buffer),
      ]);

  it('come with each press, which is counted and repeated with the seven before it', () => {
    const pico = new Plugged().start().attach(Role.Tether);
    expect(events(pico)).toEqual([]);
    pico.presses = [1, 2, 3, 4, 5, 6, 1, 2, 3];
    const sent = events(pico);
    expect([sent.length, sent[0], sent[1], sent[8]]).toEqual([
      9,
      ['Buttons', 1, 0x1, 0],
      ['Buttons', 2, 0x12, 0],
      ['Buttons', 9, 0x23456123, 0],
    ]);
  });

  it('come when what is held changes, and again after Ping, until the next Attach', () => {
    const pico = new Plugged().start().attach(Role.Tether);
    Object.assign(pico, { presses: [Button.A], held: 32 });
    expect(events(pico)).toEqual([['Buttons', 1, 5, 32]]);
    pico.held = 0;
    expect(events(pico)).toEqual([['Buttons', 1, 5, 0]]);
    pico.ask('Ping');
    expect(events(pico)).toEqual([['Buttons', 1, 5, 0]]);
    pico.attach(Role.Tether).ask('Ping');
    expect(events(pico)).toEqual([['Buttons', 0, 0, 0]]);
  });

  it.each([Role.None, Role.Borrow])('do not come in role %d', (role) => {
    const pico = new Plugged().start().attach(role);
    pico.presses = [Button.A];
    expect(events(pico)).toEqual([]);
  });
});

describe("a tether's picture", () => {
  const PICTURE = Buffer.concat([header(150, 880, 0), PALETTE, INKS]);
  const SHOWN = ['show', 'piezo_tone(880)'];

  function show(pico: Plugged, picture: number, offset: number, bytes: Uint8Array) {
    let verdict;
    const trace = pico.during(
      () => ({ verdict } = pico.ask('Show', { picture, offset }, bytes)),
      /^(show|piezo)/,
    );
    return [verdict, ...trace];
  }

  const onDisplay = ({ shown, bridge }: Plugged) => ({
    brightness: shown.brightness,
    palette: bridge.read(shown.palette, 256),
    inks: bridge.read(shown.inks, 32),
    scene: shown.scene ? bridge.read(shown.scene, 568) : undefined,
  });

  it.each([
    ['an LED matrix', {}, [1], undefined],
    ['a display of pixels', OLED, [], undefined],
    ['a display of pixels, with a scene,', OLED, [1], SCENE],
  ])('on %s is shown and sounded with its last byte', (_, board, wishes, scene) => {
    const pico = new Plugged().start(board).attach(Role.Tether, ...wishes);
    const bytes = Buffer.concat(scene ? [PICTURE, scene] : [PICTURE]);
    expect(show(pico, 7, 0, bytes.subarray(0, 100))).toEqual(['Done']);
    expect(show(pico, 7, 100, bytes.subarray(100, -1))).toEqual(['Done']);
    expect(show(pico, 7, bytes.length - 1, bytes.subarray(-1))).toEqual(['Done', ...SHOWN]);
    expect(onDisplay(pico)).toEqual({ brightness: 150, palette: PALETTE, inks: INKS, scene });
  });

  it('stays whole on an LED matrix while the next one arrives', () => {
    const pico = new Plugged().start().attach(Role.Tether);
    expect(show(pico, 7, 0, PICTURE)).toEqual(['Done', ...SHOWN]);
    expect(show(pico, 8, 0, Buffer.alloc(295))).toEqual(['Done']);
    expect(onDisplay(pico)).toMatchObject({ palette: PALETTE, inks: INKS });
  });

  it.each([
    ['of another picture', 8, 100, 196],
    ['after a gap', 7, 101, 195],
    ['that overlaps', 7, 99, 196],
    ['that is too long', 7, 100, 197],
  ])('takes no part %s, and still takes the right one', (_, picture, offset, length) => {
    const pico = new Plugged().start().attach(Role.Tether);
    show(pico, 7, 0, PICTURE.subarray(0, 100));
    expect(show(pico, picture, offset, Buffer.alloc(length))).toEqual(['Malformed']);
    expect(show(pico, 7, 100, PICTURE.subarray(100))).toEqual(['Done', ...SHOWN]);
  });
});
