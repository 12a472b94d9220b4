// A key that would lose a game counts only when it is pressed twice running.

export const SECOND_PRESS_MS = 3000;

export class SecondPress {
  private first?: { key: string; at: number };

  constructor(private readonly clock: { now(): number }) {}

  /** The key that has been pressed once, and would count if it were pressed again. */
  get awaited(): string | undefined {
    const { first, clock } = this;
    return first && clock.now() - first.at < SECOND_PRESS_MS ? first.key : undefined;
  }

  /** Says whether this press is the second. */
  confirms(key: string): boolean {
    const isSecond = this.awaited === key;
    this.first = isSecond ? undefined : { key, at: this.clock.now() };
    return isSecond;
  }

  forget(): void {
    this.first = undefined;
  }
}
