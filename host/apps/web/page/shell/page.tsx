// The whole page: its header, its notices and the view that is shown.
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { game } from '../games.js';
import { HandheldView } from '../handheld/handheld-view.js';
import { isDev } from '../log.js';
import { buildProblem, notice } from '../notices.js';
import { buildStatus } from '../panels/dev.js';
import { isMuted, toggleMute } from '../sound.js';
import { cover, fault, focusGame, isCovered } from '../stage/stage.js';
import { storageProblems } from '../storage/items.js';
import { ReplayView } from '../window/replay-view.js';
import { WindowView } from '../window/window-view.js';
import { Icon } from './icon.js';
import { awaited, isView, replay, showView, view, VIEWS, workshop } from './view.js';

function Header(): JSX.Element {
  return (
    <header>
      <h1>
        <img src="snake.svg" alt="" width="30" height="30" />
        <span>Pocket Snake</span>
      </h1>
      <nav aria-label="View" hidden={!view.value}>
        {Object.keys(VIEWS)
          .filter(isView)
          .map((name) => (
            <button
              id={`show-${name}`}
              aria-pressed={view.value === name}
              aria-busy={awaited.value === name}
              onClick={() => showView(name)}
            >
              <Icon name={name} />
              {VIEWS[name].label}
            </button>
          ))}
      </nav>
      <button id="mute" aria-pressed={isMuted.value} onClick={toggleMute}>
        <Icon name={isMuted.value ? 'muted' : 'sound'} />
        Mute
      </button>
      <button
        id="show-side"
        aria-controls="side"
        aria-expanded={isCovered.value}
        onClick={isCovered.value ? focusGame : cover}
      >
        <Icon name={isCovered.value ? 'play' : 'options'} />
        {isCovered.value ? 'Play' : VIEWS[view.value ?? 'handheld'].side}
      </button>
    </header>
  );
}

function Notices(): JSX.Element {
  // The Code view shows a fault at its line.
  const stopped = view.value === 'code' ? undefined : fault.value?.message;
  const lasting = [buildProblem.value, stopped, ...storageProblems.value];
  return (
    <div id="notice" role="alert">
      {notice.value && (
        <p class="notice">
          {notice.value}
          <button class="dismiss" aria-label="Dismiss" onClick={() => (notice.value = '')} />
        </p>
      )}
      {lasting.map(
        (text) => text && <p class={text.includes('\n') ? 'notice code' : 'notice'}>{text}</p>,
      )}
    </div>
  );
}

function View(): JSX.Element | null {
  if (!view.value)
    return isDev ? (
      <p id="build-status" class="hint">
        {buildStatus}
      </p>
    ) : null;
  const Workshop = workshop.value?.View;
  if (Workshop) return <Workshop />;
  if (view.value === 'handheld') return <HandheldView />;
  const shown = replay.value;
  return shown?.playback.core.game === game.value ? <ReplayView {...shown} /> : <WindowView />;
}

export function Page(): JSX.Element {
  const name = view.value;
  useLayoutEffect(() => {
    if (name) document.body.dataset.view = name;
  }, [name]);
  return (
    <>
      <Header />
      <Notices />
      <View />
    </>
  );
}
