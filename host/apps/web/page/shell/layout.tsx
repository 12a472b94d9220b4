// A view: the stage with its status line, and a side. A small screen shows one or the other.
import type { ComponentChildren, JSX } from 'preact';
import { pressAgain } from '../input/slip-guard.js';
import { isCovered, progress, status } from '../stage/stage.js';

interface Props {
  stage: ComponentChildren;
  /** Always in view with the stage. */
  below?: ComponentChildren;
  /** The side is the larger part, comes first, and keeps every key to itself. */
  isBench?: boolean;
  /** The side. */
  children: ComponentChildren;
}

export function Layout({ stage, below, isBench, children }: Props): JSX.Element {
  const side = (
    <aside id="side" data-takes-keys={isBench}>
      {children}
    </aside>
  );
  return (
    <main class={isBench ? 'bench' : undefined} data-covered={isCovered.value || undefined}>
      {isBench && side}
      <div class="play">
        <div
          id="stage"
          tabIndex={0}
          role="application"
          aria-label="The game"
          aria-describedby="status"
        >
          {stage}
        </div>
        <div class="captions">
          {/* A running game's line may change every second. */}
          <p id="status" role="status" aria-live={progress.value === 'playing' ? 'off' : 'polite'}>
            {status}
          </p>
          <p id="press-again" aria-live="polite">
            {pressAgain}
          </p>
        </div>
        {below}
      </div>
      {!isBench && side}
    </main>
  );
}
