// Passes a handheld's pictures to the pages that watch it, and their presses back.
import type { WebSocket } from 'ws';
import { Button } from '../../../assembly/console/abi.js';
import { type Clock, systemClock } from '../../common/clock.js';
import type { Failure } from '../../common/errors.js';
import { LinkLost } from '../../hardware/link/channel.js';
import type { Link } from '../../hardware/link/link.js';
import { RemoteButtons } from '../../hardware/link/remote-buttons.js';
import { isAway, type LinkUser } from '../../node/ports/reconnect.js';
import { Broadcast } from './broadcast.js';
import { isPress, packSight, type SentSight } from './mirror-messages.js';
import { CONNECTING, LOST, showSights } from './sights.js';

export class Relay implements LinkUser {
  private readonly sights: Broadcast<SentSight>;
  /** Only the pages that hold a button. */
  private readonly held = new Map<WebSocket, number>();
  private buttons?: RemoteButtons;
  private said?: string;

  /** `say` is told each time that the handheld comes or goes. */
  constructor(
    private readonly say: (message: string) => void,
    clock: Clock = systemClock,
  ) {
    this.sights = new Broadcast<SentSight>({ tone: 0, absence: CONNECTING }, clock);
  }

  async attach(link: Link): Promise<void> {
    await showSights(link, (sight) => this.sights.publish(packSight(sight)));
    this.buttons = new RemoteButtons(link);
    if (this.held.size) this.press(Button.None);
    this.tell(`Mirroring the handheld on ${link.channel.transport.name}.`);
  }

  lost(absence = LOST): void {
    this.buttons = undefined;
    const { latest } = this.sights;
    if (absence !== latest.absence)
      this.sights.publish({ hardware: latest.hardware, tone: 0, absence });
    this.tell(absence);
  }

  waiting(reason: Failure): void {
    const isStillLost =
      this.sights.latest.hardware && (isAway(reason) || reason instanceof LinkLost);
    this.lost(isStillLost ? LOST : `Waiting for the handheld. ${reason.message}`);
  }

  watch(page: WebSocket): void {
    this.sights.watch(page, {
      accepts: isPress,
      hear: ({ button, held }, isLate) => {
        if (held) this.held.set(page, held);
        else this.held.delete(page);
        // A late press was meant for a picture that has gone, but a late pause is better than none.
        this.press(isLate && button !== Button.Suspend ? Button.None : button);
      },
      gone: () => {
        if (this.held.delete(page)) this.press(Button.None);
      },
    });
  }

  private press(button: Button): void {
    const held = [...this.held.values()].reduce((all, mask) => all | mask, 0);
    this.buttons?.press(button, held);
  }

  private tell(message: string): void {
    if (message !== this.said) this.say((this.said = message));
  }
}
