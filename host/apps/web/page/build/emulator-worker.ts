// The emulated Pico's thread.
import { systemClock } from '../../../../common/clock.js';
import type { Board } from '../../../../hardware/boards/schema.js';
import { watchDisplay } from '../../../../hardware/emulator/display-watch.js';
import { Fingers } from '../../../../hardware/emulator/fingers.js';
import { Handheld } from '../../../../hardware/emulator/handheld.js';
import { emulatedLog } from '../../../../hardware/emulator/log.js';
import { RealTime } from '../../../../hardware/emulator/real-time.js';
import type { Glance, ToEmulator } from './emulator-messages.js';

const GLANCE_MS = 20;
/** Long enough that one slow moment, such as a save, is not told of. */
const PACE_MS = 2000;

/** A browser's timer waits at least 4 ms, which an emulator that is behind cannot spare. */
function after(ms: number, callback: () => void): () => void {
  if (ms > 0) return systemClock.after(ms, callback);
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    callback();
  };
  port2.postMessage(0);
  return () => port1.close();
}

function start(board: Board, image: Uint8Array): (message: ToEmulator) => void {
  const handheld = new Handheld(board);
  const fingers = new Fingers(handheld);
  const log: string[] = [];
  const readLog = emulatedLog(handheld, (line) => log.push(line));
  const readDisplay = watchDisplay(handheld);
  let [hasBooted, isAwaited, glancedAt, pace, told] = [false, true, 0, 1, ''];
  let lap = { at: 0, ms: 0 };
  let running: AbortController | undefined;

  function startLap(): void {
    lap = { at: systemClock.now(), ms: handheld.ms };
  }

  function glance(): void {
    const now = systemClock.now();
    if (now - lap.at >= PACE_MS) {
      pace = Math.round((10 * (handheld.ms - lap.ms)) / (now - lap.at)) / 10;
      startLap();
    }
    if (!isAwaited || now - glancedAt < GLANCE_MS) return;
    glancedAt = now;
    readLog();
    const { display, piezo } = handheld;
    const light = readDisplay();
    const awake = hasBooted ? 'running' : 'starting';
    const state =
      handheld.state !== 'running'
        ? 'stopped'
        : handheld.chip.dormancy.isDormant
          ? 'asleep'
          : awake;
    const facts = {
      tone: piezo?.hertz ?? 0,
      state,
      pace,
      complaints: [...display.complaints],
    } as const;
    if (!light && !log.length && told === JSON.stringify(facts)) return;
    [told, isAwaited] = [JSON.stringify(facts), false];
    postMessage({ ...facts, light, log: log.splice(0) } satisfies Glance);
  }

  function thaw(): void {
    if (running) return;
    running = new AbortController();
    startLap();
    const hooks = { beforeSlice: (ms: number): void => fingers.pass(ms), afterTurn: glance };
    new RealTime(handheld, { ...systemClock, after }, hooks).run(running.signal).catch(reportError);
  }

  handheld.install(image);
  fingers.powerCycle();
  fingers.afterwards(() => {
    hasBooted = true;
    startLap();
  });
  thaw();
  return (message) => {
    if (message.kind === 'down' || message.kind === 'up') fingers[message.kind](message.name);
    else if (message.kind === 'seen') isAwaited = true;
    else if (message.kind === 'thaw') thaw();
    else running = void running?.abort();
  };
}

let obey: ((message: ToEmulator) => void) | undefined;
onmessage = ({ data }: MessageEvent<ToEmulator>) => {
  if (data.kind === 'start') obey = start(data.board, data.image);
  else obey?.(data);
};
