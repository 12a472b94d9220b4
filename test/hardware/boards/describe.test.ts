import { expect, test } from 'vitest';
import { BUILT_IN_BOARDS, builtInBoard } from '../../../host/hardware/boards/built-in.js';
import { describeBoard, listBoards } from '../../../host/hardware/boards/print.js';
import { parseBoard } from '../../../host/hardware/boards/file/parse.js';

function described(name: string, changes: object = {}) {
  const board = builtInBoard(name)!;
  const text = JSON.stringify({ ...board, display: { ...board.display, ...changes } });
  return describeBoard(parseBoard(text, { source: 'mine.json', defaultName: 'mine' }));
}

test('a panel gets its resistor and capacitor, and a piezo its resistor', () => {
  const text = described('ws2812-8x8');
  expect(text).toMatch(/Display DIN +GP16 +21 +through 330 Ω/);
  expect(text).toMatch(/Piezo +GP8 +11 +through 330 Ω/);
  expect(text).toMatch(/1,000 µF[^]*ground first/);
});

test('a display with its own supply is powered first', () => {
  expect(described('ws2812-8x8', { maxMilliamps: 2000 })).toMatch(/on before the Pico/);
  expect(described('ws2812-8x8')).not.toMatch(/on before the Pico/);
});

test('a board says which kind of display it assumes', () => {
  expect(listBoards(BUILT_IN_BOARDS)).toMatch(/max7219-8x8 .*FC-16[^]*ws2812-8x8 .*zigzag rows/);
  expect(described('ws2812-8x8')).toMatch(/Rigid 8x8[^]*"serpentine": false/);
  expect(described('ws2812-8x8', { serpentine: false })).toMatch(/one-way rows/);
});

test('a chain too long for its budget opens, with a warning', () => {
  const large = { width: 64, height: 64 };
  expect(described('max7219-8x8', large)).toMatch(/Warning: fully lit, it draws 1180 mA/);
  expect(described('max7219-8x8', { ...large, maxMilliamps: 1180 })).not.toMatch(/Warning/);
});

function describedWith(changes: object) {
  const text = JSON.stringify({ ...builtInBoard('max7219-8x8'), ...changes });
  const origin = { source: 'mine.json', defaultName: 'mine' };
  return describeBoard(parseBoard(JSON.stringify(parseBoard(text, origin)), origin));
}

test('a board that is not a Pico has no physical pin numbers', () => {
  const text = describedWith({ controller: 'other', piezo: 29 });
  expect(text).toMatch(/Piezo +GP29 +through/);
  expect(text).not.toMatch(/Physical|pin 3/);
});

test('a ready-made handheld has its own names, and nothing to buy or wire', () => {
  const labels = { up: 'W', a: 'L\x1b' };
  const readyMade = { kind: 'handheld', title: 'Toy', labels, unused: 'Fan.', bootDrive: 'Shake.' };
  const text = describedWith({ readyMade });
  expect(text).toMatch(
    /Toy[^]*Not used:\s+Fan[^]*Boot drive:\s+Shake[^]*W +steers up[^]*Hold L\^\[/,
  );
  expect(text).not.toMatch(/Parts|Wiring|GP\d/);
});

test('a pack lists only the buttons that it lacks', () => {
  const labels = { up: 'Up', down: 'Down', left: 'Left', right: 'Right', a: 'X' };
  const text = describedWith({ readyMade: { kind: 'pack', title: 'Hat', labels } });
  expect(text).toMatch(/Hat\n +1 push button,/);
  expect(text).not.toMatch(/Display (VCC|GND)/);
});

test('a joystick is powered from 3V3, and as the only control tells how to make B', () => {
  const text = describedWith({ buttons: {}, joystick: { x: 26, y: 27, press: 22 } });
  expect(text).toMatch(/Joystick \+5V or VCC +3V3 +36 +never 5 V[^]*VRx +GP26 +31[^]*SW +GP22 +29/);
  expect(text).toMatch(/Stick press, for 0.3 s +is B[^]*Click, then hold, to\s+leave/);
  expect(text).not.toMatch(/push button/);
});

test('a five-way switch is named, and a button that is active high goes to 3V3', () => {
  const buttons = { up: 2, down: 3, left: 4, right: 5, a: 6 };
  const text = describedWith({ buttons, activeHigh: ['a'] });
  expect(text).toMatch(/five-way switch[^]*Right +GP5 +7\n +Button A +GP6 +9 +other leg to 3V3/);
});
