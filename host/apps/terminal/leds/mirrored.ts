// A handheld's own game in the terminal, with the keyboard as more buttons.
import { Button } from '../../../../assembly/console/abi.js';
import { SECOND_PRESS_MS } from '../../../common/second-press.js';
import { visible } from '../../../common/visible.js';
import { type Leds, ledsOf } from '../../../console/picture.js';
import type { Info, Link } from '../../../hardware/link/link.js';
import { mirror } from '../../../hardware/link/live.js';
import type { MirroredPicture } from '../../../hardware/link/pictures.js';
import type { LastingLink, LinkUser } from '../../../node/ports/reconnect.js';
import { describeReport, summaryIn } from '../../../snake/status.js';
import type { Session } from '../session.js';
import { handheldHints, steeringOf } from './controls.js';
import { drawLeds } from './draw-leds.js';
import { UNPLUGGED, whileLinked } from './linked.js';
import { SlipGuard } from './slip-guard.js';

class MirrorView implements LinkUser {
  private picture?: MirroredPicture;
  private notice?: string;
  private link?: Link;

  constructor(
    private readonly session: Session,
    private info: Info,
  ) {}

  async attach(link: Link): Promise<void> {
    this.info = await link.info();
    this.link = link;
    await mirror(link, (picture) => this.update(picture));
    this.update(this.picture);
  }

  lost(problem = UNPLUGGED): void {
    this.link = undefined;
    this.update(undefined, problem);
  }

  async show(): Promise<void> {
    const guard = new SlipGuard(this.session.io.clock);
    for (;;) {
      const steering = steeringOf(this.info.buttons);
      const captions = {
        title: `SNAKE · ${visible(this.info.board)} · mirrored`,
        status:
          guard.warning ??
          this.notice ??
          (this.picture ? describeReport(this.picture.report) : 'Connected'),
        keys: handheldHints(steering),
      };
      this.session.paint((canvas) => drawLeds(canvas, this.leds(), captions));
      const event = await this.session.next(guard.warning ? SECOND_PRESS_MS : undefined);
      if (event.type !== 'key') continue;
      const summary = this.picture && summaryIn(this.picture.report);
      const button = guard.actionFor(event.key, steering, summary);
      if (button === 'leave') return;
      // A link that ends is reported through `lost`.
      if (button !== Button.None) this.link?.ask('Press', { button }).catch(() => {});
    }
  }

  private update(picture?: MirroredPicture, notice?: string): void {
    [this.picture, this.notice] = [picture, notice];
    this.session.requestRedraw();
  }

  private leds(): Leds {
    const { width, height, surface } = this.info;
    if (this.picture) return ledsOf(this.picture, surface);
    return { width, height, rgb: new Uint8Array(width * height * 3) };
  }
}

/** Returns when the player leaves. */
export function showMirrored(session: Session, lasting: LastingLink, info: Info): Promise<void> {
  const view = new MirrorView(session, info);
  return whileLinked(session, lasting, view, () => view.show());
}
