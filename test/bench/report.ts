import type { Sample } from './sample.js';

interface Budget {
  must: number;
  aim?: number;
  atLeast?: boolean;
}

function figure(value?: number) {
  return (
    value?.toLocaleString(
      'en',
      value >= 1000 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 },
    ) ?? ''
  );
}

function printRow(name: string, ...cells: string[]) {
  console.log(name.padEnd(48) + cells.map((cell) => cell.padStart(9)).join(''));
}

/** Prints each row as it is measured. A missed "must" fails the run. */
export class Report {
  constructor() {
    printRow('', 'mean', 'worst', 'must', 'aim', 'meets');
  }

  add(name: string, { mean, worst }: Sample, { must, aim, atLeast }: Budget) {
    const meets = (limit?: number) =>
      limit !== undefined && (atLeast ? worst >= limit : worst <= limit);
    if (!meets(must)) process.exitCode = 1;
    printRow(
      name,
      ...[mean, worst, must, aim].map(figure),
      meets(aim) ? 'aim' : meets(must) ? 'must' : 'NEITHER',
    );
  }
}
