import { expect, it } from 'vitest';
import { boardIn, NO_PIN } from './bench/boards.js';
import { nativeBuild } from './bench/native.js';

const powerOn = nativeBuild(['controls/piezo']);
const PIN = 21;

function start(piezoPin = PIN) {
  const pico = powerOn({ piezo: PIN });
  pico.call('piezo_start', boardIn(pico, { piezoPin }));
  return { pico, tone: (hertz: number) => (pico.call('piezo_tone', hertz), pico.take()) };
}

it.each([
  [0, 'low'],
  [30, 'low'],
  [31, '31 Hz, 16129/32258'],
  [440, '440 Hz, 1136/2272'],
  [20_000, '20000 Hz, 25/50'],
  [20_001, 'low'],
])('for %i Hz the pin is %s', (hertz, wave) => {
  const { pico, tone } = start();
  tone(1000);
  tone(hertz);
  expect(pico.wave(PIN)).toBe(wave);
});

it('starts low, begins each pitch from the top of a period, and leaves a held note alone', () => {
  const { pico, tone } = start();
  expect(pico.take()).toEqual(['piezo input', 'piezo low']);
  expect([tone(440), tone(440), tone(880), tone(0), tone(0)]).toEqual([
    ['piezo PWM', 'slice 2 counts from 0', 'slice 2 runs'],
    [],
    ['slice 2 stops', 'slice 2 counts from 0', 'slice 2 runs'],
    ['slice 2 stops', 'piezo low'],
    [],
  ]);
});

it('touches nothing on a board that has none', () => {
  const { pico, tone } = start(NO_PIN);
  expect([tone(440), pico.slices[7]]).toEqual([[], { divider: 1, top: 65535, on: false }]);
});
