// Text copied from Markdown often comes with the fence that stood round it.
const FENCE_LINE = /^[ \t]*(?:```|~~~)/m;

export const STRAY_FENCE =
  'This is a Markdown fence, with more text outside it. Keep only what stands between the two fences.';

/** The offset of the first line that is a fence, or -1. */
export function findFence(text: string): number {
  return text.search(FENCE_LINE);
}

/** Blanks a fence at either end, so that everything else keeps its line and column. */
export function withoutFence(text: string): string {
  const opened = text.replace(/^(\s*)((?:```|~~~).*)/, (_, before: string, fence: string) =>
    before.padEnd(before.length + fence.length),
  );
  const drawn = opened.trimEnd();
  let end = drawn.length;
  while (drawn[end - 1] === '`' || drawn[end - 1] === '~') end--;
  return drawn.length - end >= 3 ? drawn.slice(0, end) : opened;
}
