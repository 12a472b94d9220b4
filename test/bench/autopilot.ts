// What the autopilot's thinking costs the handheld's player.
import { Report, Status } from '../../assembly/snake/abi.js';
import { openGame } from '../../host/console/game.js';
import { builtInBoard } from '../../host/hardware/boards/built-in.js';
import { editedGame } from '../support/modules.js';
import { Rig } from '../support/rig.js';
import { Twin } from '../support/twin.js';

/**
 * A whole attract-mode game on 16x16, in a build whose only change is that it never falls asleep.
 * A button waits for at most the longest call, and a step is late by as much as its call starts late.
 */
export async function autopilotOnPico() {
  const game = await editedGame('console/idle.ts', (source) =>
    source.replace('120_000', '3_600_000'),
  );
  const rig = new Rig(builtInBoard('max7219-16x16')!, { game });
  const twin = new Twin(rig, undefined, openGame(game));
  const callsMs: number[] = [];
  const lateMs: number[] = [];
  let [steps, steppedAt] = [0, 0];
  rig.boot().run(11_000);
  rig.probe.watch('cartridge_tick', () => (_, cycles) => {
    callsMs.push(cycles / 125e3);
    const report = twin.core.report();
    if (report[Report.Steps] === steps) return;
    if (steps) lateMs.push(Math.max(0, rig.ms - steppedAt - report[Report.StepMs]));
    [steps, steppedAt] = [report[Report.Steps], rig.ms];
  });
  rig.runUntil(() => twin.core.report()[Report.Status] === Status.Won, 1_000_000, 1000);
  return { callsMs, lateMs };
}
