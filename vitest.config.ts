import { defineConfig } from 'vitest/config';

/** For every set of tests. */
export const SETTINGS = {
  setupFiles: [
    'test/support/seed-properties.ts',
    'test/support/seed-randomness.ts',
    'test/support/temporary-home.ts',
  ],
  // Emulated processors are slow. No test depends on how fast it runs.
  testTimeout: 180_000,
  hookTimeout: 180_000,
  maxWorkers: '100%',
};

/**
 * These run one after another in the same processes, where the compiler and the emulator stay loaded
 * and warm. So they must mock nothing, and leave nothing changed.
 */
const SHARING = 'test/{common,console,design,firmware,fuzz,games,hardware,snake,soak}/**/*.test.ts';
/** It adds a chip to the lists. */
const MEDDLER = 'test/hardware/displays/made-up.test.ts';
/** These are slow, so they have `npm run test:long` and `npm run test:package`. */
const ELSEWHERE = ['test/long/**', 'test/package/**'];

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          ...SETTINGS,
          name: 'alone',
          include: ['test/**/*.test.ts'],
          exclude: [SHARING, ...ELSEWHERE],
        },
      },
      { test: { ...SETTINGS, name: 'meddler', include: [MEDDLER] } },
      {
        test: {
          ...SETTINGS,
          name: 'together',
          include: [SHARING],
          exclude: [MEDDLER],
          isolate: false,
        },
      },
    ],
  },
});
