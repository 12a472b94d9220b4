// Under `snake dev`, the page plays each build as it comes.
import { messageOf } from '../../../common/errors.js';
import { type Game, openGame } from '../../../console/game.js';
import { BUILDS_PATH, type DevBuild, type DevEvent, MAX_LOG_CHARACTERS } from '../dev-messages.js';
import { fromBase64 } from './base64.js';
import { connectTerminal } from './log.js';
import { describeOutage, ServerSocket } from './server-socket.js';

export interface BuildListener {
  play(game: Game): void;
  status(line: string): void;
  /** An empty text clears the problem. */
  problem(text: string): void;
}

function gameOf({ wasm, name, origin }: DevBuild): Game {
  return openGame(
    fromBase64(wasm),
    name,
    origin && { ...origin, sources: new Map(origin.sources) },
  );
}

export function followBuilds(listener: BuildListener): void {
  let playing: string | undefined;
  let shownProblem = '';
  const server = new ServerSocket<DevEvent, string>(BUILDS_PATH, {
    outage: (outage) => listener.status(describeOutage(outage, 'snake dev --web')),
    event({ build, status, problem }) {
      listener.status(status);
      if (build && build.id !== playing) {
        playing = build.id;
        listener.problem((shownProblem = ''));
        try {
          listener.play(gameOf(build));
        } catch (error) {
          listener.problem(messageOf(error));
        }
      }
      if (problem !== shownProblem) listener.problem((shownProblem = problem));
    },
  });
  connectTerminal((line) => server.send(line.slice(0, MAX_LOG_CHARACTERS)));
}
