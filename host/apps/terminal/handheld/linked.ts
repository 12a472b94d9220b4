// A connected handheld: its own game mirrored here, or the desktop's game shown on it.
import { Button } from '../../../../assembly/console/abi.js';
import { Failure } from '../../../common/errors.js';
import { SECOND_PRESS_MS } from '../../../common/second-press.js';
import { visible } from '../../../common/visible.js';
import { darkPicture } from '../../../console/glass.js';
import type { Machine } from '../../../console/machine.js';
import { justScreen } from '../../../console/picture.js';
import { GESTURE_MS } from '../../../hardware/image/board-record.js';
import { LinkLost } from '../../../hardware/link/channel.js';
import { describeHandheld } from '../../../hardware/link/describe.js';
import type { Info, Link } from '../../../hardware/link/link.js';
import { mirror, type Tether, tether } from '../../../hardware/link/live.js';
import { followLog } from '../../../hardware/link/log.js';
import type { MirroredPicture } from '../../../hardware/link/pictures.js';
import { RemoteButtons } from '../../../hardware/link/remote-buttons.js';
import { loadGame } from '../../../node/assets.js';
import type { LastingLink, LinkUser } from '../../../node/ports/reconnect.js';
import { glimpseIn } from '../../../snake/glimpse.js';
import { situationOf } from '../../../snake/situation.js';
import { KEY_NAMES } from '../keys.js';
import type { Session } from '../session.js';
import {
  CHANGE_GAME_KEY,
  handheldHints,
  HOLD_A_KEY,
  HOLD_HINTS,
  SlipGuard,
  steeringOf,
} from './controls.js';
import { drawPicture } from './draw-display.js';
import { type BoardPlay, playOnDisplay } from './loop.js';
import type { BoardConsole } from './play-board.js';

const UNPLUGGED = 'The handheld is unplugged. Waiting for it to come back.';
const GAME_POLL_MS = 500;
/** Long enough for the game to count a hold, and too short for it to repeat. */
const HOLD_MS = 600;
/** A game that is stuck in a loop keeps the firmware from looking for a while. */
const GESTURE_MARGIN_MS = 1000;

/** Keeps the link served until `view` returns, and hands the handheld back even on a signal. */
async function whileLinked(
  session: Session,
  lasting: LastingLink,
  user: LinkUser,
  view: () => Promise<void>,
): Promise<void> {
  session.beforeSignalExit(() => lasting.close());
  const viewing = view();
  await Promise.race([viewing, lasting.serve(user).then(() => viewing)]);
}

class MirrorView implements LinkUser {
  private picture?: MirroredPicture;
  private notice?: string;
  private buttons?: RemoteButtons;
  private cancelRelease?: () => void;
  private title = '';

  constructor(
    private readonly session: Session,
    private info: Info,
  ) {}

  async attach(link: Link): Promise<void> {
    this.info = await link.info();
    await this.learnGame(link);
    this.buttons = new RemoteButtons(link);
    await mirror(link, (picture) => this.update(picture));
    followLog(link, this.session.footer.log);
    void this.followGame(link);
    this.update(this.picture);
  }

  lost(problem = UNPLUGGED): void {
    this.buttons = undefined;
    this.update(undefined, problem);
  }

  async show(): Promise<void> {
    const guard = new SlipGuard(this.session.io.clock);
    for (;;) {
      const steering = steeringOf(this.info.buttons);
      const situation =
        this.picture &&
        situationOf({ picture: this.picture, report: this.picture.report }, KEY_NAMES);
      const captions = {
        title: [this.title.toUpperCase(), visible(this.info.board), 'mirrored']
          .filter(Boolean)
          .join(' · '),
        status: guard.warning ?? this.notice ?? situation?.status ?? 'Connected',
        keys: handheldHints(steering, !!situation?.changesSpeed, HOLD_HINTS),
      };
      const picture = this.picture ?? darkPicture(this.info);
      this.session.paint((canvas) => drawPicture(canvas, picture, this.info, captions));
      const event = await this.session.next(guard.warning ? SECOND_PRESS_MS : undefined);
      if (event.type !== 'key') continue;
      // A press that only wakes it ends no game.
      const summary = this.picture?.brightness ? glimpseIn(this.picture.report) : undefined;
      const button = guard.actionFor(event.key, steering, summary);
      if (button === 'leave') return this.cancelRelease?.();
      if (button !== Button.None) this.press(button);
      else if (event.key === HOLD_A_KEY) this.press(Button.A, 1 << Button.A, HOLD_MS);
      else if (event.key === CHANGE_GAME_KEY)
        this.press(
          Button.Suspend,
          (1 << Button.A) | (1 << Button.B),
          GESTURE_MS + GESTURE_MARGIN_MS,
        );
    }
  }

  /** Lets go of whatever an earlier key still holds. */
  private press(button: Button, held = 0, heldMs = 0): void {
    this.cancelRelease?.();
    this.buttons?.press(button, held);
    if (held)
      this.cancelRelease = this.session.io.clock.after(heldMs, () => this.press(Button.None));
  }

  private async learnGame(link: Link): Promise<void> {
    const description = await describeHandheld(link, loadGame());
    this.title = description?.title ?? '';
    this.session.requestRedraw();
  }

  private async followGame(link: Link): Promise<void> {
    let cancel = (): void => {};
    void link.ended.then(() => cancel());
    try {
      for (;;) {
        await new Promise<void>(
          (resolve) => (cancel = link.channel.timers.after(GAME_POLL_MS, resolve)),
        );
        const before = this.info;
        this.info = await link.info();
        // A game that failed describes itself only once it has been started again.
        if (this.info.gameCrc !== before.gameCrc || this.info.starts !== before.starts)
          await this.learnGame(link);
      }
    } catch (error) {
      // A link that ends is reported through `lost`.
      if (!(error instanceof LinkLost)) throw error;
    }
  }

  private update(picture?: MirroredPicture, notice?: string): void {
    [this.picture, this.notice] = [picture, notice];
    this.session.requestRedraw();
  }
}

/** Returns when the player leaves. */
export function showMirrored(session: Session, lasting: LastingLink, info: Info): Promise<void> {
  const view = new MirrorView(session, info);
  return whileLinked(session, lasting, view, () => view.show());
}

export function consoleOfHandheld(info: Info): BoardConsole {
  const { board } = info;
  return {
    name: board,
    label: `${visible(board)} · tethered`,
    screen: justScreen(info),
    steering: steeringOf(info.buttons),
  };
}

/** Returns when the player leaves. A pulled cable pauses the game. */
export function playTethered(
  session: Session,
  lasting: LastingLink,
  machine: Machine,
  play: BoardPlay,
): Promise<void> {
  let handheld: Tether | undefined;
  let notice: string | undefined;
  let tone = 0;
  let onButtons: ((button: Button, held: number) => void) | undefined;
  const show = (): void => handheld?.show(machine.picture(), tone);

  const user: LinkUser = {
    async attach(link) {
      const { width, height } = machine.picture();
      const info = await link.info();
      if (info.width !== width || info.height !== height)
        throw new Failure(`This game needs a ${width}x${height} display. Plug that handheld in.`);
      handheld = await tether(link, (button, held) => onButtons?.(button, held));
      notice = undefined;
      show();
      session.requestRedraw();
    },
    lost(problem = UNPLUGGED) {
      const wasPlaying = notice === undefined;
      [handheld, notice] = [undefined, problem];
      if (wasPlaying) onButtons?.(Button.Suspend, 0);
      session.requestRedraw();
    },
  };
  return whileLinked(session, lasting, user, () =>
    playOnDisplay(session, machine, {
      ...play,
      notice: () => notice,
      presses: {
        listen(onChange) {
          onButtons = onChange;
          return () => (onButtons = undefined);
        },
      },
      sink: {
        show,
        sound(hertz) {
          tone = hertz;
          show();
        },
      },
    }),
  );
}
