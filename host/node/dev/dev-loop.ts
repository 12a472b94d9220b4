// Builds and starts a game after each save, one round at a time, whatever goes wrong.
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../../common/errors.js';

/** An editor's save is often several changes in quick succession. */
const SETTLE_MS = 50;

export interface DevParts<Built extends { bytes: Uint8Array }> {
  build(): Promise<Built>;
  start(built: Built): Promise<void>;
  say(line: string): void;
  fail(message: string): void;
}

export class DevLoop<Built extends { bytes: Uint8Array }> {
  private isStale = false;
  private rounds?: Promise<void>;

  constructor(
    private readonly parts: DevParts<Built>,
    private readonly time = { nowMs: () => performance.now(), sleep: (ms: number) => sleep(ms) },
  ) {}

  /** Resolves once every save so far has been dealt with. Saves during a round share the next. */
  saved(): Promise<void> {
    this.isStale = true;
    return (this.rounds ??= this.catchUp());
  }

  private async catchUp(): Promise<void> {
    while (this.isStale) {
      await this.time.sleep(SETTLE_MS);
      this.isStale = false;
      await this.round().catch((error: unknown) =>
        this.parts.fail(`${messageOf(error)}\nSave to try again.`),
      );
    }
    this.rounds = undefined;
  }

  private async round(): Promise<void> {
    const { parts, time } = this;
    const startMs = time.nowMs();
    const built = await parts.build();
    await parts.start(built);
    const seconds = ((time.nowMs() - startMs) / 1000).toFixed(1);
    parts.say(`Playing: ${built.bytes.length} bytes, ready in ${seconds} s.`);
  }
}
