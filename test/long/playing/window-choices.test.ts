import { describe, expect, it } from 'vitest';
import {
  $,
  click,
  drop,
  select,
  text,
  texts,
  type,
  visit,
} from '../../apps/web/playing/dom-tab.js';

const LEVEL = '#####\n#@..#\n#...#\n#####\n';

describe("the window's choices", () => {
  it('are a mode and a maze, and only a maze of your own can be taken off, between games', async () => {
    const { location, notice } = await visit('view=window');
    const builtIn = texts('#mazes option');
    notice.value = 'Oh.';
    await select('#modes', 'wrap');
    await select('#mazes', builtIn[1]!);
    expect([
      builtIn[0],
      location.hash,
      $('#mazes').value,
      $('#forget-level'),
      notice.value,
    ]).toEqual(['none', `#view=window&mode=wrap&maze=${builtIn[1]}`, builtIn[1], null, '']);
    expect(text('#mode-blurb')).toMatch(/\w\.$/);
    await drop(`${'n'.repeat(70)}.txt`, LEVEL);
    expect([$('#modes').value, texts('#mazes option').at(-1)]).toEqual(['wrap', 'n'.repeat(60)]);
    await type('ArrowRight');
    expect($('#forget-level')).toBeNull();
    await click('#new-game');
    await click('#forget-level');
    expect([texts('#mazes option'), $('#mazes').value]).toEqual([builtIn, '']);
  });

  it('change to a mode that takes an opened level', async () => {
    await visit('view=window&mode=quest');
    await drop('level.txt', LEVEL);
    expect([$('#modes').value, $('#mazes').value]).toEqual([
      'classic',
      expect.stringMatching(/^level\./),
    ]);
  });

  it('give way to the usual mode of a Snake that is built round another', async () => {
    const { game } = await visit('mode=rainbow');
    const { chosenMode } = await import('../../../host/apps/web/page/window/choices.js');
    const { snakeOf } = await import('../../../host/snake/description.js');
    const snake = snakeOf(game.value)!;
    const modes = ['classic', 'classic', 'wrap'].map((usual) => {
      snake.usualMode = snake.modes.find(({ name }) => name === usual)!;
      return chosenMode(game.value).name;
    });
    expect(modes).toEqual(['rainbow', 'rainbow', 'wrap']);
  });
});
