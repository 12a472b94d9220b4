import { expect, test } from 'vitest';
import { builtInBoard } from '../../../host/hardware/boards/built-in.js';
import { boardSchema } from '../../../host/hardware/boards/schema.js';
import { Fingers } from '../../../host/hardware/emulator/fingers.js';
import { FlashChip } from '../../../host/hardware/emulator/flash-chip.js';
import { Handheld } from '../../../host/hardware/emulator/handheld.js';

const PAD = {};
const ONE_BUTTON = { buttons: { up: 2, down: 3, left: 4, right: 5, a: 6 } };
const STICK = { buttons: { a: 6, b: 7 }, joystick: { x: 26, y: 27 } };

/** All that is done to the handheld, each with its millisecond. */
function diaryOf(controls: object, act: (fingers: Fingers) => void) {
  const board = boardSchema.parse({ ...builtInBoard('max7219-8x8'), ...controls });
  const handheld = new Handheld(board, new FlashChip(new Uint8Array()));
  const diary: string[] = [];
  let [now, isDone] = [0, false];
  const note = (what: string) => void diary.push(`${now} ${what}`);
  for (const [name, control] of [...handheld.buttons].reverse())
    control.set = (isClosed, bounce) => note(`${isClosed ? '+' : '-'}${name}${bounce ? '!' : ''}`);
  handheld.powerOn = () => note('on');
  handheld.powerOff = () => note('off');
  const fingers = new Fingers(handheld);
  act(fingers);
  fingers.afterwards(() => (isDone = true));
  for (; now < 9000; now++) {
    fingers.pass(1);
    if (isDone) break;
  }
  note('done');
  return diary.join(', ');
}

const taps =
  (...names: ('a' | 'b' | 'up' | 'left' | 'turnLeft')[]) =>
  (fingers: Fingers) =>
    names.forEach((name) => fingers.tap(name));

test.each<[string, object, (fingers: Fingers) => void, string]>([
  [
    'taps follow at once, unless the same switch has yet to settle',
    PAD,
    taps('a', 'b', 'up', 'a', 'a'),
    '0 +a, 10 -a, 10 +b, 20 -b, 20 +up, 30 -up, 38 +a, 48 -a, 76 +a, 86 -a, 86 done',
  ],
  [
    'a stick is given time to spring back',
    STICK,
    taps('up', 'left', 'a'),
    '0 +up, 10 -up, 46 +left, 56 -left, 92 +a, 102 -a, 102 done',
  ],
  ['a button that the board lacks does nothing', PAD, taps('turnLeft'), '46 done'],
  [
    'an only button is B when it is held, and not soon after an A',
    ONE_BUTTON,
    taps('a', 'b', 'up'),
    '0 +a, 10 -a, 538 +a, 876 -a, 904 +up, 914 -up, 914 done',
  ],
  ['a hold lasts over half a second', PAD, (one) => one.hold('a'), '0 +a, 520 -a, 520 done'],
  [
    'an only button holds A after a click',
    ONE_BUTTON,
    (one) => one.hold('a'),
    '0 +a, 10 -a, 38 +a, 558 -a, 586 done',
  ],
  ['an only button holds B longer', ONE_BUTTON, (one) => one.hold('b'), '0 +a, 848 -a, 876 done'],
  [
    'two presses may overlap',
    PAD,
    (one) => [one.down('a'), one.down('up'), one.up('a')],
    '0 +a, 10 +up, 20 -a, 20 done',
  ],
  [
    'the chooser is asked for with A and B, once both have settled',
    PAD,
    (one) => [one.tap('b'), one.askForGames(), one.tap('a'), one.askForGames()],
    '0 +b, 10 -b, 38 +a, 38 +b, 2638 -a, 2638 -b, 2666 +a, 2676 -a, ' +
      '2704 +a, 2704 +b, 5304 -a, 5304 -b, 5304 done',
  ],
  [
    'an only button asks for the chooser for over five seconds',
    ONE_BUTTON,
    (one) => one.askForGames(),
    '0 +a, 5628 -a, 5656 done',
  ],
  ['a power cycle waits for the boot', PAD, (one) => one.powerCycle(), '0 off, 0 on, 150 done'],
  [
    'a button that is held through a power cycle does not bounce',
    PAD,
    (one) => [one.powerCycle('b'), one.tap('b')],
    '0 off, 0 +b!, 0 on, 150 -b, 178 +b, 188 -b, 188 done',
  ],
  [
    'an only button that was down at power-on has been A',
    ONE_BUTTON,
    (one) => [one.powerCycle('b'), one.tap('b')],
    '0 off, 0 +a!, 0 on, 150 -a, 678 +a, 1016 -a, 1044 done',
  ],
  [
    'a direction may be held at power-on beside an only button',
    ONE_BUTTON,
    (one) => one.powerCycle('up'),
    '0 off, 0 +up!, 0 on, 150 -up, 150 done',
  ],
])('%s', (_, controls, act, diary) => {
  expect(diaryOf(controls, act)).toBe(diary);
});
