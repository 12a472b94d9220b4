// One build holds every case, and the screen's height chooses one.
import { beforeAll, describe, expect, it } from 'vitest';
import type { Game } from '../../../host/console/game.js';
import { KitPlayer } from '../../support/kit-player.js';
import { ownGame } from '../../support/own-games.js';

const NAMES = { C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11 };
const SIGNS = { '': 0, '#': 1, b: -1 };
const NOTES = [3, 4, 5, 6, 7, 8].flatMap((octave) =>
  Object.entries(NAMES).flatMap(([name, step]) =>
    Object.entries(SIGNS).map(([sign, shift]) => ({
      name: `${name}${sign}${octave}`,
      hertz: 440 * 2 ** (octave - 4 + (step + shift - 9) / 12),
    })),
  ),
);
const CASES = {
  scale: `play('${NOTES.map(({ name }) => name).join(' ')}', 20)`,
  sloppy: "play('  a  g#  H4 - A9 ', 20)",
  instant: "play('A4 A5', 0)",
  longStatus: "screen.status = 'x'.repeat(500)",
  alphabet: `for (let code = 32; code < 130; code++)
    screen.text(String.fromCharCode(code), (code % 16) * 6, (code / 16 - 2) * 6)`,
};
const SOURCE = `import { games, play, screen } from 'pocket-snake/kit';
${Object.values(CASES)
  .map((code, index) => `if (screen.height == ${37 + index}) ${code};`)
  .join('\n')}
console.log(games.names.length, games.current);
export function update(): void {}`;

let game: Game;
beforeAll(async () => void (game = await ownGame(SOURCE)));
const run = (name: keyof typeof CASES) =>
  new KitPlayer(game, { width: 96, height: 37 + Object.keys(CASES).indexOf(name) }).run(4000);

describe('a tune', () => {
  it('has every note, sharp and flat, to the nearest hertz of equal temperament', () => {
    const { tones } = run('scale');
    expect(tones).toHaveLength(NOTES.length + 1);
    expect(NOTES.filter(({ hertz }, at) => Math.abs(tones[at] - hertz) > 0.75)).toEqual([]);
  });

  it('takes small letters and spare spaces, rests for what is no note, and goes no higher than octave 8', () => {
    expect(run('sloppy').tones).toEqual([880, 831, 0, 0, 0, 7040, 0]);
  });

  it('with no time for its notes is silent', () => {
    expect(run('instant').tones).toEqual([0]);
  });
});

it('a status is cut to what a report holds', () => {
  const player = run('longStatus');
  expect(player.machine.reportBytes()).toHaveLength(256);
  expect(player.status()).toMatch(/^x{100,}$/);
});

it('a game that is not the chooser finds no list of games', () => {
  expect(run('instant').log).toEqual(['0 0']);
});

it('text has all of ASCII, with small letters as capitals and a question mark for the rest', async () => {
  const rows = run('alphabet')
    .rows()
    .map((row) => row.replaceAll('.', ' ').trimEnd());
  await expect(`${rows.join('\n')}\n`).toMatchFileSnapshot('films/alphabet.txt');
});
