// One build holds every case. The first frame draws nothing, and the time to the second chooses one.
import { beforeAll, describe, expect, it } from 'vitest';
import { Button, Surface } from '../../../assembly/console/abi.js';
import type { Game } from '../../../host/console/game.js';
import { colourOfInk } from '../../../host/console/picture.js';
import { KitPlayer } from '../../support/kit-player.js';
import { ownGame } from '../../support/own-games.js';

const FAR = 2_000_000_000;
/** The top left of the picture, which is 8 wide and 6 high. The rest is dark. */
const PICTURES = {
  'screen.set(1.9, 0); screen.set(-0.5, 1); screen.set(8, 0); screen.set(0, 6)': '.#',
  'screen.fill(-2, -1, 4, 3); screen.fill(6, 0, Infinity, 1); screen.fill(3, 3, -1, 2)':
    '##....## ##',
  'screen.outline(1, 0, 4, 3); screen.outline(6, 1, 0, 3)': '.#### .#..# .####',
  'screen.clear(0x000001); screen.fill(0, 1, 8, 9, 0); screen.set(2, 0, 0)': '##.#####',
  'screen.line(5, 2, 0, 0); screen.line(7, 0, 7, 0)': '##.....# ..## ....##',
  'screen.line(0, 3, 1, 0)': '.# .# # #',
  [`screen.line(-${FAR}, -${FAR}, ${FAR}, ${FAR})`]: '# .# ..# ...# ....# .....#',
  'screen.clear(0xff); ring.draw(0, 0); screen.fill(3, 0, 9, 9, 0); screen.fill(0, 3, 9, 9, 0)':
    '### ### ##',
  'ring.draw(-1, -1); ring.draw(6, 0); ring.draw(0, 5); ring.draw(9, 9)':
    '.#....## #.....# ......## . . ###',
  'screen.text(-7, 0, 0)': '....### ......# ###...# .....# .....#',
  "screen.text('M:a', -3, -1)": '##..#..# .#.....# .#..#..# .#.....#',
  "screen.text('é', 6, 3)": '. . . ......## . .......#',
  "screen.banner('1')": '...# ..## ...# ...# ..###',
};
const OTHERS = {
  facts: `ring.draw(0, 0, 0x123456); console.log(ring.width, ring.height, screen.textWidth('Hi, W'), screen.textWidth(''),
    screen.get(0, 0), screen.get(1, 0), screen.get(2, 0), screen.get(-1, 1), rgb(300, 1.5, -4))`,
  scrolls: "screen.clear(); screen.banner('L  T', 0xff, 0)",
  many: 'screen.clear(); for (let n = 0; n < screen.height * 8; n++) screen.set(n % 8, n / 8, n < 63 || screen.height > 8 ? shade(n) : 0)',
  fades: 'screen.set(0, 0, 0x123456); screen.set(1, 0, time.frames + 1)',
  greys:
    'screen.set(0, 0, 0xffffff); screen.set(1, 0, 0x00ff00); screen.set(2, 0, 0x0000ff); screen.set(3, 0, 1)',
  letter: "new Sprite('r?')",
  digit: "new Sprite('2', [1])",
  wide: "new Sprite('r'.repeat(129))",
  read: 'for (let n = 0; n < 9; n++) screen.set(list[n], 0)',
  write: 'for (let n = 0; n < 9; n++) bytes[n] = 1',
};
const CASES = [...Object.keys(PICTURES), ...Object.values(OTHERS)];
const SOURCE = `import { rgb, screen, Sprite, time } from 'pocket-snake/kit';
const ring = new Sprite(\`
  #1r

  g . g
  bbk\`, [0x010203]);
const list = [1, 2];
const bytes = new Uint8Array(2);
function shade(n: i32): i32 { return rgb(n * 4 % 256, n / 2, 1); }
let chosen = -1;
export function update(): void {
  if (chosen < 0) chosen = time.frames ? time.ms - 33 : -1;
${CASES.map((code, index) => `  if (chosen == ${index}) { ${code}; }`).join('\n')}
}`;

let game: Game;
beforeAll(async () => void (game = await ownGame(SOURCE)));

function drawn(code: string, surface = Surface.OnOff, height = 6) {
  const player = new KitPlayer(game, { height, surface });
  player.now = 33 + CASES.indexOf(code);
  return player.press(Button.None);
}

function coloursOf({ machine }: KitPlayer) {
  const picture = machine.picture();
  return Array.from(picture.inks, (ink) => [...colourOfInk(picture, ink)]);
}

describe('drawing', () => {
  it.each(Object.entries(PICTURES))('%s', (code, picture) => {
    const rows = picture.split(' ');
    const whole = Array.from({ length: 6 }, (_, y) => (rows[y] ?? '').padEnd(8, '.'));
    expect(drawn(code).rows()).toEqual(whole);
  });

  it('gives sizes, and the colours that were drawn even on LEDs of one colour', () => {
    expect(drawn(OTHERS.facts).log).toEqual([
      `3 3 20 0 ${0x123456} ${0x010203} ${0xff0000} 0 ${0xff0100}`,
    ]);
  });

  it('scrolls a wide banner after a rest, and comes round again', () => {
    const player = drawn(OTHERS.scrolls);
    const tops = [0, 400, 760, 560].map((ms) => player.run(ms).rows()[0]);
    expect(tops).toEqual(['#.......', '#.......', '###.....', '#.......']);
  });

  it.each([
    [OTHERS.letter, 'A sprite is made of'],
    [OTHERS.digit, 'a digit with no colour'],
    [OTHERS.wide, 'at most 128'],
    [OTHERS.read, 'Index out of range'],
    [OTHERS.write, 'Index out of range'],
  ])('%s fails at its line', (code, message) => {
    const line = SOURCE.split('\n').findIndex((text) => text.includes(code)) + 1;
    expect(() => drawn(code)).toThrow(new RegExp(`game\\.ts:${line}:\\d+: .*${message}`));
  });
});

describe('colours', () => {
  const shade = (n: number) => [(n * 4) % 256, n >> 1, 1];

  it('are exact up to 63 and black', () => {
    const exact = Array.from({ length: 63 }, (_, n) => shade(n));
    expect(coloursOf(drawn(OTHERS.many, Surface.Screen, 8))).toEqual([...exact, [0, 0, 0]]);
  });

  it('are rounded past that, and never to black', () => {
    coloursOf(drawn(OTHERS.many, Surface.Screen, 64).run(100)).forEach((colour, n) => {
      const errors = colour.map((amount, channel) => Math.abs(amount - shade(n)[channel]));
      expect(Math.max(...errors)).toBeLessThan(Math.max(...shade(n)) < 43 ? 85 : 44);
      expect(colour).not.toEqual([0, 0, 0]);
    });
  });

  it('that are drawn over make room, in a game that never clears', () => {
    const player = drawn(OTHERS.fades, Surface.Screen).run(33 * 200);
    expect(coloursOf(player).slice(0, 2)).toEqual([
      [0x12, 0x34, 0x56],
      [0, 0, 202],
    ]);
  });

  it('keep their order of lightness on grey LEDs', () => {
    const greys = [255, 199, 143, 64, 0].map((grey) => [grey, grey, grey]);
    expect(coloursOf(drawn(OTHERS.greys, Surface.Grey)).slice(0, 5)).toEqual(greys);
  });
});
