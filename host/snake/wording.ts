// Words for the core's modes and endings, shared by every screen.
import { visible } from '../common/visible.js';
import type { ModeName, StatusName } from './names.js';
import type { Summary } from './state.js';

export const MODE_BLURBS: Record<ModeName, string> = {
  classic: 'The faster you go, the more food is worth',
  rainbow: 'Every press is a step, so you can dash',
  rocks: 'Your own board, strewn with rocks',
  wrap: 'No walls, and a bonus to race for',
};

export const STATUS_SENTENCES: Record<StatusName, string> = {
  playing: 'Playing.',
  paused: 'Paused.',
  wall: 'You hit a wall.',
  self: 'You bit yourself.',
  quit: 'You quit.',
  lost: 'You lost.',
  won: 'Congratulations, you filled the board!',
};

export function describeResult({ words, score }: Summary, name?: string): string {
  return `${words} ${name ? `${visible(name)} scored` : 'Score:'} ${score}.`;
}

export function describePlace(place: number): string {
  return place === 1 ? 'A new best score!' : `Number ${place} in the top five!`;
}
