// Is the console of a handheld's game: passes it presses and time, and shows its LEDs.
import { Button, type Surface } from '../../../../assembly/console/abi.js';
import { ledsOf, type Picture } from '../../../console/picture.js';
import type { Core } from '../../../snake/core.js';
import type { Summary } from '../../../snake/state.js';
import { describeStage } from '../../../snake/status.js';
import type { Session } from '../session.js';
import { handheldHints, type Steering } from './controls.js';
import { drawLeds } from './draw-leds.js';
import { SlipGuard } from './slip-guard.js';

/** Buttons other than the keyboard's. `held` is the mask of those that are down. */
export interface PressSource {
  /** Report a release as `Button.None`. Returns a way to stop listening. */
  listen(onChange: (button: Button, held: number) => void): () => void;
}

/** A display and a sounder other than the terminal. */
export interface OutputSink {
  /** The picture's arrays change with the next tick. */
  show(picture: Picture): void;
  sound(hertz: number): void;
}

export interface LedPlay {
  title: string;
  surface: Surface;
  steering: Steering;
  keepSave?(save: Uint8Array): void;
  afterTick?(summary: Summary): void;
  /** Replaces the status line while it returns any. */
  notice?(): string | undefined;
  presses?: PressSource;
  sink?: OutputSink;
}

/** The core must have been booted by the session's clock. Returns when the player leaves. */
export async function playOnLeds(session: Session, core: Core, play: LedPlay): Promise<void> {
  const { title, surface, steering, sink } = play;
  const { clock } = session.io;
  const keys = handheldHints(steering);
  const guard = new SlipGuard(clock);
  let held = 0;
  let dueAt = 0;

  const tick = (button: Button): void => {
    const now = clock.now();
    dueAt = now + core.tick(now, button, held);
    const { picture, tone, save } = core.takeChanges();
    if (picture) sink?.show(core.picture());
    if (tone !== undefined) sink?.sound(tone);
    if (save) play.keepSave?.(save);
    play.afterTick?.(core.summary());
  };
  const leave = (): void => {
    tick(Button.Suspend);
    sink?.sound(0);
  };

  const withdraw = session.beforeSignalExit(leave);
  const stopListening = play.presses?.listen((button, nowHeld) => {
    held = nowHeld;
    tick(button);
    session.requestRedraw();
  });
  try {
    tick(Button.None);
    for (;;) {
      const status = guard.warning ?? play.notice?.() ?? describeStage(core.summary());
      const captions = { title, status, keys };
      session.paint((canvas) => drawLeds(canvas, ledsOf(core.picture(), surface), captions));
      const event = await session.next(Math.max(0, Math.ceil(dueAt - clock.now())));
      if (event.type === 'key') {
        const action = guard.actionFor(event.key, steering, core.summary());
        if (action === 'leave') return;
        tick(action);
      } else tick(event.type === 'suspend' ? Button.Suspend : Button.None);
    }
  } finally {
    stopListening?.();
    withdraw();
    leave();
  }
}
