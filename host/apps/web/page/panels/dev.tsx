// Under `snake dev`: how the latest build went, and what the game has logged.
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isDev, logLines } from '../log.js';

export const buildStatus = signal('');

/** It follows the newest line, unless the reader has scrolled up. */
export function Log({ lines = logLines.value }: { lines?: readonly string[] }): JSX.Element {
  const pane = useRef<HTMLPreElement>(null);
  const { scrollTop = 0, clientHeight = 0, scrollHeight = 0 } = pane.current ?? {};
  const wasAtEnd = scrollTop + clientHeight >= scrollHeight - 4;
  useLayoutEffect(() => {
    if (wasAtEnd) pane.current!.scrollTop = pane.current!.scrollHeight;
  });
  return (
    <pre id="log" class="log" tabIndex={0} aria-label="The game's log" ref={pane}>
      {lines.join('\n')}
    </pre>
  );
}

export function DevPanel(): JSX.Element | null {
  if (!isDev) return null;
  return (
    <section>
      <h2>Build and log</h2>
      <p id="build-status" class="hint" role="status">
        {buildStatus}
      </p>
      <Log />
    </section>
  );
}
