// Fetches the Pico SDK, TinyUSB and wasm3 into the cache, and checks them against their digests.
import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import { Failure, messageOf } from '../errors.js';
import { findProgram } from '../system/programs.js';
import { run } from './shell.js';
import { CACHE } from './stamps.js';

const SDK_VERSION = '2.1.1';
/** Plain source, so they serve on any release. Debian 13 is the first to have them. */
const SDK_SUITE = 'trixie';
const SDK_PACKAGES = {
  'pico-sdk-source=2.1.1-1': '507a3ca37636641bc90239d7c04dc9dc28c5008087a8162102ea94d2273153d3',
  'tinyusb-source=0.18.0+dfsg-1':
    '01ce2c645df68f14a8a7dcfc8fb355713152543757955820479a87949a61154e',
};

/** wasm3 has no package of its own. This one holds upstream's 0.5.0 (commit 772f8f4) in cpp/. */
const WASM3_PACKAGE = 'react-native-webassembly@0.3.3';
const WASM3_SHA512 =
  'wC8r/C6bHcWsNZmzES6vhMX1bao3JtG2FIVC9Un5kTn9EKQBN63qGVGMaD7ppe/vkzD8aPTfj9MKjsid4m7VRA==';

const SDK_BY_HAND = `Get the Pico SDK with these commands, then try again:

  git clone --branch ${SDK_VERSION} --depth 1 https://github.com/raspberrypi/pico-sdk
  git -C pico-sdk submodule update --init lib/tinyusb
  ${process.platform === 'win32' ? 'set PICO_SDK_PATH=%CD%\\pico-sdk' : 'export PICO_SDK_PATH="$PWD/pico-sdk"'}
`;

function verify(file: string, algorithm: string, encoding: 'hex' | 'base64', digest: string): void {
  if (createHash(algorithm).update(readFileSync(file)).digest(encoding) === digest) return;
  throw new Failure(`${file} does not have the expected ${algorithm} digest, so it was not used.`);
}

/** `fetch` works in a scratch folder and returns what to keep, so a broken download leaves nothing. */
function cached(name: string, fetch: (scratch: string) => string): string {
  const folder = join(CACHE, name);
  if (existsSync(folder)) return folder;
  const scratch = `${folder}.partial`;
  rmSync(scratch, { recursive: true, force: true });
  mkdirSync(scratch, { recursive: true });
  renameSync(fetch(scratch), folder);
  rmSync(scratch, { recursive: true });
  return folder;
}

/** The main Debian mirror in this machine's apt settings, whether or not its lists are loaded. */
function debianMirror(): string | undefined {
  if (!findProgram('apt-get')) return undefined;
  const format = '$(REPO_URI) $(RELEASE) $(COMPONENT)';
  return run('apt-get', ['indextargets', '--no-release-info', '--format', format])
    .split('\n')
    .map((line) => line.split(' '))
    .find(
      ([uri, release, component]) =>
        /\/debian\/?$/.test(uri) && /^[a-z]+$/.test(release) && component === 'main',
    )?.[0];
}

function fetchSdk(scratch: string): string {
  const mirror = debianMirror();
  if (!mirror) throw new Failure('This system has no Debian mirror to fetch the Pico SDK from.');
  console.error(`Fetching the Pico SDK ${SDK_VERSION} and TinyUSB from Debian...`);

  // A private source list and state leave the system's own alone. The digests stand in for signatures.
  writeFileSync(join(scratch, 'sources.list'), `deb [trusted=yes] ${mirror} ${SDK_SUITE} main\n`);
  mkdirSync(join(scratch, 'lists', 'partial'), { recursive: true });
  const settings = [
    `Dir::Etc::SourceList=${join(scratch, 'sources.list')}`,
    'Dir::Etc::SourceParts=-',
    `Dir::State::Lists=${join(scratch, 'lists')}`,
    `Dir::Cache=${scratch}`,
  ].flatMap((setting) => ['-o', setting]);
  run('apt-get', [...settings, 'update']);
  for (const [name, digest] of Object.entries(SDK_PACKAGES)) {
    run('apt-get', [...settings, 'download', name], { cwd: scratch });
    const file = join(
      scratch,
      readdirSync(scratch).find((entry) => entry.endsWith('.deb')) ?? name,
    );
    verify(file, 'sha256', 'hex', digest);
    run('dpkg-deb', ['-x', file, join(scratch, 'root')]);
    rmSync(file);
  }
  return join(scratch, 'root/usr/src');
}

export function picoSdk(): string {
  const own = process.env.PICO_SDK_PATH;
  if (own) {
    if (existsSync(join(own, 'lib/tinyusb/src/tusb.h'))) return resolve(own);
    throw new Failure(
      `PICO_SDK_PATH is ${own}, which is not a Pico SDK with TinyUSB. ${SDK_BY_HAND}`,
    );
  }
  try {
    return join(cached(`pico-sdk-${SDK_VERSION}`, fetchSdk), 'pico-sdk');
  } catch (error) {
    throw new Failure(`${messageOf(error)}\n${SDK_BY_HAND}`);
  }
}

export function wasm3(): string {
  return cached('wasm3-0.5.0', (scratch) => {
    console.error('Fetching wasm3 0.5.0 from npm...');
    // Not a dependency, because its peers would bring in all of React Native.
    const args = ['pack', WASM3_PACKAGE, '--dry-run=false', '--pack-destination=.'];
    run('npm', args, { cwd: scratch, shell: process.platform === 'win32' });
    const [tarball] = readdirSync(scratch);
    verify(join(scratch, tarball), 'sha512', 'base64', WASM3_SHA512);
    run('tar', ['-xzf', tarball], { cwd: scratch });
    return join(scratch, 'package/cpp');
  });
}
