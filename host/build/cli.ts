import { dirname, join } from 'node:path';
import { DIST, ROOT } from '../node/assets.js';
import { bundleForNode } from './bundle.js';
import type { Part } from './stamps.js';

const MAIN = join(ROOT, 'host/apps/cli/main.ts');
const COMPILER = join(ROOT, 'host/node/compiling/worker.ts');

export const cli: Part = {
  name: 'command',
  recipe: import.meta.url,
  entries: [MAIN, COMPILER],
  output: join(DIST, 'cli', 'snake.js'),
  build: () => bundleForNode({ snake: MAIN, compiler: COMPILER }, dirname(cli.output)),
};
