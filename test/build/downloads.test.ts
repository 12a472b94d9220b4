// Fetching, from repositories that each test makes on this computer.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { cached } from '../../host/build/downloads.js';
import { run } from '../../host/build/shell.js';
import { fetchSdk, type SdkSources } from '../../host/build/third-party.js';

const at = (...names: string[]) => join(process.env.SNAKE_HOME!, ...names);
const AUTHOR = ['-c', 'user.name=Ada', '-c', 'user.email=ada@example.com'];

/** Adds a commit to the repository of that name. */
function publish(name: string, text: string) {
  mkdirSync(at(name), { recursive: true });
  const git = (...args: string[]) => run('git', [...AUTHOR, ...args], { cwd: at(name) }).trim();
  git('init');
  writeFileSync(at(name, 'version'), text);
  git('add', 'version');
  if (name === 'sdk')
    git('update-index', '--add', '--cacheinfo', `160000,${'1'.repeat(40)},lib/tinyusb`);
  git('commit', '--no-gpg-sign', '--message', text);
  return { url: pathToFileURL(at(name)).href, commit: git('rev-parse', 'HEAD') };
}

function obtain(mirror?: string) {
  const fetch = (scratch: string) => fetchSdk(scratch, { mirror, commits });
  const sdk = join(cached('sdk', commits, fetch, at('cache')), 'pico-sdk');
  return ['version', 'lib/tinyusb/version'].map((name) => readFileSync(join(sdk, name), 'utf8'));
}

let commits: SdkSources['commits'];
beforeEach(() => {
  vi.stubEnv('GIT_ALLOW_PROTOCOL', 'file');
  vi.stubEnv('GIT_DIR', undefined).stubEnv('GIT_INDEX_FILE', undefined);
  commits = { sdk: publish('sdk', 'sdk 1'), tinyUsb: publish('usb', 'usb 1') };
});
afterEach(() => void vi.unstubAllEnvs());

test('the pinned commits are fetched, not the newest, and again only for a new pin', () => {
  const newer = publish('sdk', 'sdk 2');
  expect(obtain()).toEqual(['sdk 1', 'usb 1']);
  commits.sdk = newer;
  expect(obtain()).toEqual(['sdk 2', 'usb 1']);
  vi.stubEnv('PATH', '');
  expect(obtain()).toEqual(['sdk 2', 'usb 1']);
});

test('git takes over from a mirror that lacks the SDK', () => {
  expect(obtain(pathToFileURL(at('no-mirror')).href)).toEqual(['sdk 1', 'usb 1']);
});

test.each([
  ['HEAD', /gave the commit \w{40}, not HEAD/],
  ['2'.repeat(40), /command failed: git fetch/],
])('nothing is kept when %s is not what arrives', (commit, message) => {
  commits.tinyUsb.commit = commit;
  expect(obtain).toThrow(message);
  expect(readdirSync(at('cache'))).toEqual([]);
});

test('without git it says how to install that, and works afterwards', () => {
  const { PATH } = process.env;
  vi.stubEnv('PATH', '');
  expect(obtain).toThrow(/needs git.*install/);
  vi.stubEnv('PATH', PATH);
  expect(obtain()).toEqual(['sdk 1', 'usb 1']);
});

test("in a hook of git's, the user's repository is left alone", () => {
  vi.stubEnv('GIT_DIR', at('own'));
  expect(obtain()).toEqual(['sdk 1', 'usb 1']);
  expect(existsSync(at('own'))).toBe(false);
});
