import { defineConfig } from 'vitest/config';
import { SETTINGS } from '../../vitest.config.js';

export default defineConfig({
  test: {
    ...SETTINGS,
    include: ['test/package/*.test.ts'],
    // An install from git builds everything from nothing.
    hookTimeout: 600_000,
  },
});
