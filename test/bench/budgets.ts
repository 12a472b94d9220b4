// The project's budgets. `must` is a promise; `aim` is where tuning is headed.
export const BUDGETS = {
  stepCycles: { must: 7_000, aim: 4_700 },
  speedUp: { must: 2, aim: 5, atLeast: true },
  scrollMs: { must: 3, aim: 0.5 },
  latencyMs: { must: 3, aim: 1 },
  startUpMs: { must: 150, aim: 50 },
  awakePercent: { must: 1, aim: 0.2 },
  moduleKiB: { must: 24, aim: 20 },
  freeRamKiB: { must: 32, aim: 56, atLeast: true },
  pageKB: { must: 200, aim: 120 },
  stackPercent: { must: 50 },
  pushSeconds: { must: 2 },
  mirrorDelayMs: { must: 1 },
  winSteps8: { aim: 491, ofMean: true },
  winSteps16: { must: 6_000, aim: 5_160, ofMean: true },
  winSteps30: { aim: 47_000, ofMean: true },
  // The clock counts whole milliseconds.
  lateStepMs: { must: 1 },
  thinkingMs: { must: 20 },
  saveRatio: { must: 1.5, aim: 0.8 },
  commandRatio: { must: 3, aim: 2 },
};
