// Finding programs, and saying how to install them, on each kind of computer.
import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { release } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { findChromium } from '../../host/node/system/browsers.js';
import { thisSystem } from '../../host/node/system/installers.js';
import { findProgram } from '../../host/node/system/programs.js';
import {
  FIREFOX,
  FIRMWARE_TOOLS,
  GIT,
  installCommand,
  missingTools,
  SOCAT,
  TEST_TOOLS,
  type Tool,
} from '../../host/node/system/tools.js';

vi.mock('node:child_process');
vi.mock('node:fs', { spy: true });
vi.mock('node:os', { spy: true });

const runOn = (platform: string) =>
  vi.spyOn(process, 'platform', 'get').mockReturnValue(platform as never);
const namesOf = (tools: Tool[]) => tools.map(({ name }) => name.split(' (')[0]);

function install(path: string, contents = '') {
  fs.mkdirSync(dirname(path), { recursive: true });
  fs.writeFileSync(path, contents);
  return resolve(path);
}

/** Compilers know where these libraries are. */
function withLibraries(...found: string[]) {
  vi.mocked(spawnSync).mockImplementation(((_: string, [flag]: string[]) => {
    const library = flag.split('=')[1];
    return { stdout: `${found.includes(library) ? '/lib/' : ''}${library}\n` };
  }) as never);
}

beforeEach(() => {
  process.chdir(process.env.SNAKE_HOME!);
  vi.stubEnv('PATH', `${resolve('bin')}::${resolve('more')}`);
  for (const name of ['CHROMIUM', 'FIREFOX', 'LOCALAPPDATA', 'ProgramFiles']) vi.stubEnv(name, '');
  const isThere = (path: fs.PathLike) =>
    resolve(String(path)).startsWith(process.cwd()) &&
    !!fs.statSync(path, { throwIfNoEntry: false });
  vi.mocked(fs.existsSync).mockImplementation(isThere);
});
afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
  vi.resetAllMocks();
});

it('finds the first name on the PATH, never in the current folder, and with an ending on Windows', () => {
  const [make, , , cmd] = ['more/make', 'bin/ninja', 'git', 'bin/npm.cmd'].map((path) =>
    install(path),
  );
  expect([findProgram('make', 'ninja'), findProgram('git'), findProgram('npm')]).toEqual([
    make,
    undefined,
    undefined,
  ]);
  runOn('win32');
  expect([findProgram('make'), findProgram('npm')]).toEqual([undefined, cmd]);
});

it.each([
  ['linux', '5.15-microsoft-standard', true, 3],
  ['linux', '6.1.0', false, 3],
  ['win32', 'Microsoft', false, 1],
])(
  'knows whether %s %s is WSL, and what its tests need',
  async (platform, kernel, isWsl, tools) => {
    runOn(platform);
    vi.mocked(release).mockReturnValue(kernel);
    vi.resetModules();
    expect((await import('../../host/node/system/programs.js')).IS_WSL).toBe(isWsl);
    expect((await import('../../host/node/system/tools.js')).TEST_TOOLS).toHaveLength(tools);
  },
);

it.each([
  ['ID="ubuntu"\n', 0, true, true],
  ['ID=mint\nID_LIKE=ubuntu\n', 1000, false, false],
  [undefined, 1000, false, false],
])('knows a system whose release is %j, for user %i', (text, uid, isUbuntu, isRoot) => {
  vi.mocked(fs.existsSync).mockReturnValueOnce(text !== undefined);
  vi.mocked(fs.readFileSync).mockReturnValueOnce(text ?? 'ID=ubuntu');
  vi.spyOn(process, 'getuid').mockReturnValue(uid);
  install('bin/dnf');
  const { has, ...system } = thisSystem();
  expect([system, has('dnf'), has('brew')]).toEqual([
    { platform: process.platform, isUbuntu, isRoot },
    true,
    false,
  ]);
});

const APT = 'sudo apt-get update && sudo apt-get install -y --no-install-recommends git';

it.each([
  [{}, 'apt-get', `${APT} firefox-esr`],
  [{}, '', `${APT} firefox-esr (on Debian; use this system's own installer)`],
  [{ isUbuntu: true }, 'apt-get', `${APT} && sudo snap install firefox (once you have snap)`],
  [{}, 'dnf', 'sudo dnf install -y git firefox'],
  [{ isRoot: true }, 'dnf', 'dnf install -y git firefox'],
  [{}, 'pacman', 'sudo pacman -S --needed --noconfirm git firefox'],
  [
    { platform: 'darwin' },
    '',
    'brew install git && brew install --cask firefox (once you have Homebrew)',
  ],
  [{ platform: 'win32' }, 'winget', 'winget install Git.Git Mozilla.Firefox'],
] as const)('says how to install on %j with "%s"', (facts, installer, line) => {
  const system = { platform: 'linux' as const, isUbuntu: false, isRoot: false, ...facts };
  expect(installCommand([GIT, FIREFOX], { ...system, has: (name) => name === installer })).toBe(
    line,
  );
});

it('misses a tool only if it is absent under every name, or lacks a library', () => {
  runOn('linux');
  const missing = () => namesOf(missingTools([...FIRMWARE_TOOLS, ...TEST_TOOLS, FIREFOX]));
  withLibraries('libc.a', 'libasan.so');
  expect(missing()).toEqual([
    'the Arm cross compiler',
    'cmake',
    'make',
    'python3',
    'Chromium or Chrome',
    'socat',
    'a C compiler with sanitizers',
    'Firefox',
  ]);
  withLibraries('libc.a', 'libstdc++.a', 'libasan.so', 'libubsan.so');
  for (const name of ['cmake', 'ninja', 'python', 'chrome', SOCAT.name, 'firefox'])
    install(`bin/${name}`);
  expect(missing()).toEqual([]);
  runOn('darwin');
  vi.mocked(spawnSync).mockReturnValue({ stdout: null } as never);
  expect(missing()).toEqual(['the Arm cross compiler', 'a C compiler with sanitizers']);
  install('bin/cc');
  expect(missing()).toEqual(['the Arm cross compiler']);
});

it('takes a script that starts the snap for no browser, but a large program that names it for one', () => {
  install('bin/chromium', '/snap/bin/chromium'.padEnd(16 * 1024 - 1));
  expect(findChromium('linux')).toBeUndefined();
  const path = install('bin/chromium', '/snap/bin/chromium'.padEnd(16 * 1024));
  expect(findChromium('linux')).toBe(path);
});

it('takes the snap only if there is no other browser', () => {
  const others = [resolve('bin/chrome')];
  install(others[0]);
  vi.stubEnv('PATH', `/snap/bin:${resolve('bin')}`);
  vi.mocked(fs.existsSync).mockImplementation((path) =>
    ['/snap/bin/chromium', ...others].includes(String(path)),
  );
  expect(findChromium('linux')).toBe(others.pop());
  expect([findChromium('linux'), findChromium('darwin')]).toEqual([
    '/snap/bin/chromium',
    undefined,
  ]);
});

it("looks in Windows's folders for programs, and first where it is told", () => {
  const chrome = install('all/Google/Chrome/Application/chrome.exe');
  vi.stubEnv('ProgramFiles', resolve('all'));
  expect([findChromium('win32'), findChromium('linux')]).toEqual([chrome, undefined]);
  vi.stubEnv('CHROMIUM', join('my', 'own'));
  expect(findChromium('win32')).toBe(join('my', 'own'));
});
