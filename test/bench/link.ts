// What the serial link costs, in emulated time.
import { strictEqual } from 'node:assert';
import type { Board } from '../../host/hardware/boards/schema.js';
import { mirror, pushGame } from '../../host/hardware/link/live.js';
import { readGame } from '../../host/node/assets.js';
import { Cable } from '../support/cable.js';
import { MODE_NAMES } from '../support/modes.js';
import { Rig } from '../support/rig.js';
import { saveWithMode } from '../support/saves.js';
import { Twin } from '../support/twin.js';

/** From the first byte to the reply that says the game is playing. The first push erases most. */
export async function pushSeconds() {
  const rig = new Rig('ws2812-16x16', { save: saveWithMode(MODE_NAMES.indexOf('wrap')) });
  const cable = new Cable(rig);
  rig.boot();
  const link = await cable.open();
  const seconds = [];
  for (let push = 0; push < 3; push++) {
    const start = rig.ms;
    await cable.until(pushGame(link, readGame()));
    seconds.push((rig.ms - start) / 1000);
  }
  return seconds;
}

/** How long after the moment that the game asked for each call came, while a host mirrors it. */
export async function mirrorDelaysMs(board: Board) {
  const save = saveWithMode(MODE_NAMES.indexOf('wrap'));
  const rig = new Rig(board, { save });
  const twin = new Twin(rig, save);
  const cable = new Cable(rig);
  rig.boot();
  await cable.until(mirror(await cable.open(), () => {}));
  rig.tap('a', 'right', 'b', 'b', 'b', 'b', 'b');

  const delays: number[] = [];
  let [dueMs, steps] = [Infinity, 0];
  rig.probe.watch('cartridge_tick', ([now], chip) => {
    const late = chip.clock.nanos / 1e6 - dueMs;
    return (wait) => {
      if (steps !== (steps = twin.core.summary().steps) && late >= 0) delays.push(late);
      dueMs = now + wait;
    };
  });
  // Pausing shifts the steps against the blinking, so that every overlap of the two is met.
  for (let shift = 0; shift < 50; shift++) {
    await cable.wait(600 + shift);
    rig.tap('a');
    await cable.wait(100);
    rig.tap('a');
  }
  strictEqual(twin.core.summary().status, 'playing');
  return delays;
}
