import { defineConfig } from 'vitest/config';
import { SETTINGS } from '../../vitest.config.js';

export default defineConfig({
  test: {
    ...SETTINGS,
    include: ['test/long/**/*.test.ts'],
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});
