// The pages and questions before a game.
import { PassThrough } from 'node:stream';
import { describe, expect, test, vi } from 'vitest';
import { showIntroduction } from '../../../host/apps/terminal/play/flow.js';
import {
  ask,
  choose,
  type Question,
  withLinePrompts,
} from '../../../host/apps/terminal/play/prompts.js';
import { UsageError } from '../../../host/common/errors.js';
import type { MenuFile } from '../../../host/node/storage/menu-file.js';
import type { Core } from '../../../host/snake/core.js';
import { FakeTerminal } from '../../support/fake-terminal.js';
import { modeWith } from './board-text.js';
import { DOWN, STILL_OPEN, UP, watch, wordsOn } from './watching.js';

const paste = (text: string) => `\x1b[200~${text}\x1b[201~`;

function refusing(bad: unknown) {
  return (answer: unknown) => {
    if (answer === bad) throw new UsageError('Not that.');
  };
}

describe('a list', () => {
  const list = (letters: string, rows = 12) =>
    watch(
      (session) => choose(session, { heading: ['Pick'], items: [...letters], check: refusing(1) }),
      new FakeTerminal(60, rows),
    );

  test.each([
    ['\r', 0],
    [`${UP} `, 3],
    [`${UP}${UP}\r`, 2],
    [`${UP}${DOWN}k\r`, 0],
    ['1', 0],
    ['4', 3],
    ['50', STILL_OPEN],
    [`${paste('3\r')}\r`, 0],
    ['\x1b\x1b', undefined],
  ])('answers %j with %s', async (keys, outcome) => {
    const asked = await list('abcd');
    await asked.terminal.type(keys);
    expect(asked.outcome).toBe(outcome);
  });

  test('explains an item that cannot be had, until the next key', async () => {
    const { terminal } = await list('abc');
    await terminal.type('2');
    await terminal.resize(61, 12);
    expect(wordsOn(terminal)).toEqual(['Pick', '1 a', '> 2 b', '3 c', 'Not that.']);
    await terminal.type(DOWN);
    expect(wordsOn(terminal).at(-1)).toBe('Arrows and Enter, or 1 to 3, choose. Esc leaves.');
  });

  test.each([
    [10, '', 'Abcde'],
    [10, DOWN.repeat(6), 'efGhi'],
    [10, UP, 'hijkL'],
    [7, DOWN.repeat(6), 'efGh'],
  ])('scrolls in %i rows to keep the chosen item in the middle: %#', async (rows, keys, shown) => {
    const { terminal } = await list('abcdefghijkl', rows);
    await terminal.type(keys);
    const items = [...terminal.text().matchAll(/^([> ]) [ 1]\d (\w) *$/gm)];
    expect(items.map(([, mark, item]) => (mark === '>' ? item.toUpperCase() : item)).join('')).toBe(
      shown,
    );
    expect(terminal.text()).toContain('1 to 9');
  });
});

describe('a question', () => {
  const QUESTION: Question = { prompt: 'Name', fallback: 'Bo', check: refusing('bad') };
  const asking = () => watch((session) => ask(session, ['Top'], QUESTION), new FakeTerminal(60, 9));

  test.each([
    ['trims its answer', ' Ada \r', 'Ada'],
    ['takes the usual one for blanks', '  \r', 'Bo'],
    ['rubs out a letter with its accent', 'Zoe\u0308\x7f\r', 'Zo'],
    ['starts again at Ctrl-U', 'Ada\x15Cy\r', 'Cy'],
    ['ignores keys that type nothing', `A${UP}\t\r`, 'A'],
    ['takes 64 characters', `a${paste('🐍'.repeat(70))}b\r`, `a${'🐍'.repeat(63)}`],
    ['is left at Esc', 'Ada\x1b\x1b', undefined],
  ])('%s', async (_, keys, outcome) => {
    const asked = await asking();
    await asked.terminal.type(keys);
    expect(asked.outcome).toBe(outcome);
  });

  test('explains a bad answer, and asks afresh', async () => {
    const { terminal } = await asking();
    await terminal.type('bad\rg');
    expect(wordsOn(terminal)).toEqual(['Top', 'Name (Enter for Bo)', '> g█', 'Not that.']);
  });

  test('can be asked line by line, until the input ends', async () => {
    const [input, output] = [new PassThrough(), new PassThrough({ encoding: 'utf8' })];
    input.end('bad\n Ada \n\n');
    const answers = await withLinePrompts(input, output, async (put) => [
      await put(QUESTION),
      await put(QUESTION),
      await put(QUESTION),
    ]);
    const prompt = 'Name (Enter for Bo): ';
    expect(answers).toEqual(['Ada', 'Bo', undefined]);
    expect(output.read()).toBe(`${prompt}Not that.\n${prompt.repeat(3)}`);
  });

  test('by lines leaves the input to the game that follows', async () => {
    const input = new PassThrough();
    input.write('Ada\n');
    await withLinePrompts(input, new PassThrough(), (put) => put(QUESTION));
    expect(input.listenerCount('data')).toBe(0);
  });
});

test("an introduction has its own game's title, and its own mode's rules and keys", async () => {
  const core = {
    snake: { title: 'Worm' },
    modeFacts: () => ({ hasLadder: false }),
  } as unknown as Core;
  const mode = { ...modeWith('wrap'), hasAction: true };
  const noteIntroduced = vi.fn();
  const menuFile = { noteIntroduced } as unknown as MenuFile;
  const shown = await watch((session) => showIntroduction(session, core, mode, menuFile));
  const hint = 'Press any key to go on, or Esc to leave.';
  await shown.terminal.type(paste('x'));
  expect(wordsOn(shown.terminal)).toEqual([
    'WORM',
    'Welcome to Worm',
    '● ● ● ● ● ● @ ★',
    'Eat the food and grow. Keep off yourself.',
    hint,
  ]);
  await shown.terminal.type('x');
  expect(wordsOn(shown.terminal).slice(2)).toEqual([
    'Arrows, WASD steer',
    'X action',
    'Space pause',
    'Esc quit',
    'No walls, and a bonus to race for',
    hint,
  ]);
  await shown.terminal.type('x');
  expect([shown.outcome, noteIntroduced.mock.calls]).toEqual([true, []]);
});
