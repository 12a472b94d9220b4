// Rainbow's look: flat cells on a ruled grey floor, and a red banner for failure.
import { Ink } from '../../../../../assembly/snake/abi.js';
import type { GameState } from '../../../../snake/state.js';
import { type Brush, colourOf, forEachCell } from './brush.js';

const GRID_LINE = 'rgb(180 180 180)';
const BANNER = 'rgb(220 0 0)';

function paintBanner({ context }: Brush): void {
  const { width, height } = context.canvas;
  const band = Math.round(Math.min(width, height) / 5);
  context.resetTransform();
  context.fillStyle = BANNER;
  context.fillRect(0, Math.round((height - band) / 2), width, band);
  context.fillStyle = '#fff';
  context.font = `800 ${band / 2}px system-ui, sans-serif`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.fillText('GAME OVER', width / 2, height / 2 + band / 30);
}

export function paintRainbow(brush: Brush, { status }: GameState): void {
  const { context, cell } = brush;
  forEachCell(brush, (ink, x, y) => {
    context.fillStyle = colourOf(brush, ink);
    context.fillRect(x, y, 1, 1);
    if (ink !== Ink.Floor) return;
    context.fillStyle = GRID_LINE;
    context.fillRect(x, y, 1, 1 / cell);
    context.fillRect(x, y, 1 / cell, 1);
  });
  if (status === 'wall' || status === 'self') paintBanner(brush);
}
