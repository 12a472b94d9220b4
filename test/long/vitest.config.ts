import { defineConfig } from 'vitest/config';
import usual from '../../vitest.config.js';

export default defineConfig({
  test: {
    ...usual.test,
    include: ['test/long/**/*.test.ts'],
    exclude: [],
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});
