// The page's main tests, for `npm run test:firefox`.
import { defineConfig } from 'vitest/config';
import { SETTINGS } from '../../../vitest.config.js';

const FILES = ['window', 'handheld', 'files', 'mirror', 'input', 'stored'];
const LONG_FILES = ['sound', 'fit', 'code'];

/** Parts of the names of tests that cannot run in Firefox. */
const LEFT_OUT = [
  // Playwright has no finger for a stock Firefox: `tap` does nothing, and swipes need Chromium's protocol.
  'plays every built-in board by its buttons',
  'takes buttons, swipes and taps from a finger',
  // Firefox saves the file, but gives the download no id, so Playwright never tells of it.
  'of the last game downloads',
  'and downloads what',
];

export default defineConfig({
  test: {
    ...SETTINGS,
    include: [
      ...FILES.map((name) => `test/apps/web/${name}.test.ts`),
      ...LONG_FILES.map((name) => `test/long/page-${name}.test.ts`),
    ],
    testNamePattern: new RegExp(`^(?!.*(${LEFT_OUT.join('|')}))`),
    env: { SNAKE_TEST_BROWSER: 'firefox' },
  },
});
