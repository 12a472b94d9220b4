// Which game is played, and the way to another.
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { visible } from '../../../../common/visible.js';
import { chooseGame, game, gameList, gameName, HOME, home, OPENED, titleOf } from '../games.js';
import { Choice } from './choice.js';

export function GamePanel(): JSX.Element {
  const [awaited, setAwaited] = useState<string>();
  const list = useMemo(gameList, [game.value]);
  const isOwn = gameName.value === OPENED || !home.value.isStock;
  const choose = (name: string): void => {
    setAwaited(name);
    void chooseGame(name).then(() => setAwaited(undefined));
  };
  return (
    <section>
      {list.length > 1 ? (
        <Choice id="games" label="Game" value={awaited ?? gameName.value} onChoose={choose}>
          {list.map(({ name, title }) => (
            <option value={name}>{title}</option>
          ))}
        </Choice>
      ) : (
        <h2>Game</h2>
      )}
      {isOwn && (
        <p id="game">
          <b id="game-title">{titleOf(game.value)}</b>{' '}
          <span id="game-source" class="hint">
            {game.value.description && visible(game.value.source)}
          </span>
        </p>
      )}
      {gameName.value === OPENED && (
        <button id="game-back" onClick={() => choose(HOME)}>
          Back to {titleOf(home.value)}
        </button>
      )}
    </section>
  );
}
