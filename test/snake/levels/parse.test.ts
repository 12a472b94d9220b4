import { describe, expect, it } from 'vitest';
import { loadGame } from '../../../host/node/assets.js';
import { completeSetup } from '../../../host/snake/choices.js';
import { Core } from '../../../host/snake/core.js';
import { parseLevel } from '../../../host/snake/levels/parse.js';
import { type ModeName } from '../../../host/snake/names.js';
import { MODE_NAMES } from '../../support/modes.js';

const CLEAN = '; a comment\n########\n#@  $  #\n#  ##  #\n########\n';
const ROWS = ['########', '#@..$..#', '#..##..#', '########'];
const glyphs = (text: string) => text.replaceAll('#', '□').replace('@', '●').replace('$', '★');
const doubled = CLEAN.replace(/^[^;\n].*/gm, (row) => [...row].join(' '));

function start(text: string, mode: ModeName = 'classic') {
  const core = new Core(loadGame());
  core.newGame(completeSetup(core, { mode, level: parseLevel(text, 'test.txt') }));
  return core.state();
}

describe('a level', () => {
  it.each(
    Object.entries({
      clean: CLEAN,
      CRLF: CLEAN.replaceAll('\n', '\r\n'),
      CR: CLEAN.replaceAll('\n', '\r'),
      'with a BOM': `\ufeff${CLEAN}`,
      'with trailing spaces': CLEAN.replaceAll('\n', '  \n'),
      'with no-break spaces': CLEAN.replaceAll(' ', '\u00a0'),
      'among blank lines': `\n  \n${CLEAN}\n\t\n\n`,
      'with a lower-case s': CLEAN.replace('@', 's'),
      "in the game's glyphs": glyphs(CLEAN),
      'copied from the screen': glyphs(doubled),
      'copied from the screen in rocks': doubled.replace('@', 'S'),
      'in glyphs two columns wide': glyphs(CLEAN).replaceAll(' ', '  '),
      "in nSnake's format": `name=Box\nauthor=a=b\n; c\nstart\n${CLEAN}end\n`,
    }),
  )('reads the same %s', (_, text) => {
    expect(parseLevel(text, 'box.txt').rows).toEqual(ROWS);
  });

  it('fills short rows with floor, and is named for its file unless it has a title', () => {
    expect(parseLevel('#\n\n  @', 'my.level.txt')).toMatchObject({
      name: 'my.level',
      rows: ['#..', '...', '..@'],
    });
    expect(parseLevel('Name = <b>\nstart\n@.\nend', 'x').name).toBe('<b>');
  });

  it("keeps nSnake's 78x21 field, even where its edges are open", () => {
    const rows = Array.from({ length: 21 }, (_, y) => (y === 10 ? '  # @' : '').padEnd(78));
    expect(start(`name=Open\nstart\n${rows.join('\n')}\nend\n`)).toMatchObject({
      width: 78,
      height: 21,
      snake: [[4, 10]],
    });
  });

  it.each(MODE_NAMES)('replaces the board and the start in %s', (mode) => {
    const state = start(CLEAN, mode);
    expect(state).toMatchObject({ width: 8, height: 4, snake: [[1, 1]], food: [4, 1] });
    expect(state.walls).toHaveLength(22);
  });

  it.each([
    ['@\t.', 'line 1, column 2: a tab'],
    [';\n@.\n.x', 'line 3, column 2: unknown character "x"'],
    ['@.\x1b', 'line 1, column 3: unknown character'],
    ['@.\n.S', 'line 2, column 2: a second start; the first is at line 1, column 1'],
    ['@$$', 'line 1, column 3: a second food'],
    ['##\n..', 'no start'],
    ['; nothing\n', 'no picture'],
    ['start\n@.', 'no line "end"'],
    ['\n.#.\n#@#\n.#.', 'start, at line 3, column 2, is walled in'],
    ['@.#$', "food, at line 1, column 4, is out of the snake's reach"],
    [`@${'.'.repeat(128)}`, 'line 1, column 129: this row is too long'],
    [`@${'.\n'.repeat(129)}`, 'line 129: at 2x129 the level is too large'],
    [`@${`${'.'.repeat(64)}\n`.repeat(64)}`, 'line 64: at 65x64 the level is too large'],
  ])('%j is refused', (text, cause) => {
    expect(() => start(text)).toThrow(cause);
  });

  it('may have 4,096 cells, in a file of 256 KiB', () => {
    const text = `@${`${'.'.repeat(64)}\n`.repeat(64).slice(1)};`.padEnd(262_144);
    expect(parseLevel(text, '.a')).toMatchObject({ name: '.a', rows: { length: 64 } });
    expect(() => parseLevel(`${text} `, 'a')).toThrow('too large, at over 262144 characters');
  });

  it.each(MODE_NAMES)('may be smaller than the smallest plain board of %s', (mode) => {
    expect(start('@..\n...', mode)).toMatchObject({ width: 3, height: 2, status: 'playing' });
  });

  it('may put its food across the edge in wrap', () => {
    expect(start('@.#$', 'wrap').food).toEqual([3, 0]);
  });
});
