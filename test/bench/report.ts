import { sampleOf } from './sample.js';
import { figure, Table } from './table.js';

export interface Budget {
  must?: number;
  aim?: number;
  atLeast?: boolean;
  /** The limits are for the mean, and not for the worst. */
  ofMean?: boolean;
}

export interface Measure {
  name: string;
  budget: Budget;
  /** The figure that is held to the budget. */
  judged: number;
}

/** The stricter limit that a figure meets. */
export function verdict({ must, aim, atLeast }: Budget, judged: number) {
  const meets = (limit?: number) =>
    limit !== undefined && (atLeast ? judged >= limit : judged <= limit);
  if (meets(aim)) return 'Aim';
  if (must !== undefined) return meets(must) ? 'Must' : 'MISSED';
  return aim === undefined ? '' : 'not yet';
}

export const worseFor = ({ atLeast }: Budget) => (atLeast ? Math.min : Math.max);

/** Budgets beside what was measured. A missed "must" fails the run. */
export class Report {
  readonly measures: Measure[] = [];
  private readonly tables: Table[] = [];

  /** Starts the table that further measures go into. */
  topic(title: string) {
    const headings = ['Measure', 'Samples', 'Mean', 'Worst', 'Must', 'Aim', 'Meets'];
    this.tables.push(new Table(title, headings, [58, 9]));
  }

  add(name: string, values: number[], budget: Budget) {
    const { mean, worst } = sampleOf(values, worseFor(budget));
    const judged = budget.ofMean ? mean : worst;
    const meets = verdict(budget, judged);
    if (meets === 'MISSED') process.exitCode = 1;
    this.measures.push({ name, budget, judged });
    const figures = [values.length, mean, worst, budget.must, budget.aim].map(figure);
    this.tables.at(-1)!.add(name, ...figures, meets);
  }

  markdown() {
    return this.tables.map((table) => `### ${table.title}\n\n${table.markdown()}`).join('\n\n');
  }
}
