// Import this first. Vitest's own switch for happy-dom rewrites `import.meta.url`, by which dist/ is found.
import { builtinEnvironments } from 'vitest/runtime';

await builtinEnvironments['happy-dom'].setup(globalThis, {});
