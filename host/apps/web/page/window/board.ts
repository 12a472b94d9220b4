// Paints a core's whole board.
import { Ink } from '../../../../../assembly/snake/abi.js';
import type { Size } from '../../../../console/picture.js';
import type { Core } from '../../../../snake/core.js';
import { isOwnThing, thingOf } from '../../../../snake/description.js';
import { contextOf } from '../dom.js';
import { type Brush, colourOf, paintNight, paintThing, paintTiles } from './looks.js';

export const WINDOW: Size = { width: 800, height: 600 };
/** A board too large for the window at this size is scaled down by the page. */
const SMALLEST_CELL = 20;
const LEGEND_CELL = 44;

export interface LegendEntry {
  name: string;
  picture: HTMLCanvasElement;
}

/** What the page needs to frame the board. */
export interface Painted extends Size {
  border: string;
  isHeadLow: boolean;
  legend: LegendEntry[];
}

/** A Snake's modes share their things, so the legend has only those that this core has shown. */
const legends = new WeakMap<Core, Map<number, LegendEntry>>();

function legendEntry(brush: Brush, ink: number): LegendEntry {
  const picture = document.createElement('canvas');
  const context = contextOf(picture, LEGEND_CELL, LEGEND_CELL);
  context.scale(LEGEND_CELL, LEGEND_CELL);
  paintThing({ ...brush, context, cell: LEGEND_CELL }, ink, [0, 0]);
  return { name: thingOf(brush.look, ink).name, picture };
}

function legendOf(core: Core, brush: Brush): LegendEntry[] {
  const entries = legends.get(core) ?? new Map<number, LegendEntry>();
  legends.set(core, entries);
  for (const ink of brush.picture.inks)
    if (isOwnThing(ink) && !entries.has(ink)) entries.set(ink, legendEntry(brush, ink));
  return [...entries.values()];
}

export function paintBoard(canvas: HTMLCanvasElement, core: Core): Painted {
  const state = core.state();
  const { width, height } = state;
  const { look } = core.summary();
  core.resize(state);
  const fitting = Math.floor(Math.min(WINDOW.width / width, WINDOW.height / height));
  const cell = Math.max(SMALLEST_CELL, fitting);
  const context = contextOf(canvas, width * cell, height * cell);
  const brush = { context, cell, look, picture: core.picture() };
  context.setTransform(cell, 0, 0, cell, 0, 0);
  (look.isTiled ? paintTiles : paintNight)(brush, state);
  return {
    width: canvas.width,
    height: canvas.height,
    // An edge that can be crossed is dashed.
    border: `3px ${look.wraps ? 'dashed' : 'solid'} ${colourOf(brush, Ink.Wall)}`,
    isHeadLow: state.snake[0][1] > height / 2,
    legend: legendOf(core, brush),
  };
}
