// Passes each build to the pages that watch, and their games' logs back.
import { randomUUID } from 'node:crypto';
import type { WebSocket } from 'ws';
import { systemClock } from '../../common/clock.js';
import { visible } from '../../common/visible.js';
import type { Origin } from '../../console/compiler/places.js';
import type { Game } from '../../console/game.js';
import type { Stage } from '../../node/dev/follow-game.js';
import { Broadcast } from './broadcast.js';
import type { DevEvent } from './dev-messages.js';

export class DevFeed implements Stage {
  private readonly events = new Broadcast<DevEvent>({ status: '', problem: '' }, systemClock);

  constructor(
    readonly warn: (message: string) => void,
    private readonly log: (line: string) => void,
  ) {}

  async start({ bytes, source }: Game, origin?: Origin): Promise<void> {
    const build = {
      id: randomUUID(),
      name: source,
      wasm: Buffer.from(bytes).toString('base64'),
      origin: origin && { ...origin, sources: [...origin.sources] },
    };
    this.events.publish({ ...this.events.latest, build, problem: '' });
  }

  say(status: string): void {
    this.warn(status);
    this.events.publish({ ...this.events.latest, status });
  }

  fail(problem: string): void {
    this.warn(problem);
    this.events.publish({ ...this.events.latest, status: 'Waiting for a save.', problem });
  }

  watch(page: WebSocket): void {
    this.events.watch(page, {
      accepts: (request) => typeof request === 'string',
      hear: (text: string) => {
        for (const line of text.split('\n')) this.log(visible(line));
      },
    });
  }
}
