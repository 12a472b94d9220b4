import fc from 'fast-check';

fc.configureGlobal({ seed: Number(process.env.SNAKE_TEST_SEED ?? 20261225) });
