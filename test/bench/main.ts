import { measureSteps } from './step.js';

for (const length of [5, 1000]) {
  const { ordinary } = measureSteps({ size: { width: 40, height: 30 }, length });
  console.log(
    `An ordinary step at length ${length}, in cycles (must be at most 13,500):`,
    ordinary,
  );
}
