// The real firmware on an emulated Pico. What is shown is what its display's model makes of its pins.
import { Button } from '../../../../../assembly/console/abi.js';
import { Failure } from '../../../../common/errors.js';
import { visible } from '../../../../common/visible.js';
import type { Game } from '../../../../console/game.js';
import type { Leds } from '../../../../console/picture.js';
import { BUTTONS_BY_NAME } from '../../../../hardware/boards/console.js';
import { RP2040 } from '../../../../hardware/boards/microcontrollers.js';
import type { Board, ButtonName } from '../../../../hardware/boards/schema.js';
import type { SwitchOn } from '../handheld/handheld.js';
import { log } from '../log.js';
import { makeImage } from '../workshop/image.js';
import { requireServer } from '../workshop/needs-server.js';
import type { Glance, ToEmulator } from './emulator-messages.js';

const STARTING = 'Starting the emulated Pico…';
const STATES: Record<Glance['state'], string> = {
  starting: STARTING,
  running: 'The real firmware, on an emulated Pico',
  asleep: 'Asleep · {A} wakes it',
  stopped: 'The emulated Pico has stopped',
};
const FROZEN = 'Its time stands still while you are away · {A} goes on';
const FULL_PACE = 0.9;

function statusOf({ state, pace, complaints }: Glance): string {
  const slowness = pace < FULL_PACE ? [`at ${Math.round(pace * 100)}% speed here`] : [];
  return [STATES[state], ...slowness, ...complaints].join(' · ');
}

export function emulate(board: Board, game: Game): SwitchOn {
  return (show, onFault) => {
    let worker: Worker | undefined;
    let light: Leds | undefined;
    let latest: Glance | undefined;
    let [hasLeft, isFrozen, isPlayed, wasHeld] = [false, false, false, 0];
    const send = (message: ToEmulator): void => worker?.postMessage(message);
    const update = (): void => {
      if (!light || !latest) return show({ tone: 0, absence: STARTING });
      const status = isFrozen ? FROZEN : statusOf(latest);
      show({ tone: isFrozen ? 0 : latest.tone, glass: { light, status } });
    };
    const start = async (): Promise<void> => {
      requireServer('The emulator');
      const image = await makeImage(board, game, [RP2040]);
      if (hasLeft) return;
      worker = new Worker('snake-emulator.js');
      worker.onerror = (event) => {
        event.preventDefault();
        worker!.terminate();
        const cause = visible(event.message ?? 'its script did not load');
        onFault(
          new Failure(
            `The emulator has stopped: ${cause}. Press “Real firmware” to start it again.`,
          ),
        );
      };
      worker.onmessage = ({ data }: MessageEvent<Glance>) => {
        // It may have been left while it was still being fetched.
        if (!latest && isFrozen) send({ kind: 'freeze' });
        [latest, light] = [data, data.light ?? light];
        data.log.forEach(log);
        update();
        send({ kind: 'seen' });
      };
      send({ kind: 'start', board, image });
    };
    const freeze = (freezes: boolean): void => {
      isFrozen = freezes;
      send({ kind: freezes ? 'freeze' : 'thaw' });
      update();
    };

    update();
    start().catch((error: unknown) => hasLeft || onFault(error));
    return {
      press(button, held) {
        // A Pico has no pause but its own buttons, so its time is stopped instead.
        if (button === Button.Suspend && (isPlayed || document.hidden)) freeze(true);
        else if (button && button !== Button.Suspend && isFrozen) return freeze(false);
        for (const [name, each] of Object.entries(BUTTONS_BY_NAME) as [ButtonName, Button][]) {
          if (each === button) send({ kind: 'down', name });
          else if (wasHeld & ~held & (1 << each)) send({ kind: 'up', name });
        }
        isPlayed ||= held !== 0;
        wasHeld = held;
      },
      leave() {
        hasLeft = true;
        worker?.terminate();
      },
    };
  };
}
