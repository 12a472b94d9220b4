import { splitReport, withKeys } from '../../host/console/description.js';

/** The line at the end of a report, if it has one, as a host shows it. */
export function statusIn(report: Uint8Array, keys = { A: 'A', B: 'B' }) {
  const { line } = splitReport(report);
  return line && withKeys(line, keys);
}
