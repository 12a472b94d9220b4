// Messages that wait until the game has given the screen back.
import type { Session } from './session.js';

export class Notices {
  private waiting?: string[];

  constructor(private readonly print: (message: string) => void) {}

  readonly add = (message: string): void => {
    if (this.waiting) this.waiting.push(message);
    else this.print(message);
  };

  /** Holds messages until `release`, or until a signal ends the session. */
  holdDuring(session: Session): void {
    this.waiting ??= [];
    session.beforeSignalExit(() => this.release());
  }

  release(): void {
    const messages = this.waiting ?? [];
    this.waiting = undefined;
    for (const message of messages) this.print(message);
  }
}
