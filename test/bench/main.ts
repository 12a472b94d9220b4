// `npm run bench`: every budget beside its measured value, from the real firmware in the emulator.
import { BUILT_IN_BOARDS, builtInBoard } from '../../host/boards/built-in.js';
import { readGame } from '../../host/system/assets.js';
import { BUDGETS } from './budgets.js';
import { awakePercents, latenciesMs, memoryUse, startUpMs } from './handheld.js';
import { mirrorDelaysMs, pushSeconds } from './link.js';
import { Report } from './report.js';
import { sampleOf } from './sample.js';
import { measureSteps } from './step.js';

const report = new Report();
const size = { width: 40, height: 30 };

for (const length of [5, 1000]) {
  report.add(
    `Step at length ${length}, cycles`,
    measureSteps({ size, length }).ordinary,
    BUDGETS.stepCycles,
  );
}
const scroll = measureSteps({ size, length: 100, view: { width: 16, height: 16 } }).ordinary;
report.add(
  'Step that scrolls 16x16, ms',
  sampleOf([scroll.mean / 125e3, scroll.worst / 125e3]),
  BUDGETS.scrollMs,
);
for (const board of BUILT_IN_BOARDS) {
  report.add(`${board.name}: button to bus, ms`, sampleOf(latenciesMs(board)), BUDGETS.latencyMs);
  report.add(
    `${board.name}: power-on to light, ms`,
    sampleOf([startUpMs(board)]),
    BUDGETS.startUpMs,
  );
  report.add(
    `${board.name}: awake in play, %`,
    sampleOf(awakePercents(board)),
    BUDGETS.awakePercent,
  );
}
const uses = BUILT_IN_BOARDS.map(memoryUse);
report.add('snake.wasm, KiB', sampleOf([readGame().length / 1024]), BUDGETS.moduleKiB);
report.add(
  'RAM free, KiB',
  sampleOf(
    uses.map(({ free }) => free / 1024),
    Math.min,
  ),
  BUDGETS.freeRamKiB,
);
report.add(
  'Native stack used, %',
  sampleOf(uses.map((use) => (100 * use.stackUsed) / use.stackReserved)),
  BUDGETS.stackPercent,
);
report.add(
  'Push of the game until it plays, s',
  sampleOf(await pushSeconds()),
  BUDGETS.pushSeconds,
);
report.add(
  'Step delay while mirroring 16x16, ms',
  sampleOf(await mirrorDelaysMs(builtInBoard('max7219-16x16')!)),
  BUDGETS.mirrorDelayMs,
);
