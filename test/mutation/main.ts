// `npm run mutate`: plants faults at random, and counts those that the tests catch.
import { parseArgs } from 'node:util';
import { Copy, type Failure } from './copy.js';
import { AREAS, drawFaults, type Fault } from './faults.js';
import { witnessesOf } from './witnesses.js';

const { values } = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    /** From each area. */
    count: { type: 'string', default: '20' },
    areas: { type: 'string', default: Object.keys(AREAS).join() },
    /** How many test files are asked before a fault counts as missed. */
    files: { type: 'string', default: 'Infinity' },
    /** How the paths of the test files to ask begin, in place of the likeliest. */
    ask: { type: 'string' },
    /** Names from an earlier run on the same sources, such as `core-3,hosts-17`. */
    only: { type: 'string' },
  },
});

const brief = (code: string) => code.replace(/\s+/g, ' ').slice(0, 100);
const copy = new Copy();
const soundTests = new Set<string>();

/** A test that also fails without the fault has caught nothing. */
async function isSound({ file, test }: Failure, fault: Fault): Promise<boolean> {
  const name = `${file} ${test}`;
  if (soundTests.has(name)) return true;
  await copy.mend(fault);
  // A test may mind that the game was not shrunk, whatever is in it.
  if (AREAS.core.test(fault.file)) await copy.rebuild(fault.file);
  if (await copy.test(file, test)) return false;
  soundTests.add(name);
  return true;
}

async function hunt(fault: Fault): Promise<{ isCaught: boolean; story: string }> {
  const starts = values.ask?.split(',') ?? [''];
  const asked = starts
    .flatMap((start) => witnessesOf(fault.file).filter((file) => file.startsWith(start)))
    .slice(0, Number(values.files));
  for (const file of asked) {
    const failure = await copy.test(file);
    if (!failure) continue;
    if (await isSound(failure, fault))
      return { isCaught: true, story: `${file} > ${failure.test ?? ''}: ${failure.message}` };
    console.error(`${file} fails without the fault too.`);
    await copy.plant(fault);
  }
  return {
    isCaught: false,
    story: `by ${asked.length} test files: ${brief(asked.join(' ').replace(/test\/|\.test\.ts/g, ''))}`,
  };
}

try {
  const count = Number(values.count);
  const draws = drawFaults(Number(values.seed), count);
  for (const [index, area] of Object.keys(AREAS).entries()) {
    if (!values.areas.split(',').includes(area)) continue;
    let [tried, caught] = [0, 0];
    for (const [place, fault] of draws[index].entries()) {
      const name = `${area}-${place}`;
      if (values.only ? !values.only.split(',').includes(name) : tried === count) continue;
      if (await copy.plant(fault)) {
        const { isCaught, story } = await hunt(fault);
        tried++;
        caught += +isCaught;
        const change = `${brief(fault.was)} → ${brief(fault.becomes)}`;
        console.log(`${name} ${fault.file}:${fault.line} ${change}`);
        console.log(`  ${isCaught ? 'caught by' : 'MISSED'} ${story}`);
      } else console.error(`${name} ${fault.file}:${fault.line} does not build.`);
      await copy.mend(fault);
    }
    console.log(`${area}: ${caught} of ${tried} caught.`);
  }
} finally {
  copy.remove();
}
