import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadGame, ROOT } from '../../host/node/assets.js';
import { snakeOf } from '../../host/snake/description.js';

test("no host holds a mode's name, but for the description of the first release", () => {
  const names = snakeOf(loadGame())!.modes.map(({ name }) => name);
  const quoted = new RegExp(`(['"])(${names.join('|')})\\1`);
  const holders = readdirSync(join(ROOT, 'host'), { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.(ts|js|html|css)$/.test(file))
    .filter((file) => quoted.test(readFileSync(join(ROOT, 'host', file), 'utf8')));
  expect(holders).toEqual([join('snake', 'released.ts')]);
});
