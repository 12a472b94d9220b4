import { sampleOf } from './sample.js';
import { figure, Table } from './table.js';

interface Budget {
  must?: number;
  aim?: number;
  atLeast?: boolean;
  /** The limits are for the mean, and not for the worst. */
  ofMean?: boolean;
}

/** Budgets beside what was measured. The worst value is judged, and a missed "must" fails the run. */
export class Report {
  readonly table = new Table(
    'Budgets',
    ['Measure', 'Samples', 'Mean', 'Worst', 'Must', 'Aim', 'Meets'],
    [56, 9],
  );

  add(name: string, values: number[], { must, aim, atLeast, ofMean }: Budget) {
    const { mean, worst } = sampleOf(values, atLeast ? Math.min : Math.max);
    const judged = ofMean ? mean : worst;
    const meets = (limit?: number) =>
      limit !== undefined && (atLeast ? judged >= limit : judged <= limit);
    if (must !== undefined && !meets(must)) process.exitCode = 1;
    this.table.add(
      name,
      ...[values.length, mean, worst, must, aim].map(figure),
      meets(aim) ? 'aim' : meets(must) ? 'must' : (must ?? aim) ? 'NEITHER' : '',
    );
  }
}
