import { expect, it } from 'vitest';
import { BUILT_IN_BOARDS } from '../../host/hardware/boards/built-in.js';
import { Rig } from '../support/rig.js';
import { saveWithMode } from '../support/saves.js';
import { litRows, Twin } from '../support/twin.js';

it.each(BUILT_IN_BOARDS)('$name shows what was restored before the rest is compiled', (board) => {
  const save = saveWithMode(1);
  const rig = new Rig(board, { save });
  const twin = new Twin(rig, save);
  let hasTicked = false;
  rig.probe.watch('cartridge_tick', () => void (hasTicked = true));
  rig.powerOn();
  rig.runUntil(() => hasTicked, 1000, 1);
  rig.run(25);
  expect(rig.rows()).toEqual(litRows(twin.core.picture()));
});
