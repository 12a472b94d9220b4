// An emulated handheld that was flashed by the release, and then played.
import { gunzipSync } from 'node:zlib';
import { systemClock } from '../../host/common/clock.js';
import { RealTime } from '../../host/hardware/emulator/real-time.js';
import { Pty } from '../../host/node/emulation/pty.js';
import { SerialBridge } from '../../host/node/emulation/serial-bridge.js';
import { Rig } from '../support/rig.js';
import { releasedFile } from './files.js';

export function releasedHandheld() {
  const rig = new Rig('max7219-8x8');
  rig.flash.bytes.set(gunzipSync(releasedFile('flash.bin.gz')));
  return rig;
}

/** Runs it behind a serial port at `path`. Gives the way to unplug it. */
export async function plugIn(rig: Rig, path: string) {
  const pty = await Pty.open(path);
  const bridge = new SerialBridge(rig, pty, () => realTime.wake());
  const realTime: RealTime = new RealTime(rig, systemClock, {
    afterTurn: () => bridge.catchUp(),
    isBusy: () => bridge.isBusy,
  });
  rig.boot().runUntil(() => bridge.isReady);
  const ending = new AbortController();
  const running = realTime.run(ending.signal).finally(pty.close);
  return () => {
    ending.abort();
    return running;
  };
}
