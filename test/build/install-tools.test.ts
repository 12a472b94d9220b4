import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { installTools, type Workstation } from '../../host/build/install-tools.js';
import { findChromium, findFirefox, snapFolderOf } from '../../host/node/system/browsers.js';
import { FIRMWARE_TOOLS, TEST_TOOLS } from '../../host/node/system/tools.js';

const WANTED = [...FIRMWARE_TOOLS, ...TEST_TOOLS].filter(({ name }) =>
  /Arm|cmake|Chrom/.test(name),
);
const APT = 'env DEBIAN_FRONTEND=noninteractive apt-get';
const MAC = { platform: 'darwin' } as const;

function attempt(programs: string, changes: Partial<Workstation> = {}) {
  const ran: string[] = [];
  const tools = WANTED.map((tool) => ({ ...tool, isPresent: () => ran.length > 0 }));
  const done = installTools(tools, {
    platform: 'linux',
    isUbuntu: false,
    isRoot: false,
    has: (program) => programs.split(' ').includes(program),
    agrees: async () => true,
    run: (words) => ran.push(words.join(' ')),
    ...changes,
  });
  return { ran, done };
}

afterEach(() => void vi.unstubAllEnvs());

test.each([
  [
    'apt-get',
    { isRoot: true, agrees: async () => false },
    [`^${APT} update$`, `^${APT} install .* cmake chromium$`],
  ],
  [
    'apt-get snap sudo',
    { isUbuntu: true },
    [`^sudo ${APT} update$`, `^sudo ${APT} install .* cmake$`, '^sudo snap install chromium$'],
  ],
  ['dnf sudo', {}, ['^sudo dnf install -y arm-none-eabi-gcc-cs .* chromium$']],
  ['pacman sudo', {}, ['^sudo pacman -S .* chromium$']],
  [
    'brew sudo',
    MAC,
    ['^brew install cmake$', '^brew install --cask gcc-arm-embedded google-chrome$'],
  ],
])('it installs with %s', async (programs, system, commands) => {
  const { ran, done } = attempt(programs, system);
  await done;
  expect(ran).toEqual(commands.map((command) => expect.stringMatching(command)));
});

test.each([
  ['brew', { ...MAC, isRoot: true }, /not as root.*\n\n {2}brew install cmake && brew/],
  ['sudo', MAC, /once you have Homebrew/],
  ['apt-get sudo', { isUbuntu: true }, /snap install chromium \(once you have snap\)/],
  ['apt-get sudo', { agrees: async () => false }, /sudo apt-get update && sudo apt-get install/],
  ['apt-get', {}, /sudo apt-get install/],
  ['sudo', {}, /this system's own installer/],
])('it only says what to run, with %s on %j', async (programs, system, advice) => {
  const { ran, done } = attempt(programs, system);
  await expect(done).rejects.toThrow(advice);
  expect(ran).toEqual([]);
});

test('an install that leaves a tool unfound is a failure', async () => {
  await expect(attempt('brew', { ...MAC, run: () => {} }).done).rejects.toThrow(/still not found/);
});

function homeWith(files: Record<string, string>) {
  const home = process.env.SNAKE_HOME!;
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(home, name)), { recursive: true });
    writeFileSync(join(home, name), text);
  }
  vi.stubEnv('HOME', home).stubEnv('PATH', home).stubEnv('CHROMIUM', '').stubEnv('FIREFOX', '');
  return home;
}

test('Chrome is found among the applications of macOS', () => {
  const chrome = 'Applications/Google Chrome.app/Contents/MacOS/Google Chrome';
  const home = homeWith({ [chrome]: '' });
  expect(findChromium('darwin')).toBe(join(home, chrome));
});

test("Ubuntu's stand-in for the snap is not taken for a browser", () => {
  const home = homeWith({ 'chromium-browser': 'exec /snap/bin/chromium', 'google-chrome': '' });
  expect(findChromium('linux')).toBe(join(home, 'google-chrome'));
});

test("Firefox is found under Debian's name, on macOS, and where FIREFOX says", () => {
  const onMac = 'Applications/Firefox.app/Contents/MacOS/firefox';
  const home = homeWith({ firefox: 'exec /snap/bin/firefox', [onMac]: '' });
  expect(findFirefox('darwin')).toBe(join(home, onMac));
  homeWith({ 'firefox-esr': '' });
  expect(findFirefox('linux')).toBe(join(home, 'firefox-esr'));
  vi.stubEnv('FIREFOX', '/opt/fox');
  expect(findFirefox('linux')).toBe('/opt/fox');
});

test('only a snap needs a folder of its own', () => {
  const home = homeWith({});
  expect(snapFolderOf('/snap/bin/firefox')).toBe(join(home, 'snap/firefox/common'));
  expect(snapFolderOf('/usr/bin/firefox')).toBeUndefined();
});
