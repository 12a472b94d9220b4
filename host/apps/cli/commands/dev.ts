import { existsSync } from 'node:fs';
import { UsageError } from '../../../common/errors.js';
import { quotePath } from '../../../common/visible.js';
import { followGame, type Stage } from '../../../node/dev/follow-game.js';
import { sourceFileOf } from '../../../node/find-game.js';
import { loadBoard } from '../../../node/load-board.js';
import { dialler, LastingLink } from '../../../node/ports/reconnect.js';
import { HandheldStage } from '../../dev/handheld-stage.js';
import { TerminalStage } from '../../dev/terminal-stage.js';
import { consoleOfBoard } from '../../terminal/handheld/play-board.js';
import { hasTerminal, nodeIo } from '../../terminal/node-io.js';
import { withSession } from '../../terminal/session.js';
import { DevFeed } from '../../web/dev-feed.js';
import { readSite } from '../../web/site.js';
import { pathOf, type PortChoice } from '../choices.js';
import { printLog, printMessage } from '../output.js';
import { parseHttpPort, serve } from './web.js';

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

function onPage(name: string, { httpPort, open }: DevOptions): Promise<void> {
  const feed = new DevFeed(printMessage, printLog);
  const options = { port: parseHttpPort(httpPort), feed };
  return follow(name, feed, () => serve(readSite(), options, open));
}

async function onHandheld(name: string, port: PortChoice): Promise<void> {
  await LastingLink.use(await dialler(pathOf(port)), (lasting) => {
    const stage = new HandheldStage(printMessage, printLog);
    printMessage('Each save goes to the handheld. Ctrl-C stops.');
    return follow(name, stage, () => lasting.serve(stage));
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
  if (options.web) return onPage(name, options);
  if (options.port !== undefined) return onHandheld(name, options.port);
  return inTerminal(name, options.board);
}
