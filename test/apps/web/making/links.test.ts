// Links that carry a whole text, and the button that shows one.
import './happy-dom.js';
import { Blob } from 'node:buffer';
import { createHash } from 'node:crypto';
import { deflateSync, inflateSync } from 'node:zlib';
import { h } from 'preact';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { notice } from '../../../../host/apps/web/page/notices.js';
import { makeLink, takeFromLink } from '../../../../host/apps/web/page/workshop/links.js';
import { ShareButton } from '../../../../host/apps/web/page/workshop/share-button.js';
import { click, find, fire, mount, pending, settle, textOf, textsOf } from './page.js';

vi.stubGlobal('Blob', Blob);
beforeEach(() => happyDOM.setURL('https://site.example/snake/#board=thumby'));

const noise = (length: number) =>
  createHash('shake128', { outputLength: length }).update('').digest('latin1');
const packed = (text: string | Buffer, level?: number) =>
  `1.${deflateSync(text, { level }).toString('base64url')}`;
function take(carried: string, mostBytes = 100_000) {
  history.replaceState(null, '', `#view=code&source=${carried}`);
  return takeFromLink('source', mostBytes);
}

describe('a link', () => {
  it.each([0, 1, 2, 30_000])('carries a text of %i odd characters, once', async (length) => {
    const text = noise(length);
    const [start, letters] = (await makeLink('code', 'source', text)).split('=1.');
    expect(start).toBe('https://site.example/snake/#view=code&source');
    expect(letters).toMatch(/^[\w-]+$/);
    expect(String(inflateSync(Buffer.from(letters, 'base64url')))).toBe(text);
    expect([await take(`1.${letters}`), location.hash]).toEqual([text, '#view=code']);
    expect(await takeFromLink('source', 1)).toBeUndefined();
  });

  it('is made with up to 65,536 characters', async () => {
    const make = () => makeLink('levels', 'level', '@');
    const page = `https://site.example/snake/${'x'.repeat(65_536 - (await make()).length)}`;
    happyDOM.setURL(page);
    expect(await make()).toHaveLength(65_536);
    happyDOM.setURL(`${page}x`);
    await expect(make()).rejects.toThrow('too long for a link, which has at most 65536 characters');
  });

  it('is read with up to 65,536 characters, the last of which a sentence may have lent it', async () => {
    expect(await take(`${packed('text')})!`.padEnd(65_536, '.'))).toBe('text');
    await expect(take(packed('text').padEnd(65_537, '.'))).rejects.toThrow('too long, at over');
  });

  it('is read up to its limit in bytes, with characters that lie across two pieces', async () => {
    const text = '€'.repeat(1000);
    expect(await take(packed(text, 0), 3000)).toBe(text);
    const stopUnpacking = vi.spyOn(ReadableStreamDefaultReader.prototype, 'cancel');
    await expect(take(packed(text, 0), 2999)).rejects.toThrow('holds over 2999 bytes');
    expect(stopUnpacking).toHaveBeenCalledOnce();
  });

  it('is read if it ends with a whole piece, or with half a character', async () => {
    expect(await take(packed('x'.repeat(245), 0))).toBe('x'.repeat(245));
    expect(await take(packed(Buffer.of(0x61, 0xc3)))).toBe('a\ufffd');
  });

  it.each([
    ['12.AAAA', 'made by a newer Pocket Snake'],
    ['', 'cut off or damaged'],
    ['words', 'cut off or damaged'],
    ['1.*', 'cut off or damaged'],
    [packed('text').slice(0, -2), 'cut off or damaged'],
  ])('is refused, and taken out of the address, if it holds "%s"', async (carried, words) => {
    await expect(take(carried)).rejects.toThrow(words);
    expect(location.hash).toBe('#view=code');
  });
});

describe('the Share button', () => {
  async function share(clipboard?: object, link = async () => 'the link') {
    vi.stubGlobal('navigator', { clipboard });
    await mount(h(ShareButton, { link }));
    await click('#share');
  }

  it('shows the link at once, ready to copy, and says when it has been copied', async () => {
    const copying = pending();
    const writeText = vi.fn(() => copying.promise);
    await share({ writeText });
    expect(textsOf('dialog p')).toEqual([
      'Copy it from the box.',
      'The link itself holds your work as it is now, and nothing is uploaded.',
    ]);
    const box = find('#link');
    box.setSelectionRange(0, 0);
    await fire(box, 'focus');
    expect([box.value, box.selectionStart, box.selectionEnd]).toEqual(['the link', 0, 8]);
    copying.resolve();
    await settle();
    expect([textOf('dialog p'), ...writeText.mock.calls]).toEqual([
      'It has been copied.',
      ['the link'],
    ]);
  });

  it('stays closed if the copy ends late', async () => {
    const copying = pending();
    await share({ writeText: () => copying.promise });
    await click('Done');
    copying.resolve();
    await settle();
    expect(find('dialog')).toBeNull();
  });

  it.each([
    ['http://localhost:7625/', undefined],
    ['http://127.0.0.1:7625/', { writeText: () => Promise.reject(new Error('Forbidden')) }],
    ['file:///site/index.html', undefined],
  ])(
    'does without a clipboard, and warns that %s is of no use to others',
    async (url, clipboard) => {
      happyDOM.setURL(url);
      await share(clipboard);
      expect([...textsOf('dialog p'), notice.value]).toEqual([
        'Copy it from the box.',
        expect.stringContaining('uploaded. This site is on your own computer'),
        '',
      ]);
    },
  );

  it('tells why there is no link', async () => {
    await share(undefined, () => Promise.reject(new Error('Too long.')));
    expect([find('dialog'), notice.value]).toEqual([null, 'Too long.']);
  });
});
