// A user's pieces of work as they are stored, and the bar that manages them.
import './happy-dom.js';
import { h } from 'preact';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { notice } from '../../../../host/apps/web/page/notices.js';
import { DocumentBar, ensureOne } from '../../../../host/apps/web/page/workshop/document-bar.js';
import { Documents } from '../../../../host/apps/web/page/workshop/documents.js';
import { change, click, find, fire, mount, outline, textOf, writeInOtherTab } from './page.js';

let [kind, count] = ['', 0];
let documents: Documents;
let isFull = false;

const items = new Map<string, string>();
vi.stubGlobal('localStorage', {
  get length() {
    return items.size;
  },
  key: (index: number) => [...items.keys()][index],
  getItem: (key: string) => items.get(key) ?? null,
  removeItem: (key: string) => items.delete(key),
  setItem(key: string, text: string) {
    if (isFull) throw new DOMException('', 'QuotaExceededError');
    items.set(key, text);
  },
});

beforeEach(() => {
  documents = new Documents((kind = `kind${++count}`), (text) => text !== 'unsound');
  notice.value = '';
});
afterEach(() => makeRoom());

function makeRoom() {
  isFull = false;
  return fire(window, 'pagehide');
}
/** The open one is starred. */
const list = (of = documents) =>
  of.all.value.map(
    ({ id, name, text }) => `${id === of.current.value!.id ? '*' : ''}${name}=${text}`,
  );
const openId = () => documents.current.value!.id;
/** Another tab has written it, and this one has not heard yet. */
const writeUnheard = (name: string, text: string) =>
  items.set(`pocket-snake.${openId()}`, JSON.stringify({ version: 1, name, text }));

describe('documents', () => {
  it('get free names, in the order of their numbers', () => {
    for (const name of [' a ', 'a', 'a', 'a 2', 'a 10', ' ', '😀'.repeat(33)])
      documents.add(name, '');
    expect(documents.all.value.map(({ name }) => name)).toEqual([
      '😀'.repeat(32),
      'a',
      'a 2',
      'a 3',
      'a 4',
      'a 10',
      'untitled',
    ]);
  });

  it('come back after a reload with the same one open, but for those that are unsound', () => {
    for (const name of ['a', 'b', 'c']) documents.add(name, name);
    documents.choose(documents.all.value[1].id);
    documents.edit('more');
    writeInOtherTab(`${kind}.odd`, { name: 'odd', text: 'unsound' });
    expect(list()).toEqual(['a=a', '*b=more', 'c=c']);
    expect(list(new Documents(kind))).toEqual(['a=a', '*b=more', 'c=c', 'odd=unsound']);
  });

  it('are not doubled when the same text arrives again', () => {
    documents.receive('a', 'one');
    documents.receive('a', 'two');
    documents.receive('b', 'one');
    expect(list()).toEqual(['*a=one', 'a 2=two']);
  });

  it('begin with one that all tabs share, unless something unreadable has its place', () => {
    ensureOne(documents, { name: 'a', text: 'one' });
    ensureOne(documents, { name: 'b', text: 'two' });
    expect(documents.all.value).toEqual([{ id: `${kind}.first`, name: 'a', text: 'one' }]);
    writeInOtherTab(`${kind}.first`, { version: 2 });
    ensureOne(documents, { name: 'b', text: 'two' });
    expect(list()).toEqual(['*b=two']);
    expect(items.get(`pocket-snake.${kind}.first`)).toBe('{"version":2}');
  });

  it('are renamed and removed', () => {
    for (const name of ['a', 'b']) documents.add(name, name);
    documents.rename(' b ');
    expect(list()).toEqual(['a=a', '*b=b']);
    documents.rename('a');
    expect(list()).toEqual(['a=a', '*a 2=b']);
    documents.remove();
    expect([list(), list(new Documents(kind))]).toEqual([['*a=a'], ['*a=a']]);
  });
});

describe('beside another tab', () => {
  it('they follow its changes, and the open one stays open', () => {
    writeInOtherTab(`${kind}.b`, { name: 'b', text: 'one' });
    writeInOtherTab(`${kind}.a`, { name: 'a', text: 'one' });
    writeInOtherTab(`${kind}.b`, { name: 'b', text: 'two' });
    expect([list(), notice.value]).toEqual([['a=one', '*b=two'], '']);
  });

  it('typing keeps its new name, renaming keeps its new text, and a clash keeps both', () => {
    documents.add('a', 'one');
    writeUnheard('b', 'one');
    documents.edit('two');
    expect(list()).toEqual(['*b=two']);
    writeUnheard('b', 'three');
    documents.rename('c');
    expect([list(), notice.value]).toEqual([['*c=three'], '']);
    writeUnheard('c', 'theirs');
    documents.edit('mine');
    expect([list(), notice.value]).toEqual([
      ['c=theirs', '*c 2=mine'],
      'Another tab has changed "c" too, so your version is now "c 2".',
    ]);
  });

  it('typing brings back one that it has just deleted', () => {
    documents.add('a', 'one');
    items.delete(`pocket-snake.${openId()}`);
    documents.edit('two');
    expect(list()).toEqual(['*a=two']);
  });
});

describe('with a full storage', () => {
  it('each unkept one is known, and holds the tab open until there is room', async () => {
    for (const name of ['a', 'b', 'c']) documents.add(name, name, `${kind}.${name}`);
    expect(await fire(window, 'beforeunload')).toBe(false);
    isFull = true;
    for (const name of ['a', 'b', 'b']) {
      documents.choose(`${kind}.${name}`);
      documents.edit('more');
    }
    writeInOtherTab(`${kind}.c`);
    expect(documents.unkept.value).toEqual([`${kind}.a`, `${kind}.b`]);
    expect(await fire(window, 'beforeunload')).toBe(true);
    await makeRoom();
    expect([list(), documents.unkept.value]).toEqual([['a=more', '*b=more'], []]);
  });

  it('an unkept one that is deleted holds nothing open', async () => {
    isFull = true;
    documents.add('a', 'one');
    documents.remove();
    expect(await fire(window, 'beforeunload')).toBe(false);
  });

  it("an unkept text outlives another tab's", () => {
    documents.add('a', 'one');
    isFull = true;
    documents.edit('mine');
    isFull = false;
    writeInOtherTab(openId(), { name: 'a', text: 'theirs' });
    expect(list()).toEqual(['a=theirs', '*a 2=mine']);
  });
});

describe('the bar', () => {
  async function bar() {
    documents.add('a\x1b', 'one');
    const starters = [{ name: 'b', about: 'About it.', text: 'two' }];
    return mount(h(DocumentBar, { documents, noun: 'thing', starters }, h('i', {}, 'More')));
  }
  const dialog = () => outline('dialog').replace(/P\d+-\d+/g, 'title');

  it('lists, begins and chooses', async () => {
    await bar();
    expect(outline('.toolbar')).toMatchSnapshot();
    notice.value = 'Old news';
    await click('New…');
    expect(dialog()).toMatchSnapshot();
    await click('Cancel');
    expect([find('dialog'), list()]).toEqual([null, ['*a\x1b=one']]);
    await click('New…', 'b');
    expect([find('dialog'), find('#documents').value, notice.value]).toEqual([null, openId(), '']);
    await change('#documents', documents.all.value[0].id);
    expect(list()).toEqual(['*a\x1b=one', 'b=two']);
  });

  it('renames, copies, and deletes only after asking', async () => {
    await bar();
    await click('Name…');
    expect(dialog()).toMatchSnapshot();
    expect(find('#name').value).toBe('a\x1b');
    find('#name').value = 'c';
    expect([await fire('form', 'submit'), find('dialog')]).toEqual([true, null]);
    await click('Name…', 'Make a copy', 'Name…', 'Delete…');
    expect(dialog()).toMatchSnapshot();
    await click('Keep it');
    expect([find('dialog'), list()]).toEqual([null, ['c=one', '*c 2=one']]);
    await click('Name…', 'Delete…', 'Delete', 'Name…', 'Cancel');
    expect([find('dialog'), list()]).toEqual([null, ['*c=one']]);
  });

  it('has dialogs that only it can close, which it does at Esc', async () => {
    await bar();
    await click('New…');
    const shown = find('dialog');
    shown.close();
    expect(shown.open).toBe(true);
    const close = vi.spyOn(shown, 'close').mockImplementation(() => shown.removeAttribute('open'));
    expect([await fire(shown, 'cancel'), find('dialog')]).toEqual([true, null]);
    await fire(shown, 'close');
    expect([close.mock.calls.length, shown.open]).toEqual([1, false]);
  });

  it('warns for as long as the open one is not kept', async () => {
    isFull = true;
    await bar();
    expect(textOf('#unkept')).toBe('This thing is not being kept. Save it as a file.');
    await makeRoom();
    expect(find('#unkept')).toBeNull();
  });
});
