// The entry of every npm script. It is plain JavaScript because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const root = new URL('../..', import.meta.url);
const lockFile = new URL('package-lock.json', root);
const installedLock = new URL('node_modules/.installed-lock.json', root);

function installPackages() {
  const lock = readFileSync(lockFile, 'utf8');
  if (existsSync(installedLock) && readFileSync(installedLock, 'utf8') === lock) return;

  console.error('Installing packages (only the first time)...');
  const { status } = spawnSync(
    'npm install --include=dev --ignore-scripts --no-audit --no-fund --no-save --loglevel=error',
    // Standard output is for results, so npm's report goes with the messages.
    { cwd: fileURLToPath(root), shell: true, stdio: ['ignore', 2, 2] },
  );
  if (status !== 0) {
    console.error('The packages could not be installed. Check the network, then try again.');
    process.exit(1);
  }
  writeFileSync(installedLock, lock);
}

// During `prepare`, npm has just installed them itself.
if (process.env.npm_lifecycle_event !== 'prepare') installPackages();
(await import('tsx/esm/api')).register();
await import('./tasks.js');
