// For `npm install --global GIT-URL`, npm 10 and 11 link their temporary clone where the package
// belongs, unpack through that link and then delete the clone, which leaves nothing installed.
import {
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  unlinkSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import { ROOT } from '../node/assets.js';

function runtimePackages(): string[] {
  const lock = readFileSync(join(ROOT, 'package-lock.json'), 'utf8');
  const { packages } = JSON.parse(lock) as { packages: Record<string, { dev?: boolean }> };
  return Object.keys(packages).filter(
    (folder) => folder && !packages[folder].dev && existsSync(join(ROOT, folder)),
  );
}

/** Puts back the folder that npm is about to unpack into, and the dependencies that it held. */
export function undoGlobalLink(): void {
  const prefix = process.env.npm_config_global_prefix;
  // A link to a checkout is the user's own, from `npm link`.
  if (!prefix || !basename(ROOT).startsWith('git-clone')) return;
  const lib = process.platform === 'win32' ? prefix : join(prefix, 'lib');
  const place = join(lib, 'node_modules', manifest.name);
  if (!existsSync(place) || !lstatSync(place).isSymbolicLink()) return;
  if (realpathSync(place) !== realpathSync(ROOT)) return;
  unlinkSync(place);
  mkdirSync(place);
  for (const folder of runtimePackages()) {
    cpSync(join(ROOT, folder), join(place, folder), { recursive: true, verbatimSymlinks: true });
  }
}
