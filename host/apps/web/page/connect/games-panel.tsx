// The games on the handheld, and the ways to send it another.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { quote } from '../../../../common/visible.js';
import { MAX_GAMES } from '../../../../hardware/image/layout.js';
import { NO_LIBRARY, removeGame, type StoredGame } from '../../../../hardware/link/library.js';
import { useFlashed } from '../../../../snake/deliveries.js';
import { game, titleOf } from '../games.js';
import { inPageWords } from '../notices.js';
import { Confirm } from '../workshop/dialog.js';
import { ownGame } from '../workshop/own-game.js';
import { useJob } from './job.js';
import { PushGame } from './push-buttons.js';

/** An old firmware has no list. */
export function GamesPanel({ games }: { games?: StoredGame[] }): JSX.Element {
  const { start, outcome } = useJob('games-outcome');
  const [doomed, setDoomed] = useState<string>();
  const own = ownGame.value;
  const remove = (name: string): void => {
    setDoomed(undefined);
    start(() => async (link, { say }) => {
      await removeGame(link, name);
      say(`${quote(name)} is removed.`);
    });
  };
  return (
    <section>
      <h2>Games{games && ` · ${games.length} of ${MAX_GAMES}`}</h2>
      {games ? (
        <table id="stored-games">
          <tbody>
            {games.map(({ name, source, bytes, current }) => (
              <tr>
                <td>
                  <b>{name}</b> {current && <span class="good">playing</span>}
                </td>
                <td class="hint">
                  {source}, {bytes} bytes
                </td>
                <td>
                  {source !== 'flashed' && (
                    <button aria-label={`Remove ${name}`} onClick={() => setDoomed(name)}>
                      Remove…
                    </button>
                  )}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      ) : (
        <p id="old-firmware" class="bad">
          {inPageWords(NO_LIBRARY)}
        </p>
      )}
      <div class="toolbar">
        <PushGame
          game={own?.game}
          label={
            own
              ? `Push ${quote(own.name)}${own.isStale ? ', as last run' : ''}`
              : 'Push your game, once it has run in Code'
          }
        />
        <PushGame game={game.value} id="push-played" label={`Push ${titleOf(game.value)}`} />
        <button id="use-flashed" onClick={() => start(() => useFlashed)}>
          Play the flashed game
        </button>
        {outcome}
      </div>
      {doomed !== undefined && (
        <Confirm
          title={`Remove ${quote(doomed)}?`}
          action="Remove"
          onConfirm={() => remove(doomed)}
          onClose={() => setDoomed(undefined)}
        >
          Its saves stay on the handheld, and it finds them if you push it again.
        </Confirm>
      )}
    </section>
  );
}
