import { defineConfig } from 'vitest/config';
import usual from '../../vitest.config.js';

export default defineConfig({
  test: {
    ...usual.test,
    include: ['test/package/*.test.ts'],
    exclude: [],
    // An install from git builds everything from nothing.
    hookTimeout: 600_000,
  },
});
