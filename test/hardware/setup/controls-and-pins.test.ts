// Learning the controls, from pins that a test sets.
import { describe, expect, it } from 'vitest';
import { builtInBoard } from '../../../host/hardware/boards/built-in.js';
import {
  askScheme,
  controlPins,
  learnControls,
  schemeOf,
  sparePins,
  suggestControls,
} from '../../../host/hardware/setup/controls.js';
import { PinWatch } from '../../../host/hardware/setup/pin-watch.js';
import { ScriptedAsker } from './scripted-asker.js';

type Pins = Record<number, 'low' | 'high' | number>;
const FREE = [2, 3, 4, 26, 27, 28];
const maskOf = (pins: number[]) => pins.reduce((mask, pin) => mask | (1 << pin), 0);

/** A pin that is not named is open. The pull must have had time to act. */
class Bench {
  ms = 0;
  /** One for each look, which takes 20 ms. After them the pins are at rest. */
  coming: Pins[] = [];
  private now: Pins = {};
  private pull = false;
  private settledPull = false;
  readonly watch = new PinWatch(this);

  constructor(public rest: Pins = {}) {}

  async wait(ms: number) {
    if (this.ms % 20 === 0) this.now = { ...this.rest, ...this.coming.shift() };
    this.ms += ms;
    this.settledPull = this.pull;
  }

  async sense(pullsUp: boolean) {
    const voltageOf = (pin: number) => {
      const level = this.now[pin] ?? (this.settledPull ? 'high' : 'low');
      return typeof level === 'number' ? level : { low: 0, high: 4095 }[level];
    };
    this.pull = pullsUp;
    const high = maskOf([...FREE, 9].filter((pin) => voltageOf(pin) > 2048));
    return { free: maskOf(FREE), high, voltages: [26, 27, 28].map(voltageOf) };
  }
}

async function watching(rest?: Pins) {
  const bench = new Bench(rest);
  await bench.watch.start();
  bench.ms = 0;
  return bench;
}

describe('a watch on the pins', () => {
  const twice = (pins: Pins) => [pins, pins];

  it.each<[string, Pins, Pins[], object?]>([
    ['a button to GND', {}, twice({ 3: 'low' }), { pin: 3, towards: 'low' }],
    ['a button to 3V3', {}, twice({ 27: 'high' }), { pin: 27, towards: 'high' }],
    [
      'a button with its own pull-up',
      { 3: 'high' },
      twice({ 3: 'low' }),
      { pin: 3, towards: 'low' },
    ],
    ['no bounce', {}, [{ 3: 'low' }, { 4: 'low' }]],
    ['neither of two at once', {}, twice({ 3: 'low', 4: 'low' })],
    ['no pin that is tied', { 3: 'low' }, []],
    ["no pin of the display's", {}, twice({ 9: 'low' })],
    ['no stick', { 26: 2048 }, twice({ 26: 0 })],
  ])('for a press feels %s', async (_, rest, coming, felt) => {
    const bench = Object.assign(await watching(rest), { coming });
    expect(await bench.watch.next(100, false)).toEqual(felt && { ...felt, isAnalogue: false });
    expect(bench.ms).toBe(felt ? 40 : 100);
  });

  it.each([
    [2048, 3072, undefined],
    [2048, 3073, 'high'],
    [2048, 1023, 'low'],
    [1025, 4095, 'high'],
    [1024, 4095, undefined],
    [3071, 0, 'low'],
    [3072, 0, undefined],
  ])('for a stick that rests at %i and goes to %i feels %s', async (rest, pushed, towards) => {
    const bench = Object.assign(await watching({ 27: rest }), { coming: twice({ 27: pushed }) });
    expect(await bench.watch.next(100, true)).toEqual(
      towards && { pin: 27, towards, isAnalogue: true },
    );
  });

  it('feels a button that was held at the start, once it has been let go', async () => {
    const bench = Object.assign(await watching({ 3: 'low' }), { rest: {} });
    bench.coming = [{}, {}, ...twice({ 3: 'low' })];
    expect(await bench.watch.next(100, false)).toMatchObject({ pin: 3, towards: 'low' });
  });

  it('finds a stick that is plugged in before it starts again', async () => {
    const bench = Object.assign(await watching(), { rest: { 26: 2000 } });
    await bench.watch.start();
    bench.coming = twice({ 26: 0 });
    expect(await bench.watch.next(100, true)).toMatchObject({ pin: 26 });
  });

  it('waits for a release, and lets one that is stuck hide no other', async () => {
    const bench = Object.assign(await watching(), { coming: twice({ 3: 'low' }) });
    await bench.watch.released(100);
    expect(bench.ms).toBe(60);
    Object.assign(bench, { ms: 0, rest: { 3: 'low' } });
    await bench.watch.released(100);
    expect(bench.ms).toBe(120);
    bench.coming = twice({ 4: 'low' });
    expect(await bench.watch.next(100, false)).toMatchObject({ pin: 4 });
  });
});

describe('suggested controls', () => {
  const board = builtInBoard('max7219-8x8')!;
  const stick = { x: 26, y: 27, swapAxes: false, invertX: false, invertY: false };

  it.each([
    ['Four', { buttons: { up: 2, down: 3, left: 4, right: 5, a: 6, b: 7 } }, [2, 3, 4, 5, 6, 7]],
    ['Two', { buttons: { turnLeft: 2, turnRight: 3, a: 4, b: 5 } }, [2, 3, 4, 5]],
    ['A five', { buttons: { up: 2, down: 3, left: 4, right: 5, a: 6 } }, [2, 3, 4, 5, 6]],
    ['An analogue joystick alone', { buttons: {}, joystick: { ...stick, press: 2 } }, [2, 26, 27]],
    ['An analogue joystick, A', { buttons: { a: 2, b: 3 }, joystick: stick }, [2, 3, 26, 27]],
  ])('for "%s" go on the first free pins', async (answer, controls, pins) => {
    const suggested = suggestControls(await askScheme(new ScriptedAsker(answer)), board.display);
    expect(suggested).toEqual(controls);
    expect(controlPins({ ...board, ...suggested }).sort((a, b) => a - b)).toEqual(pins);
  });

  it("leave out the display's pins, and come to GP0 and GP1 last", () => {
    expect(sparePins(board.display).slice(13)).toEqual([15, 16, 20, 21, 22, 26, 27, 28, 0, 1]);
  });

  it('are those that a pack has', () => {
    expect(schemeOf(builtInBoard('pico-scroll')!).buttons.sort()).toEqual([
      'a',
      'b',
      'turnLeft',
      'turnRight',
    ]);
  });
});

describe('learning the controls', () => {
  /** Each request is met by the next move, which is held for a while. */
  async function learn(scheme: object, moves: Pins[], ...answers: string[]) {
    const [bench, asker] = [new Bench({ 26: 2048, 28: 2048 }), new ScriptedAsker(...answers)];
    asker.onTold = (text) => {
      if (/^(Press|Push)/.test(text)) bench.coming.push(...Array(4).fill(moves.shift()));
    };
    return {
      bench,
      said: asker.said,
      controls: await learnControls(scheme as never, bench.watch, asker),
    };
  }
  const [STICK, PAIR] = [{ buttons: ['a'], hasStick: true }, { buttons: ['a', 'b'] }];
  const joystick = { x: 28, y: 26, swapAxes: false, invertX: true, invertY: false };

  it.each([
    ['low', { buttons: {}, joystick: { ...joystick, press: 3 } }],
    ['high', { buttons: { a: 3 }, activeHigh: true, joystick }],
  ] as const)('finds a stick whose press goes %s', async (level, expected) => {
    const { said, controls } = await learn(STICK, [{ 28: 0 }, { 26: 4095 }, { 3: level }], 'Yes');
    expect(controls).toEqual(expected);
    expect(said).toEqual([
      'Push the stick right, and let it go.',
      'Push the stick down, and let it go.',
      'Press the stick straight in, which is A.',
      'Stick right is GP28, Stick down is GP26, A is GP3.',
      'Did you press the right ones? > Yes',
    ]);
  });

  it('asks again for a pin that is taken, and starts over when told', async () => {
    const moves: Pins[] = [{ 2: 'low' }, { 2: 'low' }, { 3: 'low' }, { 4: 'low' }, { 2: 'high' }];
    const { said, controls } = await learn(PAIR, moves, 'No', 'Yes');
    expect(controls).toEqual({ buttons: { a: 4, b: 2 }, activeHigh: ['b'] });
    expect(said.join(' ')).toBe(
      'Press A. Press B. That was GP2, which is A. Press B. A is GP2, B is GP3. Did you press the right ones? > No: once more Press A. Press B. A is GP4, B is GP2. Did you press the right ones? > Yes',
    );
  });

  it.each([
    ['Try', 'Press the switch straight in, which is A.', [{ 3: 'low' }], 2],
    ['Begin', 'Press Up.', [{ 4: 'low' }, { 3: 'low' }], 4],
  ])('goes on with "%s" when nothing is felt', async (answer, request, moves, up) => {
    const { said, controls } = await learn(
      { buttons: ['up', 'a'] },
      [{ 2: 'low' }, {}, ...(moves as Pins[])],
      answer,
      'Yes',
    );
    expect([said[2], said[4]]).toEqual([expect.stringMatching(/^No press was felt/), request]);
    expect(controls).toEqual({ buttons: { up, a: 3 } });
  });

  it('takes the pins afresh when it tries again, for a stick that was rewired', async () => {
    const [bench, asker] = [new Bench(), new ScriptedAsker('Try', 'Leave')];
    asker.onTold = (text) => {
      if (/^No stick moved/.test(text)) bench.rest = { 26: 2048 };
      if (/right/.test(text) && bench.rest[26]) bench.coming = [{ 26: 0 }, { 26: 0 }];
    };
    expect(await learnControls(STICK as never, bench.watch, asker)).toBeUndefined();
    expect(asker.said[4]).toBe('Push the stick down, and let it go.');
  });
});
