import { dirname, join } from 'node:path';
import { DIST, ROOT } from '../node/assets.js';
import { bundleForNode } from './bundle.js';
import type { Part } from './stamps.js';

const MAIN = join(ROOT, 'host/apps/cli/main.ts');

export const cli: Part = {
  name: 'command',
  recipe: import.meta.url,
  entries: [MAIN],
  output: join(DIST, 'cli', 'snake.js'),
  build: () => bundleForNode({ snake: MAIN }, dirname(cli.output)),
};
