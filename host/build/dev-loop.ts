// Builds, checks and pushes after each save, one round at a time, whatever goes wrong.
import { messageOf } from '../common/errors.js';

/** An editor's save is often several changes in quick succession. */
const SETTLE_MS = 50;

export interface DevParts {
  build(): Promise<Uint8Array>;
  check(wasm: Uint8Array): void;
  push(wasm: Uint8Array): Promise<void>;
  say(line: string): void;
  nowMs(): number;
  sleep(ms: number): Promise<void>;
}

export class DevLoop {
  private isStale = false;
  private rounds?: Promise<void>;

  constructor(private readonly parts: DevParts) {}

  /** Resolves once every save so far has been dealt with. Saves during a round share the next. */
  saved(): Promise<void> {
    this.isStale = true;
    return (this.rounds ??= this.catchUp());
  }

  private async catchUp(): Promise<void> {
    while (this.isStale) {
      await this.parts.sleep(SETTLE_MS);
      this.isStale = false;
      await this.round().catch((error: unknown) =>
        this.parts.say(`${messageOf(error)}\nSave to try again.`),
      );
    }
    this.rounds = undefined;
  }

  private async round(): Promise<void> {
    const { parts } = this;
    const startMs = parts.nowMs();
    const wasm = await parts.build();
    parts.check(wasm);
    const builtMs = parts.nowMs();
    await parts.push(wasm);
    const [build, push] = [builtMs - startMs, parts.nowMs() - builtMs].map((ms) =>
      (ms / 1000).toFixed(1),
    );
    parts.say(`Playing: ${wasm.length} bytes, built in ${build} s and pushed in ${push} s.`);
  }
}
