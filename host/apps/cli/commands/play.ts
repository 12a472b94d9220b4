import { UsageError } from '../../../common/errors.js';
import { quotePath } from '../../../common/visible.js';
import type { Game } from '../../../console/game.js';
import { builtInNames, loadBuiltIn } from '../../../node/built-in-games.js';
import { loadBoard } from '../../../node/load-board.js';
import { dialler, LastingLink } from '../../../node/ports/reconnect.js';
import type { Warn } from '../../../node/storage/data-folder.js';
import { checkChoices, chosenMode, completeSetup } from '../../../snake/choices.js';
import { Core } from '../../../snake/core.js';
import { snakeOf } from '../../../snake/description.js';
import { consoleOfHandheld } from '../../terminal/handheld/linked.js';
import { consoleOfBoard } from '../../terminal/handheld/play-board.js';
import { FrontMenu } from '../../terminal/menu/front-menu.js';
import { hasTerminal, nodeIo } from '../../terminal/node-io.js';
import { askSizeAndName } from '../../terminal/play/flow.js';
import { playPlain } from '../../terminal/play/plain.js';
import { withLinePrompts } from '../../terminal/play/prompts.js';
import { keepScores, playGame, type PlayRequest } from '../../terminal/play-game.js';
import { type Session, withSession } from '../../terminal/session.js';
import {
  type GameOptions,
  pathOf,
  type PortChoice,
  readChoices,
  type WithLevel,
} from '../choices.js';
import { gameNamed } from '../load-game.js';
import { printLog, printMessage } from '../output.js';
import { startRecording } from '../record-option.js';

export interface PlayOptions extends GameOptions {
  name?: string;
  plain?: boolean;
  board?: string;
  port?: PortChoice;
}

const SNAKE_OPTIONS = [
  'mode',
  'size',
  'level',
  'stepMs',
  'autopilot',
  'record',
  'name',
  'plain',
] as const;

type Choices = WithLevel<PlayOptions>;

/** Gives the function that follows the core's games, if they are to be recorded. */
function recordDuring(
  session: Session,
  core: Core,
  { record, level }: Choices,
  tell: (message: string) => void,
): (() => void) | undefined {
  if (record === undefined) return undefined;
  const files = startRecording(core, { path: record, level, tell });
  session.beforeSignalExit(files.finish);
  return () => files.observe(session.io.clock.now());
}

async function playWithoutCursor(core: Core, given: Choices): Promise<void> {
  const choices =
    chosenMode(core, given).asksPlayer && process.stdin.isTTY
      ? await withLinePrompts(process.stdin, process.stderr, (ask) =>
          askSizeAndName(ask, core, given),
        )
      : given;
  if (!choices) return;
  core.newGame(completeSetup(core, choices));
  const scores = keepScores(printMessage);
  const plain = { name: choices.name, level: choices.level, periodMs: choices.stepMs, scores };
  await withSession(
    nodeIo(),
    (session) =>
      playPlain(session, core, {
        ...plain,
        observe: recordDuring(session, core, given, printMessage),
      }),
    { fullScreen: false },
  );
}

function refuseSnakeOptions(game: Game, options: PlayOptions): void {
  const flags = SNAKE_OPTIONS.filter((name) => options[name] !== undefined).map(
    (name) => `--${name.replace(/[A-Z]/, '-$&').toLowerCase()}`,
  );
  if (!flags.length) return;
  throw new UsageError(
    `${quotePath(game.source)} is not a Snake, and only a Snake takes ${flags.join(', ')}. Leave ${flags.length > 1 ? 'them' : 'it'} out.`,
  );
}

async function onFullScreen(
  game: Game,
  use: (session: Session, warn: Warn) => Promise<string | undefined>,
): Promise<void> {
  if (!hasTerminal()) {
    const instead = snakeOf(game)
      ? 'Use `snake play --plain` to print board after board, or `snake run` in a script.'
      : 'Run it in one, or in a browser with `snake web --game`.';
    throw new UsageError(
      `The game needs a terminal that can move its cursor, and there is none here. ${instead}`,
    );
  }
  // Messages wait until the game has given the screen back, and none is told twice.
  const waiting = new Set<string>();
  let isHolding = true;
  const warn = (message: string): void =>
    void (isHolding ? waiting.add(message) : printMessage(message));
  const release = (): void => {
    isHolding = false;
    for (const message of waiting) printMessage(message);
    waiting.clear();
  };
  const parting = await withSession(nodeIo(), (session) => {
    session.beforeSignalExit(release);
    return use(session, warn);
  }).finally(release);
  if (parting) console.log(parting);
}

function playOnFullScreen(
  game: Game,
  choices: Choices,
  handheld: Pick<PlayRequest, 'board' | 'lasting'> = {},
): Promise<void> {
  return onFullScreen(game, (session, warn) => {
    const record = (core: Core): (() => void) | undefined =>
      recordDuring(session, core, choices, warn);
    return playGame(session, game, { ...handheld, choices, record, warn });
  });
}

function openMenu(): Promise<void> {
  const games = builtInNames().map((name) => ({ name, game: loadBuiltIn(name) }));
  return onFullScreen(games[0].game, (session, warn) => {
    return new FrontMenu(session, games, warn).run();
  });
}

export async function play(given: PlayOptions): Promise<void> {
  if (Object.keys(given).length === 0) return openMenu();
  const game = await gameNamed(given.game);
  if (!snakeOf(game)) refuseSnakeOptions(game, given);
  const options = await readChoices(given, game);
  if (snakeOf(game)) {
    const core = new Core(game);
    const mode = chosenMode(core, options).name;
    // A level does not depend on the display, so it is judged before a port or a terminal is needed.
    if ((options.port ?? options.board) === undefined) checkChoices(core, options);
    else if (options.level) checkChoices(core, { ...options, mode });
  }
  if (options.port !== undefined) {
    return LastingLink.use(await dialler(pathOf(options.port)), async (lasting) => {
      const board = consoleOfHandheld(await lasting.link.info());
      await playOnFullScreen(game, options, { board, lasting });
    });
  }
  if (options.board !== undefined) {
    if (options.plain)
      throw new UsageError(
        "--plain cannot show a handheld's display. Leave out --plain or --board.",
      );
    return playOnFullScreen(game, options, { board: consoleOfBoard(loadBoard(options.board)) });
  }
  return options.plain
    ? playWithoutCursor(new Core(game, { log: printLog }), options)
    : playOnFullScreen(game, options);
}
