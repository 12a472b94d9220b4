// Words for a game's result, shared by every screen.
import { visible } from '../common/visible.js';
import type { Summary } from './state.js';

/** A mode's own words, such as "3 lives", need not be a sentence. */
function asSentence(words: string): string {
  return words.trimEnd().replace(/[\p{L}\p{M}\p{N}]$/u, '$&.');
}

export function describeResult(
  { words, score }: Pick<Summary, 'words' | 'score'>,
  name?: string,
): string {
  return `${asSentence(words)} ${name ? `${visible(name)} scored` : 'Score:'} ${score}.`;
}

export function describePlace(place: number): string {
  return place === 1 ? 'A new best score!' : `Number ${place} in the top five!`;
}
