// The words on the screens before a game.
import type { Line } from '../view/card.js';
import { ACCENT, STRONG, TITLE } from '../view/theme.js';

const LOGO: Line[] = [
  '▄▀▀▀ █▄  █ ▄▀▀▄ █ ▄▀ █▀▀▀',
  ' ▀▀▄ █ ▀▄█ █▄▄█ █▀▄  █▀▀',
  '▀▀▀  ▀   ▀ ▀  ▀ ▀  ▀ ▀▀▀▀',
].map((text) => ({ text, style: TITLE }));

export function heading(title: string): Line[] {
  return [...LOGO, '', { text: title, style: STRONG }, ''];
}

export const WELCOME: Line[] = [
  ...heading('Welcome to Pocket Snake'),
  { text: '● ● ● ● ● ● ●     ★', style: ACCENT },
  '',
  'Eat the food and grow. Keep off the walls, and off yourself.',
];

export const HELP: Line[] = [
  ...heading('How to play'),
  'Arrows or WASD   steer',
  '+ and -          faster and slower',
  'Space            pause',
  'Esc              quit',
  '',
  { text: 'Speed earns more: the faster you go, the more food is worth.', style: ACCENT },
];
