// All that is said of a board file that is wrong.
import { expect, test } from 'vitest';
import { parseBoard } from '../../../host/hardware/boards/file/parse.js';

const DISPLAY =
  '"driver": "max7219", "width": 8, "height": 8, "pins": {"cs": 17, "clk": 18, "din": 19}';
const BUTTONS = '"buttons": {"turnLeft": 2, "turnRight": 3, "a": 6}';
const fileWith = (keys: string, display = DISPLAY, buttons = BUTTONS) =>
  `{${keys}\n"display": {${display}},\n${buttons}}`;
const WIRE = '"driver": "ws2812", "pins": {"data": 16}';

/** Only what differs from a sound file is shown beside each message. */
const WRONG_FILES: [shown: string, text: string][] = [
  ...['', ' \u00a0\n', '[]', '"x"', 'null', '{}', '{"display": "max7219"}', '{"display": 5}'].map(
    (text): [string, string] => [text, text],
  ),
  ...[
    '"version": 0,',
    '"version": "3", "what": 1,',
    '"name": 5,',
    '"name": null,',
    '"controller": "arduino",',
    '"controller": "other", "piezo": 31,',
    '"controller": "other", "joystick": {"x": 25, "y": 29},',
    '"piezo": 1.5,',
    '"piezo": -1,',
    '"piezo": "pin 31",',
    '"piezo": 33,',
    '"piezo": "GP31",',
    '"piezo": [8],',
    '"piezo": {"pin": 8},',
    '"piezo": 24, "activeHigh": ["b"],',
    '"crystalMs": 5,',
    '"crystalMs": 129,',
    '"crystalMs": 31.5,',
    '"crystalMs": "slow",',
    '"activeHigh": "maybe",',
    '"joystick": "encoder",',
    '"joystick": {"x": 26, "y": 27, "invertX": 31},',
    '"joystick": {"$schema": "", "x": 26, "y": 27},',
    `"readyMade": {"kind": "toy", "title": "", "labels": {"a": "${'A'.repeat(25)}"}},`,
    '"buzzer": 8, "peizo": 8, "clk": 1, "knob": 1, "rotary": 1,',
    '"q": 1, "r": 1, "s": 1, "t": 1, "u": 1, "v": 1, "w": 1, "z": 1, "ninth": 1,',
  ].map((keys): [string, string] => [keys, fileWith(keys)]),
  ...[
    '"width": 8, "pins": {"what": 1}',
    '"driver": 7219',
    '"driver": "max7221"',
    '"driver": "ili9341"',
    `${WIRE}, "height": 6.5`,
    `${WIRE}, "width": 64, "height": 33, "gamma": "2.5"`,
    `${WIRE}, "width": 8, "height": 8, "gamma": "-1", "start": "middle", "skip": 1`,
    DISPLAY.replace('8, "height": 8', '64, "height": 72'),
  ].map((display): [string, string] => [display, fileWith('', display)]),
  ...[
    '"buttons": {"secondA": 1, "left": 2, "turnRight": 3}',
    '"buttons": {"a": 1, "b": 2, "secondA": 3}, "joystick": {"x": 26, "y": 27, "press": 4}',
  ].map((buttons): [string, string] => [buttons, fileWith('', DISPLAY, buttons)]),
];

test('the messages for wrong files', async () => {
  const told = WRONG_FILES.map(([shown, text]) => {
    try {
      parseBoard(text, { source: 'f', defaultName: 'mine' });
    } catch (error) {
      return `> ${shown.trim() || '(nothing)'}\n${(error as Error).message}\n`;
    }
    return expect.unreachable(`${shown} was accepted`);
  });
  await expect(told.join('\n')).toMatchFileSnapshot('reports/wrong-files.txt');
});
