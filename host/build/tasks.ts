// What each npm script builds, and then runs.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Failure } from '../errors.js';
import { ROOT } from '../system/assets.js';
import { TEST_TOOLS } from '../system/tools.js';
import { cli } from './cli.js';
import { firmware } from './firmware.js';
import { game } from './game.js';
import { installTools } from './install-tools.js';
import { page } from './page.js';
import { refresh } from './stamps.js';

async function buildForDesktop(): Promise<void> {
  await refresh(game);
  await refresh(cli);
  await refresh(page);
}

async function buildAll(): Promise<void> {
  await buildForDesktop();
  await refresh(firmware);
}

function runNode(...args: string[]): void {
  process.exitCode = spawnSync(process.execPath, args, { cwd: ROOT, stdio: 'inherit' }).status ?? 1;
}

const TASKS: Record<string, (args: string[]) => Promise<void>> = {
  build: buildForDesktop,
  firmware: () => refresh(firmware),

  async start(args) {
    await buildForDesktop();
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

  async test(args) {
    await installTools(TEST_TOOLS);
    await buildAll();
    runNode(join(ROOT, 'node_modules/vitest/vitest.mjs'), 'run', ...args);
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
