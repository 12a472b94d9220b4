// The score and the keys: beside the board, or on one line below it.
import { Pilot, Stage } from '../../../../assembly/snake/abi.js';
import { visible } from '../../../common/visible.js';
import { truncate, widthOf, wrap } from '../../../common/width.js';
import { withKeys } from '../../../console/description.js';
import { hasEnded } from '../../../snake/names.js';
import type { Summary } from '../../../snake/state.js';
import type { Box, Canvas } from '../canvas.js';
import { KEY_NAMES } from '../keys.js';
import { ACCENT, type Line, QUIET, STRONG, styled, TITLE } from './card.js';
import { PANEL_WIDTH } from './layout.js';
import type { OwnThing } from './looks.js';

export type KeyHint = [key: string, meaning: string];

/** What a screen says beyond the game's own state. */
export interface Captions {
  /** The game's. */
  title: string;
  name?: string;
  /** The level's title. */
  level?: string;
  best?: number;
  /** In the table of best scores, from 1. */
  place?: number;
  keys: KeyHint[];
  asksToQuit?: boolean;
  /** The last line of the end screen. */
  question?: string;
}

/** A mode's own things, as the board shows them. */
type Legend = Pick<OwnThing, 'name' | 'colour' | 'glyph'>[];

const MOST_LINES_OF_WORDS = 3;
const START_HINT = 'Steer to start';
const LEVEL_WIDTH = PANEL_WIDTH - 'Level '.length;

function row(label: string, value: string | number): string {
  return label + ' '.repeat(Math.max(0, PANEL_WIDTH - widthOf(label + value))) + value;
}

function notice({ stage, pilot, bonus }: Summary): string {
  if (pilot !== Pilot.Player) return 'Autopilot';
  if (stage === Stage.Ready) return START_HINT;
  return bonus ? `Bonus! ${bonus.stepsLeft} steps left` : '';
}

/** What the mode shows beside the score. */
export function ownWords({ status, words }: Summary): string {
  return hasEnded(status) ? '' : withKeys(words, KEY_NAMES);
}

export function drawPanel(
  canvas: Canvas,
  box: Box,
  summary: Summary,
  captions: Captions,
  legend: Legend,
): void {
  const title = captions.title.toUpperCase();
  const isNamesake = title === summary.mode.toUpperCase();
  const lines: Line[] = [
    { text: isNamesake ? title : `${title} · ${summary.mode}`, style: TITLE },
    captions.name ?? '',
    { text: row('Score', summary.score), style: STRONG },
    ...(captions.best === undefined ? [] : [row('Best', Math.max(captions.best, summary.score))]),
    row('Food value', summary.foodValue),
    row('Length', summary.length),
    row('Step', `${summary.stepMs} ms`),
    captions.level ? row('Level ', truncate(visible(captions.level), LEVEL_WIDTH)) : '',
    { text: notice(summary), style: ACCENT },
    ...wrap(ownWords(summary), box.width)
      .slice(0, MOST_LINES_OF_WORDS)
      .map((text) => ({ text, style: STRONG })),
    ...captions.keys.map(([key, meaning]) => ({ text: row(key, meaning), style: QUIET })),
    ...(legend.length ? [''] : []),
    ...legend.map(({ glyph, name, colour }) => ({
      text: `${glyph}${' '.repeat(3 - widthOf(glyph))}${name}`,
      style: { colour },
    })),
  ];
  const shown = lines
    .map(styled)
    .filter(({ text }) => text || lines.length <= Math.max(box.height + 1, canvas.height));
  const top = Math.max(0, Math.min(box.y, canvas.height - shown.length));
  shown.forEach(({ text, style }, index) =>
    canvas.text(box.x, top + index, truncate(text, box.width), style),
  );
}

/** The most needed parts come first, and those that do not fit are left off. */
export function drawStatusLine(
  canvas: Canvas,
  board: Box,
  summary: Summary,
  captions: Captions,
  legend: Legend,
): void {
  const parts = [
    notice(summary),
    truncate(ownWords(summary), 2 * PANEL_WIDTH),
    ...legend.map(({ glyph, name }) => `${glyph} ${name}`),
    `Food value ${summary.foodValue}`,
    truncate(captions.name ?? '', PANEL_WIDTH),
    truncate(visible(captions.level ?? ''), PANEL_WIDTH),
    ...captions.keys.map((hint) => hint.join(' ')).reverse(),
  ];
  let line = `Score ${summary.score}`;
  for (const part of parts) {
    if (part && widthOf(`${line} · ${part}`) <= canvas.width) line += ` · ${part}`;
  }
  const x = Math.max(0, Math.min(board.x, canvas.width - widthOf(line)));
  canvas.text(x, board.y + board.height, line);
}
