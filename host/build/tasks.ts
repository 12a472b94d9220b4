// What each npm script builds, and then runs.
import { spawnSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Failure } from '../common/errors.js';
import { ROOT } from '../node/assets.js';
import { findChromium, findFirefox, snapFolderOf } from '../node/system/browsers.js';
import { FIREFOX, TEST_TOOLS } from '../node/system/tools.js';
import { api } from './api.js';
import { builtInGames } from './built-in-games.js';
import { generateCatalogues } from './catalogues.js';
import { cli } from './cli.js';
import { editor } from './editor.js';
import { firmware } from './firmware.js';
import { game } from './game.js';
import { undoGlobalLink } from './global-link.js';
import { installTools } from './install-tools.js';
import { isBeingPacked, tryFirmware, writeNotices } from './package.js';
import { pageCompiler } from './page-compiler.js';
import { page } from './page.js';
import { discardIfStale, refresh } from './stamps.js';

async function buildForDesktop(): Promise<void> {
  // Written during a build, the lists would leave it stale.
  generateCatalogues();
  await Promise.all([refresh(builtInGames), refresh(game)]);
  await Promise.all([refresh(cli), refresh(pageCompiler), refresh(editor)]);
  await refresh(page);
}

async function buildAll(): Promise<void> {
  await buildForDesktop();
  await refresh(api);
  await refresh(firmware);
}

function runNode(...args: string[]): void {
  process.exitCode = spawnSync(process.execPath, args, { cwd: ROOT, stdio: 'inherit' }).status ?? 1;
}

function runVitest(browser: string | undefined, ...args: string[]): void {
  // A snap has a /tmp of its own, and would not see the pages that tests write to ours.
  const snapFolder = browser && snapFolderOf(browser);
  if (snapFolder) {
    process.env.TMPDIR = join(snapFolder, 'pocket-snake');
    mkdirSync(process.env.TMPDIR, { recursive: true });
  }
  runNode(join(ROOT, 'node_modules/vitest/vitest.mjs'), 'run', ...args);
}

const TASKS: Record<string, (args: string[]) => Promise<void>> = {
  async build() {
    await buildForDesktop();
    await refresh(api);
    discardIfStale(firmware);
  },

  firmware: () => refresh(firmware),

  async start(args) {
    await buildForDesktop();
    // The commands that need it build it again. The others need no toolchain.
    discardIfStale(firmware);
    // npm has moved to the project's root, but the user's paths are from where they typed.
    process.chdir(process.env.INIT_CWD ?? '.');
    process.argv = [process.execPath, cli.output, ...args];
    await import(pathToFileURL(cli.output).href);
  },

  async dev(args) {
    const { dev } = await import('./dev.js');
    await dev(args);
  },

  async bench(args) {
    await buildAll();
    runNode('--import', 'tsx', join(ROOT, 'test/bench/main.ts'), ...args);
  },

  async mutate(args) {
    await installTools(TEST_TOOLS);
    await buildAll();
    runNode('--import', 'tsx', join(ROOT, 'test/mutation/main.ts'), ...args);
  },

  async test(args) {
    await installTools(TEST_TOOLS);
    await buildAll();
    runVitest(findChromium(), ...args);
  },

  'test:long': (args) => TASKS.test(['--config', 'test/long/vitest.config.ts', ...args]),

  async 'test:firefox'(args) {
    await installTools([FIREFOX]);
    await buildAll();
    runVitest(findFirefox(), '--config', 'test/apps/web/firefox.config.ts', ...args);
  },

  'test:package': (args) => TASKS.test(['--config', 'test/package/vitest.config.ts', ...args]),

  // npm runs this before `prepare` when it packs, but not when it installs from git.
  prepack: () => refresh(firmware),

  async prepare() {
    await buildForDesktop();
    await refresh(api);
    // A checkout builds its firmware when that is first wanted.
    if (!isBeingPacked()) return;
    await tryFirmware();
    writeNotices();
    undoGlobalLink();
  },
};

const [task, ...args] = process.argv.slice(2);
try {
  await TASKS[task](args);
} catch (error) {
  if (!(error instanceof Failure)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
