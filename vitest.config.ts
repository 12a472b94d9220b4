import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // These are slow, so they have `npm run test:long` and `npm run test:package`.
    exclude: ['test/long/**', 'test/package/**'],
    setupFiles: ['test/support/seed-properties.ts', 'test/support/temporary-home.ts'],
    // Emulated processors are slow. No test depends on how fast it runs.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    maxWorkers: '100%',
  },
});
