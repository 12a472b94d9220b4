// The desktop's game, with a handheld as its buttons, display and sounder.
import { Button } from '../../../../assembly/console/abi.js';
import { Failure } from '../../../common/errors.js';
import { visible } from '../../../common/visible.js';
import type { Info } from '../../../hardware/link/link.js';
import { type Tether, tether } from '../../../hardware/link/live.js';
import type { LastingLink, LinkUser } from '../../../node/ports/reconnect.js';
import type { Core } from '../../../snake/core.js';
import type { Session } from '../session.js';
import { steeringOf } from './controls.js';
import { UNPLUGGED, whileLinked } from './linked.js';
import { type LedPlay, playOnLeds } from './loop.js';
import type { LedConsole } from './play-board.js';

export function consoleOfHandheld(info: Info): LedConsole {
  const { board, width, height, surface } = info;
  return {
    name: board,
    title: `SNAKE · ${visible(board)} · tethered`,
    screen: { width, height, surface },
    steering: steeringOf(info.buttons),
  };
}

/** Returns when the player leaves. A pulled cable pauses the game. */
export function playTethered(
  session: Session,
  lasting: LastingLink,
  core: Core,
  play: LedPlay,
): Promise<void> {
  let handheld: Tether | undefined;
  let notice: string | undefined;
  let tone = 0;
  let onButtons: ((button: Button, held: number) => void) | undefined;
  const show = (): void => handheld?.show(core.picture(), tone);

  const user: LinkUser = {
    async attach(link) {
      const { width, height } = core.picture();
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
    playOnLeds(session, core, {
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
