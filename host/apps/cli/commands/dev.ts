import { existsSync } from 'node:fs';
import { UsageError } from '../../../common/errors.js';
import { quotePath } from '../../../common/visible.js';
import { followGame, type Stage } from '../../../node/dev/follow-game.js';
import { sourceFileOf } from '../../../node/find-game.js';
import { loadBoard } from '../../../node/load-board.js';
import { TerminalStage } from '../../dev/terminal-stage.js';
import { consoleOfBoard } from '../../terminal/leds/play-board.js';
import { hasTerminal, nodeIo } from '../../terminal/node-io.js';
import { withSession } from '../../terminal/session.js';
import type { PortChoice } from '../choices.js';

export interface DevOptions {
  board?: string;
  web?: boolean;
  port?: PortChoice;
  httpPort?: string;
  open: boolean;
}

async function follow(name: string, stage: Stage, until: () => Promise<void>): Promise<void> {
  const stop = followGame(name, stage);
  await until().finally(stop);
}

async function inTerminal(name: string, boardName?: string): Promise<void> {
  const board = boardName === undefined ? undefined : consoleOfBoard(loadBoard(boardName));
  if (!hasTerminal()) {
    throw new UsageError(
      'The game needs a terminal that can move its cursor, and there is none here. Add --web or --port, or use `snake build`.',
    );
  }
  await withSession(nodeIo(), (session) => {
    const stage = new TerminalStage(session, board);
    return follow(name, stage, () => stage.run());
  });
}

export async function dev(name = '.', options: DevOptions): Promise<void> {
  if (!existsSync(sourceFileOf(name) ?? name)) {
    throw new UsageError(
      `There is no file or folder ${quotePath(name)} to watch. Start a game with \`snake new DIR\`.`,
    );
  }
  if (!options.web && options.httpPort !== undefined)
    throw new UsageError('--http-port is for the page. Add --web, or leave it out.');
  return inTerminal(name, options.board);
}
