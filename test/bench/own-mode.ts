// What the template's mode costs on the firmware, and the room that it leaves for more.
import { ok } from 'node:assert';
import { Logbook, LOGBOOK_ADDRESS } from '../../assembly/console/abi.js';
import type { Game } from '../../host/console/game.js';
import { codeThatFits } from '../../host/console/room.js';
import { BUILT_IN_BOARDS } from '../../host/hardware/boards/built-in.js';
import type { Board } from '../../host/hardware/boards/schema.js';
import { Cable } from '../support/cable.js';
import { shippedGame } from '../support/own-games.js';
import { ramUse } from '../support/probe.js';
import { Rig } from '../support/rig.js';
import { Twin } from '../support/twin.js';
import { BUDGETS } from './budgets.js';
import type { Report } from './report.js';

const STEPS = 60;

/** Of the calls that made a step and no more: no press came with it, and nothing was eaten. */
function stepCycles(game: Game) {
  const rig = new Rig('max7219-16x16', { game: game.bytes });
  const twin = new Twin(rig, undefined, game);
  rig.boot().run(100);
  rig.tap('a');
  const calls: number[] = [];
  let before = twin.core.summary();
  rig.probe.watch('cartridge_tick', ([, button]) => (_, cycles) => {
    const after = twin.core.summary();
    const isPlain = !button && after.length === before.length && after.status === 'playing';
    if (isPlain && after.steps === before.steps + 1) calls.push(cycles);
    before = after;
  });
  twin.drive(STEPS);
  ok(calls.length > STEPS / 4);
  return calls;
}

async function roomKiB(game: Game, board: Board) {
  const rig = new Rig(board, { game: game.bytes });
  const cable = new Cable(rig);
  rig.boot().run(100);
  const link = await cable.open();
  const address = LOGBOOK_ADDRESS + 4 * Logbook.HeapLeft;
  const { tail } = await cable.until(link.ask('Read', { address, length: 4 }));
  await cable.until(link.close());
  return {
    data: Buffer.from(tail).readUInt32LE() / 1024,
    code: codeThatFits(ramUse(rig.chip).free) / 1024,
  };
}

export async function addOwnMode(report: Report) {
  const game = await shippedGame('templates/mode');
  report.add("A step of the template's mode, cycles", stepCycles(game), BUDGETS.templateCycles);
  const rooms = [];
  for (const board of BUILT_IN_BOARDS) rooms.push(await roomKiB(game, board));
  const [data, code] = [rooms.map((room) => room.data), rooms.map((room) => room.code)];
  report.add("Room for a user's mode: its data, KiB", data, BUDGETS.dataRoomKiB);
  report.add("Room for a user's mode: its code, KiB", code, BUDGETS.codeRoomKiB);
}
