// The few figures that matter, each the worst of all the measures that share its budget.
import { BUDGETS } from './budgets.js';
import { type Budget, type Measure, verdict, worseFor } from './report.js';
import { figure, Table } from './table.js';

const HEADLINES: [string, Budget][] = [
  ['A step with its drawing, at any length, cycles', BUDGETS.stepCycles],
  ["From a button to an LED matrix's bus, ms", BUDGETS.latencyMs],
  ["Power-on to light, beyond the display's own wait, ms", BUDGETS.startUpMs],
  ['Time awake in play on an LED matrix, %', BUDGETS.awakePercent],
  ['A push of the whole game, until it plays, s', BUDGETS.pushSeconds],
  ['`snake.wasm`, KiB', BUDGETS.moduleKiB],
  ["Room for the data of a user's mode, KiB", BUDGETS.dataRoomKiB],
  ['The page before play, compressed, kB', BUDGETS.pageKB],
  ["The autopilot's mean steps to win 16x16", BUDGETS.winSteps16],
];

/** A missed promise is named here too, so that it cannot hide among the rest. */
function tally(measures: Measure[]) {
  const given = (word: string) => measures.filter((m) => verdict(m.budget, m.judged) === word);
  const missed = given('MISSED').map(({ name }) => name);
  const [musts, aims] = (['must', 'aim'] as const).map(
    (limit) => measures.filter(({ budget }) => budget[limit] !== undefined).length,
  );
  const counts = `In all, ${musts - missed.length} of ${musts} Musts are met, and ${given('Aim').length} of ${aims} Aims.`;
  return missed.length ? `${counts} **Missed:** ${missed.join('; ')}.` : counts;
}

/** Prints them, and gives them as Markdown. */
export function headlines(measures: Measure[]) {
  const table = new Table('Headlines', ['Measure', 'Measured', 'Must', 'Aim', 'Meets'], [58, 9]);
  for (const [name, budget] of HEADLINES) {
    const figures = measures.filter((each) => each.budget === budget).map(({ judged }) => judged);
    if (!figures.length) throw new Error(`Nothing was measured for "${name}".`);
    const worst = worseFor(budget)(...figures);
    table.add(name, ...[worst, budget.must, budget.aim].map(figure), verdict(budget, worst));
  }
  const counts = tally(measures);
  console.log(`\n${counts}`);
  return `${table.markdown()}\n\n${counts}`;
}
