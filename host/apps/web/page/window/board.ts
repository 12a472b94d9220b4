// Shows a core's whole board on the canvas, with its figures beside it.
import { Ink } from '../../../../../assembly/snake/abi.js';
import type { Core } from '../../../../snake/core.js';
import type { Summary } from '../../../../snake/state.js';
import { contextOf, element, setText } from '../dom.js';
import { colourOf } from './brush.js';
import { paintNight } from './night-look.js';
import { paintRainbow } from './rainbow-look.js';

const WINDOW = { width: 800, height: 600 };
/** A board too large for the window at this size is scaled down by the page. */
const SMALLEST_CELL = 20;

export function showBoard(core: Core): void {
  const state = core.state();
  const { width, height, mode } = state;
  core.resize(state);
  const fitting = Math.floor(Math.min(WINDOW.width / width, WINDOW.height / height));
  const cell = Math.max(SMALLEST_CELL, fitting);
  const context = contextOf(element('board'), width * cell, height * cell);
  const brush = { context, cell, picture: core.picture() };
  context.setTransform(cell, 0, 0, cell, 0, 0);
  (mode === 'rainbow' ? paintRainbow : paintNight)(brush, state);

  element('card').classList.toggle('high', state.snake[0][1] > height / 2);
  // An edge that can be crossed is dashed.
  element('window').style.border =
    `3px ${mode === 'wrap' ? 'dashed' : 'solid'} ${colourOf(brush, Ink.Wall)}`;
}

export function showFigures({ score, foodValue, length }: Summary): void {
  setText('score', score);
  setText('food-value', foodValue);
  setText('length', length);
}

/** Words over the board. With none, the card goes. */
export function showCard(title = '', text = ''): void {
  element('card').hidden = !title;
  setText('card-title', title);
  setText('card-text', text);
}
