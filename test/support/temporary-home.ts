// No test may touch the scores of whoever runs it.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeEach } from 'vitest';

const root = mkdtempSync(join(tmpdir(), 'snake-home-'));
process.env.SNAKE_HOME = root;
// Several test files play the same examples, and each takes seconds to compile.
process.env.SNAKE_CACHE = fileURLToPath(new URL('../../.cache/test-builds', import.meta.url));
beforeEach(() => void (process.env.SNAKE_HOME = mkdtempSync(join(root, 'test-'))));
afterAll(() => rmSync(root, { recursive: true, force: true }));
