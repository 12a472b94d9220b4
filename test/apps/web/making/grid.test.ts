// The level's picture, and the changes that can be made to it.
import './happy-dom.js';
import { h } from 'preact';
import { describe, expect, it, vi } from 'vitest';
import { lineOf, marked, resized } from '../../../../host/apps/web/page/levels/drawing.js';
import {
  change,
  drawings,
  history,
  travel,
} from '../../../../host/apps/web/page/levels/drawings.js';
import { Grid } from '../../../../host/apps/web/page/levels/grid.js';
import { find, fire, mount, settle, textOf, writeInOtherTab } from './page.js';

const rowsOf = (picture: string) => picture.split(' ');

describe('a drawing', () => {
  it.each([
    [[2, 3], [2, 3], '2,3'],
    [[1, 1], [4, 2], '1,1 2,1 3,2 4,2'],
    [[3, 5], [2, 2], '3,5 3,4 2,3 2,2'],
  ])('has a line from %j to %j through %s', (from, to, cells) => {
    expect(lineOf(from, to).join(' ')).toBe(cells);
  });

  it.each([
    ['#', [1, 0], false, '.#.. @... ...$'],
    ['#', [1, 0], true, '.##. @... .##$'],
    ['#', [3, 1], true, '.... @..# ...$'],
    ['.', [0, 0], true, '.... @... ....'],
    ['#', [0, 1], false, '.... @... ...$'],
    ['$', [0, 1], false, '.... @... ...$'],
    ['$', [1, 0], true, '.$.. @... ....'],
    ['@', [3, 2], true, '.... .... ...@'],
    ['@', [4, 0], false, '.... @... ...$'],
    ['#', [0, -1], true, '.... @... ...$'],
  ])('takes %s at %j (mirrored: %s) as %s', (mark, at, mirrors, picture) => {
    expect(marked(rowsOf('.... @... ...$'), at, mark, mirrors)).toEqual(rowsOf(picture));
  });

  it('is mirrored only on request', () => {
    expect(marked(['.@.'], [0, 0], '#')).toEqual(['#@.']);
  });

  it.each([
    [3, 3, '#.. .@. ...'],
    [1, 2, '@ .'],
    [1, 1, '@'],
  ])('is %ix%i as %s', (width, height, picture) => {
    expect(resized(rowsOf('#. .@'), { width, height })).toEqual(rowsOf(picture));
  });

  it('has at most 128 cells a side and 4,096 in all', () => {
    for (const [width, height] of [
      [128, 32],
      [32, 128],
    ])
      expect(resized([], { width, height }).join('')).toHaveLength(4096);
    for (const [width, height] of [
      [129, 1],
      [1, 129],
      [0, 1],
      [1, 0],
      [1, 1.5],
      [65, 64],
    ])
      expect(() => resized([], { width, height })).toThrow(`cannot be ${width}x${height}.`);
  });

  it('is read from storage only if it is a whole picture', () => {
    for (const [name, text] of Object.entries({ good: '@.\n..', ragged: '@.\n.', bare: '..' }))
      writeInOtherTab(`drawing.${name}`, { name, text });
    expect(drawings.all.value.map(({ name }) => name)).toEqual(['good']);
  });

  it('has a history of its own, which a new change cuts short', () => {
    drawings.add('one', '@.');
    const first = drawings.current.value!.id;
    for (const row of ['@#', '@#', '@$']) change([row]);
    travel('undo');
    drawings.add('two', '.@');
    for (const way of ['undo', 'redo']) travel(way);
    expect([drawings.current.value!.text, history()]).toEqual(['.@', { undo: [], redo: [] }]);
    drawings.choose(first);
    expect([drawings.current.value!.text, history()]).toEqual([
      '@#',
      { undo: ['@.'], redo: ['@$'] },
    ]);
    travel('redo');
    expect(history()).toEqual({ undo: ['@.', '@#'], redo: [] });
    travel('undo');
    change(['#@']);
    expect(history()).toEqual({ undo: ['@.', '@#'], redo: [] });
  });

  it('can be undone 200 steps', () => {
    drawings.add('long', '@');
    for (let steps = 1; steps <= 201; steps++) change([steps % 2 ? '@.' : '@#']);
    expect([history().undo.length, history().undo[0]]).toEqual([200, '@.']);
  });
});

describe('the grid', () => {
  let painted: string[] = [];
  let room = [0, 0];
  let observer;
  const scrollIntoView = vi.fn();
  const setPointerCapture = vi.fn();
  const round = (value) => (typeof value === 'number' ? Number(value.toFixed(2)) : value);
  const context = new Proxy(
    {},
    {
      get:
        (_, name) =>
        (...given) =>
          painted.push(`${name} ${given.map(round).join(' ')}`.trim()),
      set: (_, __, colour) => !!painted.push(colour),
    },
  );
  Object.assign(HTMLCanvasElement.prototype, {
    getContext: () => ((painted = []), context),
    getBoundingClientRect: () => ({ x: 100, y: 200 }),
  });
  Object.assign(HTMLDivElement.prototype, { scrollIntoView, setPointerCapture });
  Object.defineProperties(HTMLDivElement.prototype, {
    offsetWidth: { get: () => room[0] },
    offsetHeight: { get: () => room[1] },
  });
  vi.stubGlobal('devicePixelRatio', 1.25);
  vi.stubGlobal('ResizeObserver', function (measure) {
    return (observer = { measure, observe: vi.fn(), disconnect: vi.fn() });
  });

  /** With cells of ten pixels. It shows each change, as the view does. */
  async function grid(picture = '.... .@.. ....', more = {}) {
    room = [49, 32];
    const changes: string[] = [];
    const gridOf = (rows: string[]) =>
      h(Grid, { rows, mark: '#', mirrors: false, isZoomed: false, onChange, ...more });
    function onChange(rows: string[]) {
      changes.push(rows.join(' '));
      void show(rows.join(' '));
    }
    const { redraw, unmount } = await mount(gridOf(rowsOf(picture)));
    const show = (next: string) => redraw(gridOf(rowsOf(next)));
    return { changes, show, unmount };
  }
  const point = (type: string, x: number, y: number, more = {}) =>
    fire('#grid', `pointer${type}`, { pointerId: 1, x: 109 + 10 * x, y: 209 + 10 * y, ...more });
  const key = (key: string, more = {}) => fire('#grid', 'keydown', { key, ...more });
  const wallsPainted = () => painted.filter((call) => call.startsWith('roundRect')).length;

  it('paints a chequered floor, with square walls, round food and an arrow for the start', async () => {
    await grid('.$ @# ..');
    expect([find('canvas').width, find('canvas').height]).toEqual([26, 39]);
    expect(painted.join(', ').split(/, (?=#1)/)).toEqual([
      'setTransform 13 0 0 13 0 0',
      '#131c27, fillRect 0 0 1 1',
      '#182331, fillRect 1 0 1 1, #ff5238, beginPath, arc 1.5 0.5 0.34 0 6.28, fill',
      '#182331, fillRect 0 1 1 1, #2fdca6, beginPath, lineTo 0.15 1.1, lineTo 0.95 1.5, lineTo 0.15 1.9, fill',
      '#131c27, fillRect 1 1 1 1, #4468d8, beginPath, roundRect 1.04 1.04 0.92 0.92 0.14, fill',
      '#131c27, fillRect 0 2 1 1',
      '#182331, fillRect 1 2 1 1',
    ]);
  });

  it('paints each mark in its own cell', async () => {
    await grid('... ..@ .$.');
    expect(painted.filter((call) => /^(arc|lineTo)/.test(call))).toEqual([
      'lineTo 2.15 1.1',
      'lineTo 2.95 1.5',
      'lineTo 2.15 1.9',
      'arc 1.5 2.5 0.34 0 6.28',
    ]);
  });

  it.each([
    [[83, 500], false, '80px 60px'],
    [[500, 47], false, '60px 45px'],
    [[0, 0], false, '4px 3px'],
    [[83, 500], true, '128px 96px'],
    [[200, 500], true, '200px 150px'],
  ])('follows its room to %j (zoomed: %s), at %s', async (next, isZoomed, size) => {
    const { unmount } = await grid(undefined, { isZoomed });
    room = next;
    observer.measure();
    await settle();
    expect(`${find('#grid').style.width} ${find('#grid').style.height}`).toBe(size);
    expect(observer.observe.mock.calls).toEqual([[find('.sheet'), { box: 'border-box' }]]);
    await unmount();
    expect(observer.disconnect).toHaveBeenCalledOnce();
  });

  it('shows a stroke as it grows, and hands it over whole at its end', async () => {
    const { changes } = await grid();
    await point('move', 3, 2);
    await point('up', 3, 2);
    await point('down', 0, 0);
    expect([wallsPainted(), setPointerCapture.mock.lastCall]).toEqual([1, [1]]);
    await point('move', 3, 0);
    for (const type of ['down', 'move', 'up']) await point(type, 0, 2, { pointerId: 2 });
    await point('move', 3, 5);
    room = [49, 33];
    observer.measure();
    await settle();
    expect([wallsPainted(), changes]).toEqual([6, []]);
    await point('cancel', 0, 0);
    await point('down', 1, 0, { button: 2 });
    expect(textOf('#under-cursor')).toBe('Wall, column 4, row 3');
    await point('up', 1, 0);
    expect(changes).toEqual(['#### .@.# ...#', '#.## .@.# ...#']);
    expect(await fire('#grid', 'contextmenu')).toBe(true);
  });

  it.each([
    [{ mark: '@' }, 0, ['.... .##. ...@']],
    [{ mirrors: true }, 0, ['@### #### ####']],
    [{}, 1, []],
    [{ mark: undefined }, 0, []],
  ])('with %j and button %i, a drag out of the picture makes %j', async (props, button, made) => {
    const { changes } = await grid('@... .##. ....', props);
    await point('down', 0, 1, { button });
    for (const [x, y] of [
      [1, 1],
      [0, 2],
      [1, 2],
      [9, 9],
    ])
      await point('move', x, y);
    await point('up', 9, 9);
    expect(changes).toEqual(made);
    expect(find('#grid').style.touchAction).toBe('mark' in props && !props.mark ? 'auto' : 'none');
  });

  it('moves its cursor by the arrows, as far as the edges, and keeps it in view', async () => {
    const { changes, show } = await grid();
    const places = [];
    scrollIntoView.mockClear();
    for (const way of 'Up Left Right Down Down Down Right Right Right Up Left'.split(' ')) {
      expect(await key(`Arrow${way}`)).toBe(true);
      places.push(textOf('#under-cursor').replace(/\D/g, ''));
    }
    expect(places.join(' ')).toBe('11 11 21 22 23 23 33 43 43 42 32');
    expect(find('.cursor').style.cssText).toBe('left: 20px; top: 10px; width: 10px; height: 10px;');
    expect(scrollIntoView.mock.lastCall).toEqual([{ block: 'nearest', inline: 'nearest' }]);
    await show('.@');
    expect([textOf('#under-cursor'), changes]).toEqual(['Start, column 2, row 1', []]);
  });

  it.each([
    [{}, ' ', {}, ['##. ... ..@']],
    [{ mark: undefined }, 'Enter', {}, ['##. ... ..@']],
    [{}, 'Delete', {}, ['.#. ... ..@']],
    [{ mark: '@' }, 'Backspace', {}, ['.#. ... ..@']],
    [{}, 'ArrowDown', { shiftKey: true }, ['##. #.. ..@']],
    [{ mirrors: true }, 'ArrowDown', { shiftKey: true }, ['### #.# #.@']],
    [{ mark: '@' }, 'ArrowDown', { shiftKey: true }, ['$#. @.. ...']],
    [{}, 'Enter', { ctrlKey: true }, []],
    [{}, 'Enter', { metaKey: true }, []],
    [{}, 'Tab', {}, []],
  ])('with %j, the key "%s" and %j make %j', async (props, name, held, made) => {
    const { changes } = await grid('$#. ... ..@', props);
    expect([await key(name, held), changes]).toEqual([made.length > 0, made]);
  });
});
