// Is the console of a handheld's game: passes it presses and time, and shows its display.
import type { Machine } from '../../../console/machine.js';
import type { Picture, Screen } from '../../../console/picture.js';
import { Core } from '../../../snake/core.js';
import { situationOf } from '../../../snake/situation.js';
import type { Summary } from '../../../snake/state.js';
import { KEY_NAMES } from '../keys.js';
import { type PressSource, runGame } from '../run-game.js';
import type { Session } from '../session.js';
import { handheldHints, SlipGuard, type Steering } from './controls.js';
import { drawPicture } from './draw-display.js';

/** A display and a sounder other than the terminal. */
export interface OutputSink {
  /** The picture's arrays change with the next tick. */
  show(picture: Picture): void;
  sound(hertz: number): void;
}

export interface BoardPlay {
  title: string;
  screen: Screen;
  steering: Steering;
  keepSave?(save: Uint8Array): void;
  /** Only a Snake has a summary. */
  afterTick?(summary: Summary): void;
  /** Replaces the status line while it returns any. */
  notice?(): string | undefined;
  presses?: PressSource;
  sink?: OutputSink;
}

/** The machine must have been booted by the session's clock. Returns when the player leaves. */
export function playOnDisplay(session: Session, machine: Machine, play: BoardPlay): Promise<void> {
  const { title, screen, sink, presses } = play;
  const steering = machine.game.description?.isForTwo ? 'two pads' : play.steering;
  const guard = new SlipGuard(session.io.clock);
  let summary: Summary | undefined;
  return runGame(session, machine, {
    presses,
    afterTick({ picture, tone, save }) {
      if (picture) sink?.show(machine.picture());
      if (tone !== undefined) sink?.sound(tone);
      if (save) play.keepSave?.(save);
      if (!(machine instanceof Core)) return;
      summary = machine.summary();
      play.afterTick?.(summary);
    },
    draw(canvas) {
      const [report, picture] = [machine.reportBytes(), machine.picture()];
      const situation = situationOf({ picture, report }, KEY_NAMES);
      const status = guard.warning ?? play.notice?.() ?? situation.status;
      const keys = handheldHints(steering, situation.changesSpeed);
      drawPicture(canvas, picture, screen, { title, status, keys });
    },
    // A press that only wakes it ends no game.
    buttonFor: (key) =>
      guard.actionFor(key, steering, machine.picture().brightness ? summary : undefined),
    finish(loop) {
      loop.suspend();
      sink?.sound(0);
    },
  });
}
