// The Build view, with its board files, its sheet and its UF2. What plays on its stage is a stand-in.
import '../../apps/web/making/happy-dom.js';
import { h } from 'preact';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { BoardSheet } from '../../../host/apps/web/page/build/board-sheet.js';
import { openFile, View } from '../../../host/apps/web/page/build/build-view.js';
import { download } from '../../../host/apps/web/page/dom.js';
import { replaceHome } from '../../../host/apps/web/page/games.js';
import { notice } from '../../../host/apps/web/page/notices.js';
import { fault } from '../../../host/apps/web/page/stage/stage.js';
import { makeImage } from '../../../host/apps/web/page/workshop/image.js';
import {
  boardFiles,
  chooseBoard,
  chosenBoard,
  keepBoard,
} from '../../../host/apps/web/page/workshop/own-boards.js';
import { keepOwnGame, projects } from '../../../host/apps/web/page/workshop/own-game.js';
import { builtInBoard } from '../../../host/hardware/boards/built-in.js';
import { sectionsOf } from '../../../host/hardware/boards/describe.js';
import { MAX_BOARD_FILE_BYTES } from '../../../host/hardware/boards/file/parse.js';
import { boardText } from '../../../host/hardware/setup/board-text.js';
import { loadBuiltIn } from '../../../host/node/built-in-games.js';
import {
  change,
  click,
  emptyStorage,
  find,
  fire,
  mount,
  outline,
  pending,
} from '../../apps/web/making/page.js';
import { settle, textOf, textsOf, writeInOtherTab } from '../../apps/web/making/page.js';

const stage = vi.hoisted(() => []);
vi.mock('../../../host/apps/web/page/dom.js', () => ({ download: vi.fn() }));
vi.mock('../../../host/apps/web/page/workshop/image.js', () => ({ makeImage: vi.fn() }));
vi.mock('../../../host/apps/web/page/build/emulated.js', () => ({
  emulate: (board, game) => ({ board, game }),
}));
vi.mock('../../../host/apps/web/page/handheld/handheld.js', () => ({
  Handheld: (props) => void stage.push(props),
}));
vi.mock('../../../host/apps/web/page/handheld/simulated-handheld.js', () => ({
  Simulated: (props) => void stage.push(props),
}));
vi.mock('../../../host/hardware/boards/describe.js', { spy: true });

const [snake, duel] = ['snake', 'duel'].map(loadBuiltIn);
const SMALL = builtInBoard('max7219-8x8')!;
const NAMELESS = JSON.stringify({ ...SMALL, name: undefined });
const show = () => mount(h(View, {}));
const files = () => boardFiles.all.value.map(({ name }) => name);

beforeEach(() => {
  emptyStorage();
  chooseBoard('');
  replaceHome(snake);
  notice.value = '';
  vi.resetAllMocks();
});

describe('the view', () => {
  it('opens on the first board, simulated, and saves a built-in board as a file', async () => {
    await show();
    expect(outline('#side section')).toMatchSnapshot();
    expect(stage.at(-1)).toMatchObject({ game: snake, hardware: { name: 'ws2812-16x16' } });
    await change('#boards', SMALL.name);
    await click('#save-board');
    expect([stage.at(-1).hardware.name, location.hash]).toEqual([
      SMALL.name,
      `#board=${SMALL.name}`,
    ]);
    expect(vi.mocked(download).mock.calls).toEqual([['max7219-8x8.json', boardText(SMALL)]]);
  });

  it('runs the real firmware on request, and starts it again only after a fault', async () => {
    await show();
    const chosen = () => textsOf('[aria-pressed=true]');
    expect(chosen()).toEqual(['Quick simulation']);
    await click('#emulate');
    const { switchOn, expected } = stage.at(-1);
    expect([chosen(), document.activeElement!.id]).toEqual([['Real firmware'], 'stage']);
    expect([switchOn.board.name, expected.name]).toEqual(['ws2812-16x16', 'ws2812-16x16']);
    await click('#emulate');
    expect(stage.at(-1).switchOn).toBe(switchOn);
    fault.value = new Error('It has stopped.');
    await click('#emulate');
    fault.value = undefined;
    expect(stage.at(-1).switchOn).not.toBe(switchOn);
    await change('#boards', SMALL.name);
    expect(stage.at(-1).switchOn.board).toBe(SMALL);
    await click('#simulate');
    expect([chosen(), stage.at(-1).game]).toEqual([['Quick simulation'], snake]);
  });

  it('saves a board file as it came, and forgets it only after asking', async () => {
    keepBoard(NAMELESS, 'mine.json');
    const { id } = chosenBoard();
    keepBoard(`${NAMELESS} `, 'other.json');
    await show();
    expect(textsOf('[label="Your board files"] option')).toEqual(['mine', 'other']);
    await change('#boards', id);
    await click('#save-board', '#forget-board');
    expect(vi.mocked(download).mock.calls).toEqual([['mine.json', NAMELESS]]);
    expect(textOf('dialog h2')).toBe('Forget "mine"?');
    await click('Keep it');
    expect([find('dialog'), files()]).toEqual([null, ['mine', 'other']]);
    await click('#forget-board', 'Forget it');
    expect([files(), document.activeElement!.id, location.hash]).toEqual([['other'], 'boards', '']);
    expect(localStorage.getItem(`pocket-snake.file-name.${id}`)).toBeNull();
    await change('#boards', boardFiles.all.value[0].id);
    expect(find('dialog')).toBeNull();
  });

  it('stops asking about a board that another tab has forgotten', async () => {
    keepBoard(NAMELESS, 'mine.json');
    await show();
    await click('#forget-board');
    writeInOtherTab(chosenBoard().id);
    await settle();
    expect([find('dialog'), find('#boards').value]).toEqual([null, 'ws2812-16x16']);
  });
});

describe('a file', () => {
  const open = (name: string, text: string) => openFile(new File([text], name));

  it.each([
    ['mine.v2.json', 'mine.v2'],
    ['notes.txt', 'notes'],
    ['.json', '.json'],
  ])('%s is a board called %s', async (fileName, name) => {
    expect([await open(fileName, NAMELESS), chosenBoard().board.name]).toEqual([true, name]);
  });

  it('keeps its own name when the list has to number it', () => {
    keepBoard(NAMELESS, 'mine.json');
    expect(keepBoard(`${NAMELESS} `, 'mine.json').name).toBe('mine');
    expect(files()).toEqual(['mine', 'mine 2']);
  });

  it('is listed from storage only if it is a board', () => {
    writeInOtherTab('board.good', { name: 'good', text: NAMELESS });
    writeInOtherTab('board.bad', { name: 'bad', text: '{}' });
    chooseBoard('board.good');
    expect([files(), chosenBoard().board.name]).toEqual([['good'], 'good']);
  });

  it.each([
    ['maze.txt', '@.'],
    ['game.ts', NAMELESS],
    ['game.WASM', NAMELESS],
    ['game.bin', `\0asm\x01\0\0\0${NAMELESS}`],
    ['replay.json', '{"format":'],
  ])('%s is left to others', async (name, text) => {
    expect([await open(name, text), files()]).toEqual([false, []]);
  });

  it.each([
    ['empty.json', '', /^empty\.json, line 1/],
    ['odd.JSONC', '[]', /^odd\.JSONC, line 1/],
    ['big.json', NAMELESS.padEnd(MAX_BOARD_FILE_BYTES + 1), /too large for a board file/],
  ])('%s is refused, and changes nothing', async (name, text, words) => {
    await expect(open(name, text)).rejects.toThrow(words);
    expect([files(), chosenBoard().id]).toEqual([[], 'ws2812-16x16']);
  });
});

describe('the UF2', () => {
  it('is made once for two clicks, and comes with the way to the drive', async () => {
    const making = pending();
    vi.mocked(makeImage).mockReturnValue(making.promise);
    chooseBoard(SMALL.name);
    await show();
    notice.value = 'Old news';
    await click('#uf2', '#uf2');
    expect([find('#uf2').getAttribute('aria-busy'), notice.value]).toEqual(['true', '']);
    making.resolve('image');
    await settle();
    expect(vi.mocked(makeImage).mock.calls).toEqual([[SMALL, snake]]);
    expect(vi.mocked(download).mock.calls).toEqual([['snake-max7219-8x8.uf2', 'image']]);
    expect(textsOf('dialog li')).toEqual([
      'Hold the Pico’s BOOTSEL button while you plug in its USB cable. The cable must be one that carries data.',
      'A drive called RPI-RP2 or RP2350 appears.',
      'Drag "snake-max7219-8x8.uf2" from your downloads onto that drive.',
      'The drive goes, and the game starts. Scores that it had are kept.',
    ]);
    await click('Done');
    expect([find('dialog'), find('#uf2').getAttribute('aria-busy')]).toEqual([null, 'false']);
  });

  it("can be tried again after a failure, and tells a ready-made board's own way", async () => {
    vi.mocked(makeImage)
      .mockRejectedValueOnce(new Error('No firmware.'))
      .mockResolvedValue('image');
    chooseBoard('thumby');
    await show();
    await click('#uf2');
    expect([find('dialog'), notice.value]).toEqual([null, 'No firmware.']);
    await click('#uf2');
    expect(textOf('dialog li')).toContain(builtInBoard('thumby')!.readyMade!.bootDrive);
    await fire('dialog', 'cancel');
    expect(find('dialog')).toBeNull();
  });

  it("has the open project's game on request, once that has run", async () => {
    const state = async () => {
      await settle();
      const { textContent, disabled } = find('#flashed [value=own]');
      return [textContent, disabled, find('#flashed').value, stage.at(-1).game.source];
    };
    const NOT_RUN = ['Yours, once you have run it in Code', true, '', 'snake.wasm'];
    projects.add('mine', 'source');
    await show();
    expect(await state()).toEqual(NOT_RUN);
    keepOwnGame(projects.current.value!, duel);
    expect(await state()).toEqual(['Yours: mine', false, '', 'snake.wasm']);
    await change('#flashed', 'own');
    projects.edit('changed');
    expect(await state()).toEqual(['Yours: mine, as last run', false, 'own', 'duel']);
    await change('#flashed', '');
    expect((await state()).slice(2)).toEqual(['', 'snake.wasm']);
    await change('#flashed', 'own');
    projects.add('another', '');
    expect(await state()).toEqual(NOT_RUN);
  });

  it('can have that game after a reload too', async () => {
    projects.add('mine', 'source');
    keepOwnGame(projects.current.value!, duel);
    vi.resetModules();
    const { ownGame } = await import('../../../host/apps/web/page/workshop/own-game.js');
    expect(ownGame.value).toMatchObject({
      isStale: false,
      game: { crc: duel.crc, source: 'mine' },
    });
  });
});

it('the sheet lays out each kind of block, and draws the wiring of the board that is shown', async () => {
  const rows = [
    ['a', 'b'],
    ['c', 'd'],
  ];
  vi.mocked(sectionsOf).mockReturnValue([
    {
      title: 'Parts',
      blocks: [
        {
          kind: 'list',
          texts: ['A panel', '  Assumed: zigzag', 'What --json prints', '  goes on'],
        },
        { kind: 'prose', texts: ['One.', 'Two.'] },
        { kind: 'lines', texts: ['One.', 'Two.'] },
      ],
    },
    {
      title: 'Wiring',
      blocks: [
        { kind: 'table', rows },
        { kind: 'terms', rows },
      ],
    },
  ]);
  const { root, redraw } = await mount(h(BoardSheet, { board: SMALL }));
  expect(outline(root)).toMatchSnapshot();
  expect(textOf('#wiring')).toContain('MAX7219');
  await redraw(h(BoardSheet, { board: builtInBoard('ws2812-8x8') }));
  expect([textOf('#wiring').includes('MAX7219'), find('#wiring').children.length]).toEqual([
    false,
    1,
  ]);
});
