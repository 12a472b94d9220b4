// Words for a game's result, shared by every screen.
import { visible } from '../common/visible.js';
import type { Summary } from './state.js';

export function describeResult({ words, score }: Summary, name?: string): string {
  return `${words} ${name ? `${visible(name)} scored` : 'Score:'} ${score}.`;
}

export function describePlace(place: number): string {
  return place === 1 ? 'A new best score!' : `Number ${place} in the top five!`;
}
