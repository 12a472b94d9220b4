import { describe, expect, test } from 'vitest';
import { KeyboardLayout } from '../../../host/apps/terminal/keyboard-layout.js';
import { KeyDecoder, LONE_ESCAPE_MS } from '../../../host/apps/terminal/keys.js';
import { PasteWatch } from '../../../host/apps/terminal/paste.js';
import { ManualClock } from '../../support/manual-clock.js';

function listen() {
  const keys: string[] = [];
  const clock = new ManualClock();
  return { keys, clock, decoder: new KeyDecoder(clock, (key) => keys.push(key)) };
}

test.each([
  ['\x1b[A\x1b[Dw +', ['up', 'left', 'w', ' ', '+']],
  ['\x1bOB\x1bOC\x1bOM', ['down', 'right', 'enter']],
  ['\x1b[1;5A\x1b[1;2D\x1b[a', ['up', 'left', 'up']],
  ['\x1b[15~\x1bOP\x1b[[Ax', ['x']],
  ['\x1b\x1b[A\x1bn\x1bц\x1b\rw', ['escape', 'up', 'w']],
  ['\x1b\x03\x1b[\x03\x1b]1\x03', ['ctrl-c', 'ctrl-c', '1', 'ctrl-c']],
  ['\x1b[?1;2c\x1b]11;rgb:dada/0/0\x07\x1bP>|wasd\x1b\\\x1b[3$w', ['w']],
  ['蛇🐍\r\x7f\x03', ['蛇', '🐍', 'enter', 'backspace', 'ctrl-c']],
])('%j gives the same keys wherever the reads divide it', (text, expected) => {
  const bytes = Buffer.from(text);
  for (let cut = 0; cut < bytes.length; cut++) {
    const { keys, decoder } = listen();
    decoder.feed(bytes.subarray(0, cut));
    decoder.feed(bytes.subarray(cut));
    expect(keys).toEqual(expected);
  }
});

test('Esc is a key once nothing has followed it for 100 ms', async () => {
  const { keys, clock, decoder } = listen();
  decoder.feed(Buffer.from('\x1b'));
  await clock.advance(99);
  expect(keys).toEqual([]);
  await clock.advance(1);
  expect(keys).toEqual(['escape']);
});

test('a sequence that has clearly begun may be slow to finish', async () => {
  const { keys, clock, decoder } = listen();
  decoder.feed(Buffer.from('\x1b['));
  await clock.advance(3 * LONE_ESCAPE_MS);
  decoder.feed(Buffer.from('A'));
  expect(keys).toEqual(['up']);
});

test('Enter is one key however it is sent, and the keypad and control keys have names', () => {
  const { keys, decoder } = listen();
  decoder.feed(Buffer.from('\r\n\n\t\b\x1bOk\x1bOm\x15 '));
  expect(keys).toEqual(['enter', 'enter', 'tab', 'backspace', '+', '-', 'ctrl-u', ' ']);
});

test('a sequence that is not finished in a second is dropped, and typing goes on', async () => {
  const { keys, clock, decoder } = listen();
  decoder.feed(Buffer.from('\x1b[1'));
  await clock.advance(1000);
  decoder.feed(Buffer.from('w'));
  expect(keys).toEqual(['w']);
});

test.each(['more bytes', 'a flush'])("after %s, an earlier Esc's wait is over", async (cause) => {
  const { keys, clock, decoder } = listen();
  decoder.feed(Buffer.from('\x1b'));
  await clock.advance(LONE_ESCAPE_MS - 1);
  if (cause === 'a flush') decoder.flush();
  else decoder.feed(Buffer.from('[A'));
  decoder.feed(Buffer.from('\x1b'));
  await clock.advance(LONE_ESCAPE_MS - 1);
  expect(keys).toEqual([cause === 'a flush' ? 'escape' : 'up']);
});

test("only sequences that are no keys count as the terminal's replies", () => {
  const heard: string[] = [];
  const decoder = new KeyDecoder(new ManualClock(), (key) => heard.push(key), {
    onReply: (sequence) => heard.push(`reply ${sequence}`),
  });
  decoder.feed(Buffer.from('\x1b[A\x1b[2;4Ra[A'));
  expect(heard).toEqual(['up', 'reply [2;4R', 'a', '[', 'A']);
});

test('Z steers up from a Q until W, A or an arrow, and Space is Space in every layout', () => {
  const layout = new KeyboardLayout();
  const keys = ['Q', 's', 'd', 'Z', 'up', 'z', ' '].map((key) => layout.keyFor(key));
  expect(keys).toEqual(['a', 's', 'd', 'w', 'up', 'z', ' ']);
});

describe('a paste', () => {
  const KEYS = ['a', '蛇', 'enter', 'tab', 'backspace', 'escape', 'up', 'ctrl-c'];

  function pasting() {
    let now = 5000;
    const watch = new PasteWatch({ now: () => now, after: () => () => {} });
    const read = (afterMs: number, length?: number) => {
      now += afterMs;
      if (length) watch.noteRead(length);
      return watch;
    };
    return read;
  }

  test('that is marked keeps its text, and hides every key but Ctrl-C', () => {
    const watch = pasting()(0, 20);
    const texts = ['paste-start', ...KEYS, 'paste-end', 'a'].map((key) => watch.textOf(key));
    expect(texts).toEqual(['', 'a', '蛇', '\n', ' ', '', '', '', undefined, '', undefined]);
  });

  test('that is not marked lets arrows through, since a held one floods a slow link too', () => {
    const watch = pasting()(0, 49);
    const texts = KEYS.map((key) => watch.textOf(key));
    expect(texts).toEqual(['a', '蛇', '\n', ' ', '', '', undefined, undefined]);
  });

  test('is a read of more than 48 bytes, and whatever follows within 50 ms', () => {
    const read = pasting();
    const reads = [
      [0, 48],
      [0, 49],
      [49, 1],
      [49, 1],
      [50, 1],
      [0, 1],
    ];
    const isPasted = reads.map(([ms, length]) => read(ms, length).textOf('a') === 'a');
    expect(isPasted).toEqual([false, true, true, true, false, false]);
  });

  test('ends at its mark, however long the read', () => {
    const watch = pasting()(0, 500);
    expect(['paste-start', 'paste-end', 'a'].map((key) => watch.textOf(key))[2]).toBeUndefined();
  });

  test('whose last mark is lost ends after a second of silence', () => {
    const read = pasting();
    read(0, 6).textOf('paste-start');
    expect([999, 999, 1000].map((ms) => read(ms, 1).textOf('a'))).toEqual(['a', 'a', undefined]);
  });

  test('does not swallow an Esc that stands alone', () => {
    const read = pasting();
    read(0, 6).textOf('paste-start');
    expect([49, 1].map((ms) => read(ms).textOf('escape'))).toEqual(['', undefined]);
    expect(read(0).textOf('a')).toBe('a');
  });
});
