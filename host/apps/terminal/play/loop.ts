// Passes keys and time to the core, and paints what it shows.
import { Button } from '../../../../assembly/console/abi.js';
import { Stage } from '../../../../assembly/snake/abi.js';
import { DEAF_MS } from '../../../console/keymap.js';
import type { Core } from '../../../snake/core.js';
import type { Level } from '../../../snake/levels/level.js';
import { levelLabel } from '../../../snake/levels/names.js';
import type { ScoreKeeper } from '../../../snake/scores/keeper.js';
import type { Canvas } from '../canvas.js';
import type { TerminalEvent } from '../events.js';
import type { Session } from '../session.js';
import { drawGame } from '../view/game.js';
import { layOut } from '../view/layout.js';
import type { Captions } from '../view/panel.js';
import { buttonFor, GameKeys, keyHints } from './controls.js';

/** Gives the core the frame that suits the window, and draws its game. */
function drawCore(canvas: Canvas, core: Core, captions: Captions): void {
  const summary = core.summary();
  const layout = layOut(summary, canvas);
  core.resize(layout.frame);
  drawGame(canvas, layout, core.picture(), summary, captions);
}

function buttonInGame(event: TerminalEvent, keys: GameKeys): Button {
  if (event.type === 'suspend') return Button.Suspend;
  return event.type === 'key' ? keys.buttonFor(event.key) : Button.None;
}

/** Only these keys answer, so that a late turn does not dismiss the end screen. */
function buttonAtResult(event: TerminalEvent): Button {
  const key = event.type === 'key' ? event.key : '';
  if (key === 'y' || key === 'enter') return Button.A;
  return key === 'n' || buttonFor(key) === Button.Quit ? Button.Quit : Button.None;
}

export interface GamesOptions {
  name?: string;
  level?: Level;
  /** Called whenever the game may have changed. */
  observe?: () => void;
}

/** Plays the core's new game, and further ones until the player has had enough. */
export async function playGames(
  session: Session,
  core: Core,
  scores: ScoreKeeper,
  { name, level, observe }: GamesOptions = {},
): Promise<void> {
  const keys = keyHints(core.modeFacts(core.summary().mode).hasLadder);
  const player = { name, level: levelLabel(core, level) };
  const withdraw = session.beforeSignalExit(() => scores.finish(core.summary(), player));
  const gameKeys = new GameKeys();
  let button = Button.None;
  let endedAt: number | undefined;
  for (;;) {
    const { clock } = session.io;
    const now = clock.now();
    const dueAt = now + core.tick(now, button);
    const summary = core.summary();
    scores.follow(summary, player);
    observe?.();
    const { stage, status } = summary;
    endedAt = stage === Stage.Result ? (endedAt ?? now) : undefined;
    if (stage === Stage.Result) gameKeys.asksToQuit = false;
    const { best, place } = scores;
    session.paint((canvas) =>
      drawCore(canvas, core, {
        name,
        level: level?.name,
        best,
        place,
        keys,
        asksToQuit: gameKeys.asksToQuit,
        question: 'Play again? (Y/N)',
      }),
    );

    const event = await session.next(Math.max(0, Math.ceil(dueAt - clock.now())));
    if (endedAt === undefined) button = buttonInGame(event, gameKeys);
    else if (status !== 'quit' && clock.now() - endedAt < DEAF_MS) button = Button.None;
    else button = buttonAtResult(event);
    if (stage === Stage.Result && button === Button.Quit) return withdraw();
  }
}
