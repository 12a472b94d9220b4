// What the terminal asks of the process and the system. No signal is really sent.
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ColourLevel } from '../../../host/apps/terminal/colour.js';
import { findLayout } from '../../../host/apps/terminal/find-layout.js';
import { colourLevel, hasTerminal, nodeIo } from '../../../host/apps/terminal/node-io.js';

const files = vi.hoisted(() => new Map<string, string>());
vi.mock('node:fs', async (original) => ({
  ...(await original<object>()),
  readFileSync(path: string) {
    if (!files.has(path)) throw new Error('ENOENT');
    return files.get(path);
  },
}));

let calls: unknown[][];
beforeEach(() => {
  calls = [];
  files.clear();
  const note =
    (name: string) =>
    (...args: unknown[]) =>
      calls.push([name, ...args]) as never;
  vi.spyOn(process, 'kill').mockImplementation(note('kill'));
  vi.spyOn(process, 'removeAllListeners').mockImplementation(note('removeAllListeners'));
  vi.spyOn(process, 'exit').mockImplementation(note('exit'));
});
afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

function jobOn(platform: NodeJS.Platform) {
  vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);
  return nodeIo().job;
}

test('Ctrl-Z stops the whole process group, and the window is measured again afterwards', () => {
  jobOn('linux').stop!();
  expect(calls).toEqual([
    ['kill', 0, 'SIGTSTP'],
    ['kill', process.pid, 'SIGWINCH'],
  ]);
});

test('the process dies of the signal itself, whoever else listens for it', () => {
  jobOn('darwin').die('SIGTERM');
  expect(calls).toEqual([
    ['removeAllListeners', 'SIGTERM'],
    ['kill', process.pid, 'SIGTERM'],
  ]);
});

test("Windows has no job control, and exits with a shell's code for the signal", () => {
  const job = jobOn('win32');
  job.die('SIGINT');
  expect([job.stop, calls]).toEqual([undefined, [['exit', 130]]]);
});

test.each([
  [true, true, 'xterm', true],
  [false, true, 'xterm', false],
  [true, false, 'xterm', false],
  [true, true, 'dumb', false],
])('a keyboard (%s) and a screen (%s) of kind %s make a terminal: %s', (keys, screen, term, is) => {
  vi.spyOn(process, 'stdin', 'get').mockReturnValue({ isTTY: keys } as never);
  vi.spyOn(process, 'stdout', 'get').mockReturnValue({ isTTY: screen } as never);
  vi.stubEnv('TERM', term);
  expect(hasTerminal()).toBe(is);
});

test('output that supports no colour gets none', () => {
  expect(colourLevel({}, false)).toBe(ColourLevel.None);
});

test('a wrong SNAKE_KEYBOARD matters only once keys are read', () => {
  vi.stubEnv('SNAKE_KEYBOARD', 'abc');
  const io = nodeIo();
  expect(() => io.layout).toThrow('SNAKE_KEYBOARD is "abc"');
});

test.each([
  ['/etc/default/keyboard', 'XKBLAYOUT="bg"\nXKBVARIANT="phonetic"', 'bulgarian-phonetic'],
  ['/etc/vconsole.conf', '# KEYMAP=us\nKEYMAP=be-latin1', 'azerty'],
  ['/etc/other', 'KEYMAP=dvorak', 'qwerty'],
])('%s with %j gives %s', (path, text, layout) => {
  files.set(path, text);
  expect(findLayout({})).toBe(layout);
});

test.each([
  [{ XKB_DEFAULT_LAYOUT: 'bg,us' }, 'bulgarian'],
  [{ XKB_DEFAULT_LAYOUT: 'us,us', XKB_DEFAULT_VARIANT: ',dvorak' }, 'qwerty'],
  [{ XKB_DEFAULT_LAYOUT: 'fr', XKB_DEFAULT_VARIANT: 'us' }, 'qwerty'],
  [{ LC_ALL: 'nl_BE.UTF-8', LANG: 'en_GB.UTF-8' }, 'azerty'],
  [{ LC_ALL: 'fr_CA.UTF-8', LANG: 'fr_FR.UTF-8' }, 'qwerty'],
  [{ SNAKE_KEYBOARD: 'Colemak' }, 'colemak'],
])('with no settings, %j gives %s', (env, layout) => expect(findLayout(env)).toBe(layout));
