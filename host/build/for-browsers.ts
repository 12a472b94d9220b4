import type { BuildOptions } from 'esbuild';
import { SITE_FOLDER } from '../apps/web/site.js';
import { ROOT } from '../node/assets.js';

export const FOR_BROWSERS = {
  absWorkingDir: ROOT,
  outdir: SITE_FOLDER,
  bundle: true,
  minify: true,
  format: 'esm',
  target: ['chrome111', 'firefox115', 'safari16.4'],
  // Before any schema is made: zod would try `eval`, which the page's security policy forbids.
  banner: { js: 'globalThis.__zod_globalConfig ??= { jitless: true };' },
  logLevel: 'warning',
  metafile: true,
} satisfies BuildOptions;
