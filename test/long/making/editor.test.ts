// CodeMirror on the open project.
import '../../apps/web/making/happy-dom.js';
import { undo } from '@codemirror/commands';
import { forEachDiagnostic } from '@codemirror/lint';
import { EditorView, runScopeHandlers } from '@codemirror/view';
import { h } from 'preact';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { notice } from '../../../host/apps/web/page/notices.js';
import { cover } from '../../../host/apps/web/page/stage/stage.js';
import { projects } from '../../../host/apps/web/page/workshop/own-game.js';
import { MAX_SOURCE_BYTES } from '../../../host/console/compiler/sources.js';
import { emptyStorage, find, mount, settle, writeInOtherTab } from '../../apps/web/making/page.js';

vi.mock('../../../host/apps/web/page/stage/stage.js', () => ({ cover: vi.fn() }));
vi.mock('../../../host/apps/web/page/code/help.js', () => ({ kitHelp: () => [] }));
// A browser tells of it later, but happy-dom in the middle of the editor's own change.
document.addEventListener('selectionchange', (event) => event.stopImmediatePropagation());
document.body.dataset.nonce = 'the nonce';
const { Editor, goTo } = await import('../../../host/apps/web/page/code/editor.js');

const view = () => EditorView.findFromDOM(find('#editor'))!;
const shown = () => view().state.doc.toString();
const cursor = () => view().state.selection.main.head;
const OnProject = ({ outcome }) => h(Editor, { work: projects.current.value, outcome });

function edit(text: string) {
  projects.add('mine', text);
  return mount(h(OnProject, {}));
}
function type(insert: string, from = view().state.doc.length, to = from) {
  view().dispatch({ changes: { from, to, insert }, selection: { anchor: from + insert.length } });
  return settle();
}

beforeEach(() => {
  emptyStorage();
  notice.value = '';
  vi.restoreAllMocks();
});

describe('typing', () => {
  it('is kept at once, and can be undone after a visit to another project', async () => {
    await edit('one');
    const { id } = projects.current.value!;
    await type(' more');
    expect(projects.current.value!.text).toBe('one more');
    const first = view();
    projects.add('other', 'two');
    await settle();
    expect([shown(), first.dom.isConnected, view().hasFocus]).toEqual(['two', false, false]);
    projects.choose(id);
    await settle();
    undo(view());
    expect(projects.all.value.map(({ text }) => text)).toEqual(['one', 'two']);
  });

  it("goes on from the same place in the copy that a clash with another tab's makes", async () => {
    await edit('one');
    view().focus();
    const key = `pocket-snake.${projects.current.value!.id}`;
    localStorage.setItem(key, JSON.stringify({ version: 1, name: 'mine', text: 'theirs' }));
    await type('!', 1);
    expect([projects.current.value!.name, shown(), cursor(), view().hasFocus]).toEqual([
      'mine 2',
      'o!ne',
      2,
      true,
    ]);
  });

  it('in another tab shows here, moves the cursor no more than it must, and is not written back', async () => {
    await edit('one');
    await type('!', 3);
    const written = vi.spyOn(projects, 'edit');
    for (const [text, place] of [
      ['one! and two', 4],
      ['on', 2],
    ]) {
      writeInOtherTab(projects.current.value!.id, { name: 'mine', text });
      await settle();
      expect([shown(), cursor()]).toEqual([text, place]);
    }
    view().dispatch({ selection: { anchor: 0 } });
    expect(written).not.toHaveBeenCalled();
  });

  it('stops at the limit in bytes, but may shorten a source that is over it', async () => {
    await edit('');
    const fits = (doc: string, changes: object) => {
      const { state } = view().state.update({ changes: { from: 0, insert: doc }, filter: false });
      return state.update({ changes }).docChanged;
    };
    const euros = '€'.repeat(Math.floor(MAX_SOURCE_BYTES / 3));
    expect([fits(euros, { from: 0, insert: 'x' }), notice.value]).toEqual([true, '']);
    expect(fits(`${euros}€€`, { from: 0, to: 1 })).toBe(true);
    expect(fits(`${euros}€€`, { from: 0, to: 1, insert: 'x' })).toBe(true);
    expect(fits(euros, { from: 0, insert: 'é' })).toBe(false);
    expect(notice.value).toMatch(/too large, at over 262144 bytes/);
  });

  it('has the usual keys, but for Ctrl+Enter, and a dark style that the policy allows', async () => {
    await edit('');
    const press = (facts: object) =>
      runScopeHandlers(view(), new KeyboardEvent('keydown', facts), 'editor');
    expect([press({ key: 'Enter', ctrlKey: true }), press({ key: 'Enter' })]).toEqual([
      false,
      true,
    ]);
    expect(
      [EditorView.cspNonce, EditorView.darkTheme].map((facet) => view().state.facet(facet)),
    ).toEqual(['the nonce', true]);
  });
});

describe('marks', () => {
  const SOURCE = 'let one = two;\nlet changed;\n(;  )';
  const markAt = (line: number, column: number) => ({
    place: { line, column },
    message: `${line}:${column}`,
    severity: line === 1 ? 'error' : 'warning',
  });

  it('underline a word, or else the rest of the line, but no line that has changed or gone', async () => {
    const { redraw } = await edit(SOURCE);
    const marked = () => {
      const found = [];
      forEachDiagnostic(view().state, ({ message, severity }, from, to) =>
        found.push([message, severity, from, SOURCE.slice(from, to)]),
      );
      return found;
    };
    const work = { text: `${SOURCE.replace('changed', 'before')}\ngone` };
    const marks = [markAt(1, 5), markAt(2, 1), markAt(3, 2), markAt(4, 1), { message: 'nowhere' }];
    await redraw(h(OnProject, { outcome: { work, marks } }));
    expect(marked()).toEqual([
      ['1:5', 'error', 4, 'one'],
      ['3:2', 'warning', 29, ';  )'],
    ]);
    await redraw(h(OnProject, {}));
    expect(marked()).toEqual([]);
  });

  it.each([
    [markAt(2, 5), 19],
    [markAt(1, 99), 14],
    [markAt(9, 2), 29],
    [{}, 0],
  ])('bring the editor into view, with the cursor as near as can be: %j', async (mark, place) => {
    await edit(SOURCE);
    const dispatch = vi.spyOn(view(), 'dispatch');
    vi.mocked(cover).mockClear();
    goTo(mark);
    await settle();
    expect([cursor(), view().hasFocus]).toEqual([place, true]);
    expect(dispatch.mock.calls[0]).toMatchObject([{ scrollIntoView: true }]);
    expect(cover).toHaveBeenCalledOnce();
  });

  it('lead nowhere once the editor has gone', async () => {
    const { unmount } = await edit(SOURCE);
    const dispatch = vi.spyOn(view(), 'dispatch');
    await unmount();
    goTo(markAt(1, 1));
    await settle();
    expect(dispatch).not.toHaveBeenCalled();
  });
});
