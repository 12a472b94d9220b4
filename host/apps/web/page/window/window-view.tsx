// The window view: a choice of mode and maze, and a game of them.
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { visible } from '../../../../common/visible.js';
import { snakeOf } from '../../../../snake/description.js';
import { chosen } from '../address.js';
import { download } from '../dom.js';
import { game } from '../games.js';
import { Choice } from '../panels/choice.js';
import { DevPanel } from '../panels/dev.js';
import { GamePanel } from '../panels/game.js';
import { OpenButton } from '../panels/open-button.js';
import { Layout } from '../shell/layout.js';
import { progress } from '../stage/stage.js';
import { lastReplay } from '../storage/last-replay.js';
import { forgetLevel, ownLevels } from '../storage/levels.js';
import { choose, chosenMode, mazesFor, timesChosen, whyNoWindow } from './choices.js';
import { BestScores, GameWindow, newGame, WindowFigures, WindowKeys } from './game-window.js';

const LONGEST_NAME = 60;

function SnakeWindow(): JSX.Element {
  const played = game.value;
  const mode = useMemo(() => chosenMode(played), [played, timesChosen.value]);
  const mazes = useMemo(() => mazesFor(played, mode), [played, mode.name, ownLevels.value]);
  const maze = mazes.find(({ id }) => id === chosen('maze'));
  const replay = lastReplay.value;
  return (
    <Layout stage={<GameWindow game={played} mode={mode.name} level={maze} />}>
      <DevPanel />
      <GamePanel />
      <WindowFigures />
      <section>
        <div class="pair">
          <Choice
            id="modes"
            label="Mode"
            value={mode.name}
            onChoose={(name) => choose('mode', name)}
          >
            {snakeOf(played)!.modes.map(({ name }) => (
              <option value={name}>{name}</option>
            ))}
          </Choice>
          <Choice
            id="mazes"
            label="Maze"
            value={maze?.id ?? ''}
            onChoose={(id) => choose('maze', id)}
          >
            <option value="">{mazes.length ? 'none' : 'its own'}</option>
            {mazes.map(({ id, name }) => (
              <option value={id}>{visible(name.slice(0, LONGEST_NAME))}</option>
            ))}
          </Choice>
        </div>
        <p id="mode-blurb" class="hint">
          {mode.about.replace(/[\p{L}\p{N}]$/u, '$&.')}
        </p>
        <div class="pair">
          <button id="new-game" class="primary" onClick={newGame}>
            New game
          </button>
          <button
            id="download"
            disabled={!replay}
            onClick={() => download(replay!.fileName, replay!.text)}
          >
            Save replay
          </button>
        </div>
        {progress.value === 'none' && ownLevels.value.some(({ id }) => id === maze?.id) && (
          <button id="forget-level" onClick={() => forgetLevel(maze!.id)}>
            Take this maze off the list
          </button>
        )}
      </section>
      <BestScores />
      <WindowKeys />
      <OpenButton />
    </Layout>
  );
}

export function WindowView(): JSX.Element {
  if (snakeOf(game.value)) return <SnakeWindow />;
  return (
    <Layout stage={<p class="empty-stage">{whyNoWindow(game.value)}</p>}>
      <DevPanel />
      <GamePanel />
      <OpenButton />
    </Layout>
  );
}
