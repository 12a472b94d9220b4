// What each part of the main loop must have put back by the time that the next one begins.
import { expect, it } from 'vitest';
import { BUILT_IN_BOARDS } from '../../host/hardware/boards/built-in.js';
import { Rig } from '../support/rig.js';
import { UsbSocket } from '../support/usb-socket.js';

const PARTS =
  'buttons_settle link_poll console_poll display_poll saves_poll sleep_poll clock_sleep_until';
const VBUS_SENSE = 24;

it.each(BUILT_IN_BOARDS)('on $name, interrupts are on and the VBUS input is off', (board) => {
  const rig = new Rig(board);
  const socket = new UsbSocket('computer');
  rig.add(socket);
  const [reached, faults] = [new Set<string>(), new Set<string>()];
  for (const part of PARTS.split(' ')) {
    rig.probe.watch(part, (_, { mcu }) => {
      reached.add(part);
      if (mcu.core.PM) faults.add(`interrupts are off at ${part}`);
      // Left on, an RP2350's would hold itself high.
      if (board.controller !== 'other' && mcu.gpio[VBUS_SENSE].inputEnable)
        faults.add(`the input is on at ${part}`);
    });
  }
  let writes = 0;
  rig.flash.onOperation = () => void writes++;
  rig.boot();
  socket.suspend();
  // A game is begun and paused, which saves it.
  const way = (['up', 'turnLeft'] as const).find((name) => rig.buttons.has(name));
  rig.tap('a', way ?? 'a', 'a');
  rig.run(100);
  expect([...faults]).toEqual([]);
  expect([reached.size, writes > 0]).toEqual([PARTS.split(' ').length, true]);
});
