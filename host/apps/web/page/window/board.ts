// Shows a core's whole board on the canvas, with its figures beside it.
import { Ink } from '../../../../../assembly/snake/abi.js';
import type { Core } from '../../../../snake/core.js';
import { thingOf } from '../../../../snake/description.js';
import { isOwnThing } from '../../../../snake/shapes.js';
import type { Summary } from '../../../../snake/state.js';
import { contextOf, create, element, reveal, setText } from '../dom.js';
import { type Brush, colourOf, paintNight, paintThing, paintTiles } from './looks.js';

const WINDOW = { width: 800, height: 600 };
/** A board too large for the window at this size is scaled down by the page. */
const SMALLEST_CELL = 20;
const LEGEND_CELL = 44;

/** A Snake's modes share their things, so the legend has only those that this core has shown. */
const legends = new WeakMap<Core, Map<number, HTMLElement>>();

function legendEntry(brush: Brush, ink: number): HTMLElement {
  const canvas = create('canvas');
  const context = contextOf(canvas, LEGEND_CELL, LEGEND_CELL);
  context.scale(LEGEND_CELL, LEGEND_CELL);
  paintThing({ ...brush, context, cell: LEGEND_CELL }, ink, [0, 0]);
  const entry = create('li', thingOf(brush.look, ink).name);
  entry.prepend(canvas);
  return entry;
}

function showLegend(core: Core, brush: Brush): void {
  const entries = legends.get(core) ?? new Map<number, HTMLElement>();
  legends.set(core, entries);
  for (const ink of brush.picture.inks)
    if (isOwnThing(ink) && !entries.has(ink)) entries.set(ink, legendEntry(brush, ink));
  element('legend').replaceChildren(...entries.values());
}

export function showBoard(core: Core): void {
  const state = core.state();
  const { width, height } = state;
  const { look } = core.summary();
  core.resize(state);
  const fitting = Math.floor(Math.min(WINDOW.width / width, WINDOW.height / height));
  const cell = Math.max(SMALLEST_CELL, fitting);
  const context = contextOf(element('board'), width * cell, height * cell);
  const brush = { context, cell, look, picture: core.picture() };
  context.setTransform(cell, 0, 0, cell, 0, 0);
  (look.isTiled ? paintTiles : paintNight)(brush, state);
  showLegend(core, brush);

  element('card').classList.toggle('high', state.snake[0][1] > height / 2);
  // An edge that can be crossed is dashed.
  element('window').style.border =
    `3px ${look.wraps ? 'dashed' : 'solid'} ${colourOf(brush, Ink.Wall)}`;
}

/** So that a game that cannot start does not show the one before it. */
export function clearBoard(): void {
  Object.assign(element('board'), WINDOW);
  for (const id of ['legend', 'best']) element(id).replaceChildren();
  showFigures({ score: 0, foodValue: 0, length: 0 });
}

export function showFigures({
  score,
  foodValue,
  length,
}: Pick<Summary, 'score' | 'foodValue' | 'length'>): void {
  setText('score', score);
  setText('food-value', foodValue);
  setText('length', length);
}

/** Words over the board. With none, the card goes. */
export function showCard(title = '', text = ''): void {
  reveal('card', !!title);
  setText('card-title', title);
  setText('card-text', text);
}
