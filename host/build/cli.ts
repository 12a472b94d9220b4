import { dirname, join } from 'node:path';
import { DIST, ROOT } from '../system/assets.js';
import { bundleForNode } from './bundle.js';
import type { Part } from './stamps.js';

export const cli: Part = {
  name: 'command',
  sources: ['host', 'assembly/abi', 'package.json'],
  output: join(DIST, 'cli', 'snake.js'),
  build: () => bundleForNode({ snake: join(ROOT, 'host/cli/main.ts') }, dirname(cli.output)),
};
