// Under `snake dev`, the page plays each build as it comes.
import { type Game, openGame } from '../../../console/game.js';
import { BUILDS_PATH, type DevBuild, type DevEvent } from '../dev-messages.js';
import { fromBase64 } from './base64.js';
import { reveal, setText, showError, warn } from './dom.js';

function gameOf({ wasm, name, origin }: DevBuild): Game {
  return openGame(
    fromBase64(wasm),
    name,
    origin && { ...origin, sources: new Map(origin.sources) },
  );
}

export function followBuilds(play: (game: Game) => void): void {
  let playing: string | undefined;
  reveal('dev', true);
  // It reconnects by itself.
  const events = new EventSource(BUILDS_PATH);
  events.onerror = () =>
    setText('build-status', 'The server has stopped. Run `snake dev --web` again.');
  events.onmessage = ({ data }) => {
    const { build, status, problem } = JSON.parse(data) as DevEvent;
    setText('build-status', status);
    try {
      if (build && build.id !== playing) {
        playing = build.id;
        warn('');
        play(gameOf(build));
      }
    } catch (error) {
      showError(error);
    }
    if (problem) showError(problem);
  };
}
