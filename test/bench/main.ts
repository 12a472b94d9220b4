// `npm run bench`: every budget beside its measured value, from the real firmware in the emulator.
// With `--write` it also puts the figures into docs/performance.md and docs/measurements.md.
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { BUILT_IN_BOARDS, builtInBoard } from '../../host/hardware/boards/built-in.js';
import { screenOf } from '../../host/hardware/boards/console.js';
import { loadGame, readGame } from '../../host/node/assets.js';
import { Core } from '../../host/snake/core.js';
import { stepsToWin } from '../support/autopilot.js';
import { pausedGame } from '../support/saves.js';
import { autopilotOnPico } from './autopilot.js';
import { BUDGETS } from './budgets.js';
import { commandMs, pageBytes } from './command.js';
import { compareFood, compareSteps, nameOf, tableOf } from './comparison.js';
import { addDuelRows } from './duel.js';
import { awakePercents, latenciesMs, memoryUse, startUpMs } from './handheld.js';
import { headlines } from './headlines.js';
import { addKitRows } from './kit.js';
import { mirrorDelaysMs, pushSeconds } from './link.js';
import { addMazeRows } from './mazes.js';
import { addOwnMode } from './own-mode.js';
import { addPixelRows } from './pixel-displays.js';
import { plot } from './plot.js';
import { cruising } from './positions.js';
import { publish } from './publish.js';
import { Report } from './report.js';
import { addSaveToPlaying } from './save-to-playing.js';
import { wakeMs } from './sleep.js';
import { scrollMs } from './step.js';
import { figure } from './table.js';

const { write } = parseArgs({ options: { write: { type: 'boolean' } } }).values;
const BIG = { width: 40, height: 30 };
const LARGEST = { width: 64, height: 64 };
const panel = builtInBoard('max7219-16x16')!;

// Timed first, while this process is small and quick to fork.
const command = commandMs();

const steps = compareSteps();
const stepTable = tableOf('Cycles for a step: mean (worst)', steps);
const foodTable = tableOf('Cycles to place food on a nearly full board', compareFood());
const onBig = steps.filter(({ size }) => nameOf(size) === nameOf(BIG));
const report = new Report();

report.topic('Steps');
for (const { length, cycles } of onBig.filter(({ length }) => length !== 100)) {
  const where = `${nameOf(BIG)}, length ${figure(length)}`;
  const speedUps = cycles.ours.values.map((ours) => cycles['grid-scan'].mean / ours);
  report.add(`Step on ${where}, cycles`, cycles.ours.values, BUDGETS.stepCycles);
  report.add(`Speed-up over the grid scan on ${where}`, speedUps, BUDGETS.speedUp);
}
const scroll = scrollMs(cruising(BIG, 100), panel.display);
report.add('Step that scrolls 16x16, ms', scroll.values, BUDGETS.scrollMs);

report.topic('Each board');
for (const board of BUILT_IN_BOARDS.filter((board) => !screenOf(board).pixels)) {
  report.add(`${board.name}: button to bus, ms`, latenciesMs(board), BUDGETS.latencyMs);
  report.add(`${board.name}: power-on to light, ms`, [startUpMs(board).lit], BUDGETS.startUpMs);
  report.add(`${board.name}: waking to light, ms`, [wakeMs(board)], BUDGETS.wakeMs);
  report.add(`${board.name}: awake in play, %`, awakePercents(board), BUDGETS.awakePercent);
}
await addPixelRows(report, BUILT_IN_BOARDS);
for (const [size, length] of [
  [BIG, 1000],
  [LARGEST, 4000],
] as const) {
  const { lit, ready } = startUpMs(panel, pausedGame({ size }, length));
  const where = `paused on ${nameOf(size)} at length ${figure(length)}`;
  report.add(`Power-on to light, ${where}, ms`, [lit], BUDGETS.startUpMs);
  report.add(`Power-on to the game, ${where}, ms`, [ready], {});
}

report.topic('Size and memory');
const uses = BUILT_IN_BOARDS.map(memoryUse);
const freeKiB = uses.map(({ free }) => free / 1024);
const stackPercents = uses.map((use) => (100 * use.stackUsed) / use.stackReserved);
report.add('snake.wasm, KiB', [readGame().length / 1024], BUDGETS.moduleKiB);
report.add('The page before play, compressed, kB', [pageBytes() / 1000], BUDGETS.pageKB);
report.add('RAM free, KiB', freeKiB, BUDGETS.freeRamKiB);
report.add('Native stack used, %', stackPercents, BUDGETS.stackPercent);

report.topic("A user's mode");
await addOwnMode(report);

report.topic('The link and the command');
const delays = await mirrorDelaysMs(panel);
report.add('Step delay while mirroring 16x16, ms', delays, BUDGETS.mirrorDelayMs);
report.add('Push of the game until it plays, s', await pushSeconds(), BUDGETS.pushSeconds);
const ratio = command.snake / command.node;
report.add('`snake run --moves .` over `node -e 0`', [ratio], BUDGETS.commandRatio);
await addSaveToPlaying(report);

report.topic('The kit');
await addKitRows(report);

report.topic('Duel');
addDuelRows(report);

report.topic('The autopilot');
const { callsMs, lateMs } = await autopilotOnPico();
report.add('Autopilot on 16x16: a button waits, ms', callsMs, BUDGETS.thinkingMs);
report.add('Autopilot on 16x16: a step is late by, ms', lateMs, BUDGETS.lateStepMs);
for (const [side, games, budget] of [
  [8, 1000, BUDGETS.winSteps8],
  [16, 1000, BUDGETS.winSteps16],
  [30, 200, BUDGETS.winSteps30],
] as const) {
  report.add(
    `Autopilot: steps to win ${side}x${side}`,
    stepsToWin(new Core(loadGame()), side, games),
    budget,
  );
}
await addMazeRows(report);

const computer = `Node ${process.versions.node}, ${cpus()[0]?.model.trim()}`;
const commandNote = `The command took ${figure(command.snake)} ms and bare Node ${figure(command.node)} ms (${computer}).`;
console.log(`\n${commandNote}`);
const performance = { headlines: headlines(report.measures) };

if (write) {
  const measurements = {
    budgets: `${report.markdown()}\n\n${commandNote}`,
    steps: stepTable.markdown(),
    food: foodTable.markdown(),
  };
  await publish({ performance, measurements }, plot(onBig));
}
