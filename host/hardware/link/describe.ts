// Asks a handheld for the description of the game that it runs.
import { EXCHANGE_BYTES } from '../../../assembly/console/abi.js';
import { type Description, readDescription } from '../../console/description.js';
import { type Link, Refused } from './link.js';
import { MAX_CHUNK, Verdict } from './messages.js';

/** Gives `'unasked'` for a firmware that is too old to pass the question on. */
export async function askDescription(link: Link): Promise<Description | 'unasked' | undefined> {
  const bytes: number[] = [];
  try {
    for (let offset = 0; offset === bytes.length && offset < EXCHANGE_BYTES; offset += MAX_CHUNK)
      bytes.push(...(await link.ask('Describe', { offset })).tail);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    return error.verdict === Verdict.UnknownMessage ? 'unasked' : undefined;
  }
  return readDescription(Uint8Array.from(bytes));
}

/** Of the game that a handheld runs. An old firmware's is known only if that game is `stock`. */
export async function describeHandheld(
  link: Link,
  stock?: { crc: number; description?: Description },
): Promise<Description | undefined> {
  const answer = await askDescription(link);
  if (answer !== 'unasked') return answer;
  return (await link.info()).gameCrc === stock?.crc ? stock.description : undefined;
}
