// `snake dev --port`: each good build goes to the handheld, whose log and faults come back.
import { setTimeout as sleep } from 'node:timers/promises';
import { Failure } from '../../common/errors.js';
import { Queue } from '../../common/queue.js';
import { visible } from '../../common/visible.js';
import { checkForHandheld } from '../../console/fit.js';
import type { Game } from '../../console/game.js';
import { ramForCode } from '../../console/room.js';
import { LinkLost } from '../../hardware/link/channel.js';
import { nameOf } from '../../hardware/link/library.js';
import type { Link } from '../../hardware/link/link.js';
import { pushGame } from '../../hardware/link/live.js';
import { followLog } from '../../hardware/link/log.js';
import type { Stage } from '../../node/dev/follow-game.js';
import type { LinkUser } from '../../node/ports/reconnect.js';

const FAULT_POLL_MS = 500;

export class HandheldStage implements Stage, LinkUser {
  readonly warn: Stage['warn'];
  readonly fail: Stage['fail'];
  private link?: Link;
  /** A good build that the handheld has not had. */
  private unsent?: Game;
  private playing?: Game;
  private stopLog?: () => void;
  private readonly pushes = new Queue();

  constructor(
    readonly say: (message: string) => void,
    private readonly log: (line: string) => void,
  ) {
    this.warn = this.fail = say;
  }

  async start(game: Game): Promise<void> {
    // Its RAM is judged once there is a handheld to ask.
    checkForHandheld(game, Infinity);
    this.unsent = game;
    if (!this.link)
      throw new Failure('The handheld is unplugged. It gets this build once it is back.');
    await this.push(this.link);
  }

  async attach(link: Link): Promise<void> {
    this.link = link;
    void this.watchForFault(link);
    if (this.unsent) {
      await this.push(link);
      this.say('The handheld is back, and playing the latest build.');
    } else if (this.playing) this.stopLog = followLog(link, this.log);
  }

  lost(problem = 'The handheld is unplugged. Waiting for it to come back.'): void {
    this.link = undefined;
    this.say(problem);
  }

  private push(link: Link): Promise<void> {
    return this.pushes.run(async () => {
      const game = this.unsent;
      if (!game) return;
      this.unsent = undefined;
      await this.send(link, game).catch((error: unknown) => {
        if (error instanceof LinkLost) this.unsent ??= game;
        throw error;
      });
      this.playing = game;
      this.stopLog = followLog(link, this.log);
    });
  }

  private async send(link: Link, game: Game): Promise<void> {
    checkForHandheld(game, ramForCode(await link.info()));
    this.stopLog?.();
    this.playing = undefined;
    await pushGame(link, game.bytes, { name: nameOf(game) });
  }

  private async watchForFault(link: Link): Promise<void> {
    while (this.link === link) {
      await sleep(FAULT_POLL_MS, undefined, { ref: false });
      const game = this.playing;
      const info = game && (await link.info().catch(() => undefined));
      if (!info || game !== this.playing || info.gameCrc === game.crc) continue;
      this.playing = undefined;
      this.stopLog?.();
      const reason = info.faultCrc === game.crc ? visible(info.fault) : 'another took its place';
      this.fail(`The handheld stopped the game: ${reason}\nSave to try again.`);
    }
  }
}
