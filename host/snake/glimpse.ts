// What a Snake's report says by itself, which is all that a mirror has of the game.
import { AFTER_NAME, Offer, Report, Stage } from '../../assembly/snake/abi.js';
import { splitReport } from '../console/description.js';
import { RELEASED_SNAKE } from './description.js';
import { isSound, readSummary, type Summary, wordsOf } from './state.js';

export interface Glimpse extends Summary {
  /** Bits of `Offer`. */
  offers: number;
  /** See `Report.Cursor`. The first release gives neither this nor `text`. */
  cursor?: number;
  /** The menu's item and its value, or the initials. */
  text?: string;
}

/** The numbers of the first release's modes whose speed can be changed. */
const RELEASED_LADDERS = [0, 3];

/** A pushed game may report anything, or nothing. */
export function glimpseIn(report: Uint8Array): Glimpse | undefined {
  const { numbers, line = '' } = splitReport(report);
  const words = wordsOf(numbers);
  if (!isSound(words) || !words[Report.Grid]) return undefined;
  const summary = readSummary(words, RELEASED_SNAKE);
  if (words.length <= Report.Cursor)
    return {
      ...summary,
      offers: RELEASED_LADDERS.includes(summary.look.number) ? Offer.Ladder : 0,
    };

  const [name, ...rest] = line.split(AFTER_NAME);
  const text = rest.join(AFTER_NAME);
  const offers = words[Report.Offers];
  const isTyped = summary.stage === Stage.Menu || summary.stage === Stage.Initials;
  return {
    ...summary,
    ...(isTyped ? { text } : { words: text }),
    mode: name.toLowerCase(),
    look: { ...summary.look, hasAction: !!(offers & Offer.Action) },
    offers,
    cursor: words[Report.Cursor],
  };
}
