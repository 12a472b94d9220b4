// Reports that no game had to be played for.
import { STATUS_MARK } from '../../assembly/console/abi.js';
import { Report, Stage } from '../../assembly/snake/abi.js';

export type Words = Partial<Record<keyof typeof Report, number>>;

/** Unless `words` say otherwise, a game of classic on a board of 3 by 2. */
export function reportOf(words: Words = {}, count = Report.Count) {
  const report = new Int32Array(Report.Count);
  const usual = { Stage: Stage.Game, Width: 3, Height: 2, Score: 7, StepMs: 200, Grid: 100 };
  for (const [name, value] of Object.entries({ ...usual, ...words }))
    report[Report[name as keyof Words]] = value;
  return report.slice(0, count);
}

/** As a mirror is sent it. */
export function withLine(report: Int32Array, line?: string) {
  const end = line === undefined ? '' : line + String.fromCharCode(2 * line.length, STATUS_MARK);
  return Uint8Array.from([...new Uint8Array(report.buffer), ...Buffer.from(end, 'utf16le')]);
}
