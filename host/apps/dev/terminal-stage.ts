// `snake dev` in the terminal: each good build takes the place of the game that is playing.
import { Failure } from '../../common/errors.js';
import type { Game } from '../../console/game.js';
import type { Stage } from '../../node/dev/follow-game.js';
import { snakeOf } from '../../snake/description.js';
import { rowsOf } from '../terminal/footer.js';
import type { BoardConsole } from '../terminal/handheld/play-board.js';
import { playGame } from '../terminal/play-game.js';
import type { Session } from '../terminal/session.js';

export class TerminalStage implements Stage {
  private game?: Game;
  private turn = new AbortController();
  /** In place of the picture, while there is no game. */
  private message = '';

  constructor(
    private readonly session: Session,
    private readonly board?: BoardConsole,
  ) {}

  async start(game: Game): Promise<void> {
    this.game = game;
    this.session.footer.clearLog();
    this.turn.abort();
  }

  say(line: string): void {
    this.session.footer.show(line);
  }

  /** The log has few rows, so the excerpt of source is left out. */
  readonly warn = (message: string): void => {
    const { io, footer } = this.session;
    rowsOf(message.replace(/\n .*/g, ''), io.output.columns || 80).forEach(footer.log);
  };

  fail(message: string): void {
    if (this.game) return this.session.footer.show('The last good build plays on', message);
    this.message = message;
    this.say('Waiting for a save. Esc leaves');
  }

  /** Returns when the player leaves. */
  async run(): Promise<void> {
    const { session, board, warn } = this;
    for (;;) {
      const { signal } = (this.turn = new AbortController());
      const { game } = this;
      try {
        if (!game) await session.until(signal, () => this.wait());
        else {
          const choices = { mode: snakeOf(game)?.usualMode.name };
          await playGame(session, game, { choices, board, warn, startsAfresh: true }, signal);
        }
        if (!signal.aborted) return;
      } catch (error) {
        if (!(error instanceof Failure)) throw error;
        if (signal.aborted) continue;
        this.game = undefined;
        this.fail(`${error.message}\nSave to try again.`);
      }
    }
  }

  private async wait(): Promise<void> {
    for (;;) {
      this.session.paint((canvas) =>
        rowsOf(this.message, canvas.width).forEach((row, y) => canvas.text(0, y, row)),
      );
      const event = await this.session.next();
      if (event.type === 'key' && event.key === 'escape') return;
    }
  }
}
