// A view: the stage with its status line, and a side. A small screen shows one or the other.
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { pressAgain } from '../input/slip-guard.js';
import { isCovered, progress, status } from '../stage/stage.js';

/** As in style/layout.css. */
const SMALL_SCREEN = '(max-width: 860px), (max-height: 440px) and (max-width: 1000px)';

interface Props {
  stage: ComponentChildren;
  /** Always in view with the stage. */
  below?: ComponentChildren;
  /** The side. */
  children: ComponentChildren;
}

export function Layout({ stage, below, children }: Props): JSX.Element {
  useLayoutEffect(() => {
    const query = matchMedia(SMALL_SCREEN);
    query.onchange = () => (isCovered.value &&= query.matches);
    return () => (query.onchange = null);
  }, []);
  return (
    <main data-covered={isCovered.value || undefined}>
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
      <aside id="side">{children}</aside>
    </main>
  );
}
