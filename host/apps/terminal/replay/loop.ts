// Plays a recording by the clock, under the watcher's keys.
import { Button } from '../../../../assembly/console/abi.js';
import type { Playback } from '../../../snake/recordings/playback.js';
import type { Key } from '../keys.js';
import { buttonFor } from '../play/controls.js';
import type { Session } from '../session.js';
import { drawReplay, type Transport } from './draw-replay.js';

const SLOWEST = 0.25;
const FASTEST = 64;
/** Faster than this, several steps share a frame. */
const FRAME_MS = 16;
/** After a longer stall the lost time is dropped, not raced through. */
const LONGEST_CATCH_UP_MS = 250;

/** Says whether the key meant anything. */
function obey(key: Key, playback: Playback, transport: Transport): boolean {
  const button = buttonFor(key);
  if (key === 'r' || (button === Button.Pause && playback.isOver)) {
    playback.seek(0);
    transport.isPaused = false;
  } else if (button === Button.Pause) {
    transport.isPaused = !transport.isPaused;
  } else if (button === Button.Left || button === Button.Right) {
    playback.seek(playback.position + (button === Button.Left ? -1 : 1));
    transport.isPaused = true;
  } else if (button === Button.Faster || button === Button.Up) {
    transport.speed = Math.min(FASTEST, transport.speed * 2);
  } else if (button === Button.Slower || button === Button.Down) {
    transport.speed = Math.max(SLOWEST, transport.speed / 2);
  } else return false;
  return true;
}

/** Returns when the watcher leaves. */
export async function watchReplay(session: Session, playback: Playback): Promise<void> {
  const { clock } = session.io;
  playback.seek(Infinity);
  const transport = { length: playback.position, speed: 1, isPaused: false };
  playback.seek(0);
  const isRunning = (): boolean => !transport.isPaused && !playback.isOver;
  const delay = (): number => playback.delayMs / transport.speed;

  let dueAt = clock.now() + delay();
  for (;;) {
    session.paint((canvas) => drawReplay(canvas, playback, transport));
    const wait = Math.max(FRAME_MS, Math.ceil(dueAt - clock.now()));
    const event = await session.next(isRunning() ? wait : undefined);
    const now = clock.now();
    if (event.type === 'suspend') transport.isPaused = true;
    if (event.type === 'key') {
      if (buttonFor(event.key) === Button.Quit) return;
      if (obey(event.key, playback, transport)) dueAt = now + delay();
    }
    dueAt = Math.max(dueAt, now - LONGEST_CATCH_UP_MS);
    for (; isRunning() && dueAt <= now; dueAt += delay()) playback.advance();
  }
}
