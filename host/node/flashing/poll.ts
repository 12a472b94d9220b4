import type { Computer } from './computer.js';

/** Looks at once, and then again until it finds something or its patience ends. */
export async function poll<T>(
  computer: Computer,
  { everyMs, patienceMs }: { everyMs: number; patienceMs: number },
  look: () => T,
): Promise<T> {
  const deadline = computer.now() + patienceMs;
  for (;;) {
    const found = look();
    if (found || computer.now() >= deadline) return found;
    await computer.sleep(everyMs);
  }
}
