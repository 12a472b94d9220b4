// Passes a handheld's pictures to the pages that watch it, and their presses back.
import type { Writable } from 'node:stream';
import type { Button } from '../../../assembly/console/abi.js';
import { visible } from '../../common/visible.js';
import { ledsOf } from '../../console/picture.js';
import type { Link } from '../../hardware/link/link.js';
import { mirror } from '../../hardware/link/live.js';
import type { LinkUser } from '../../node/ports/reconnect.js';
import { describeReport } from '../../snake/status.js';
import type { MirrorEvent } from './mirror-messages.js';

const RETRY_MS = 500;
const DARK = { rgb: [], tone: 0 };

export class Relay implements LinkUser {
  private link?: Link;
  private latest: MirrorEvent = { ...DARK, status: 'Connecting to the handheld…' };
  private readonly watchers = new Set<() => void>();

  async attach(link: Link): Promise<void> {
    const { board, width, height, surface, buttons } = await link.info();
    const hardware = { name: visible(board), width, height, surface, buttons };
    this.link = link;
    this.publish({ ...DARK, hardware, status: 'Connected' });
    await mirror(link, (picture) => {
      const rgb = [...ledsOf(picture, surface).rgb];
      this.publish({ hardware, rgb, tone: picture.tone, status: describeReport(picture.report) });
    });
  }

  lost(problem = 'The handheld was unplugged. Plug it in again.'): void {
    this.link = undefined;
    this.publish({ ...DARK, hardware: this.latest.hardware, status: problem });
  }

  /** Says whether the handheld took it. */
  async press(button: Button): Promise<boolean> {
    return !!(await this.link?.ask('Press', { button }).catch(() => undefined));
  }

  /** A page that falls behind misses pictures, and gets the newest once it has caught up. */
  watch(page: Writable): void {
    let sent: MirrorEvent | undefined;
    const send = (): void => {
      if (page.writableNeedDrain || sent === this.latest) return;
      sent = this.latest;
      page.write(`retry: ${RETRY_MS}\ndata: ${JSON.stringify(sent)}\n\n`);
    };
    this.watchers.add(send);
    page.on('drain', send).on('close', () => this.watchers.delete(send));
    send();
  }

  private publish(event: MirrorEvent): void {
    this.latest = event;
    for (const send of this.watchers) send();
  }
}
