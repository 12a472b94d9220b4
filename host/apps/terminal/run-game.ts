// Joins a game's loop to the terminal: keys go in, and frames come out.
import { Button } from '../../../assembly/console/abi.js';
import { SECOND_PRESS_MS } from '../../common/second-press.js';
import { GameLoop } from '../../console/loop.js';
import type { Changes, Machine } from '../../console/machine.js';
import type { Canvas } from './canvas.js';
import type { Key } from './keys.js';
import type { Session } from './session.js';

/** However often a game runs, its own ticks are painted no more often than this. */
const FRAME_MS = 16;
const LONGEST_DEAFNESS_MS = 100;

/** Buttons other than the keyboard's. `held` is the mask of those that are down. */
export interface PressSource {
  /** Report a release as `Button.None`. Returns a way to stop listening. */
  listen(onChange: (button: Button, held: number) => void): () => void;
}

export interface GameView {
  afterTick(changes: Changes, now: number): void;
  draw(canvas: Canvas): void;
  buttonFor(key: Key): Button | 'leave';
  /** Called once, on every way out, a signal and a fault included. */
  finish(loop: GameLoop): void;
  presses?: PressSource;
}

/** The machine must have been booted by the session's clock. Returns when the player leaves. */
export async function runGame(session: Session, machine: Machine, view: GameView): Promise<void> {
  const { clock } = session.io;
  const failures: unknown[] = [];
  let frameAt = -Infinity;
  let cancelFrame: (() => void) | undefined;
  const askForFrame = (): void => {
    cancelFrame?.();
    const wait = Math.ceil(frameAt + FRAME_MS - clock.now());
    if (wait > 0) return void (cancelFrame = clock.after(wait, askForFrame));
    frameAt = clock.now();
    session.requestRedraw();
  };
  const loop = new GameLoop(machine, clock, {
    afterTick(changes, now) {
      view.afterTick(changes, now);
      askForFrame();
    },
    onFailure(error) {
      failures.push(error);
      session.requestRedraw();
    },
  });
  const stopListening = view.presses?.listen((button, held) => loop.tick(button, held));
  const finish = (): void => {
    withdraw();
    stopListening?.();
    view.finish(loop);
    loop.stop();
    cancelFrame?.();
  };
  const withdraw = session.beforeSignalExit(finish);
  let busyMs = 0;
  try {
    loop.tick();
    while (!failures.length) {
      session.paint(view.draw);
      // By then a warning to press a key again has lapsed.
      const event = await session.next(SECOND_PRESS_MS);
      if (event.type === 'suspend') loop.tick(Button.Suspend);
      if (event.type !== 'key') continue;
      const button = view.buttonFor(event.key);
      if (button === 'leave') break;
      const pressedAt = clock.now();
      loop.tick(button);
      // Ctrl-C is not read while a slow game works through a pile of keys.
      if ((busyMs += clock.now() - pressedAt) < LONGEST_DEAFNESS_MS) continue;
      busyMs = 0;
      await new Promise<void>((resolve) => clock.after(1, resolve));
    }
  } finally {
    finish();
  }
  if (failures.length) throw failures[0];
}
