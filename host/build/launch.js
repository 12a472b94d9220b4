// The entry of every npm script. It is plain JavaScript because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const root = new URL('../..', import.meta.url);
const lockFile = new URL('package-lock.json', root);
const installedLock = new URL('node_modules/.installed-lock.json', root);

const INSTALL = [
  'npm install --include=dev --include=optional --ignore-scripts --no-save',
  '--no-audit --no-fund --loglevel=error',
  // Or it would inherit these from `npm install --global` and `npm pack --dry-run`.
  '--global=false --location=project --dry-run=false',
].join(' ');

function installPackages() {
  const lock = readFileSync(lockFile, 'utf8');
  if (existsSync(installedLock) && readFileSync(installedLock, 'utf8') === lock) return;

  console.error('Installing packages (only the first time)...');
  const { status } = spawnSync(INSTALL, {
    cwd: fileURLToPath(root),
    // npm 11 refuses this setting of a global install in a project's.
    env: { ...process.env, npm_config_allow_scripts: undefined },
    shell: true,
    // Standard output is for results, so npm's report goes with the messages.
    stdio: ['ignore', 2, 2],
  });
  if (status !== 0) {
    console.error('The packages could not be installed. Check the network, then try again.');
    process.exit(1);
  }
  writeFileSync(installedLock, lock);
}

// In a checkout's own `npm install`, npm has just chosen the packages, perhaps without the build's.
const isOwnInstall = process.argv[2] === 'prepare' && !process.env.npm_package_resolved;
if (!isOwnInstall) installPackages();
if (existsSync(new URL('node_modules/tsx', root))) {
  (await import('tsx/esm/api')).register();
  await import('./tasks.js');
}
