// Pictures and summaries that are written out, for views that do not care where theirs came from.
import { Ink, Pilot, Shape, Stage } from '../../../assembly/snake/abi.js';
import { type ModeLook, RELEASED_SNAKE, thingOf } from '../../../host/snake/description.js';
import type { Summary } from '../../../host/snake/state.js';

const INKS: Record<string, number> = {
  '.': Ink.Floor,
  $: Ink.Food,
  '%': Ink.Bonus,
  '#': Ink.Wall,
  '~': Ink.Edge,
  '@': Ink.Head,
  '?': Ink.Marker,
  o: Ink.Body,
  O: Ink.Body + 1,
  p: Ink.Own,
  q: Ink.Own + 1,
};

/** A released mode, with things of its own from `Ink.Own` on. */
export function modeWith(name: string, ...own: [name: string, glyph: string][]): ModeLook {
  const mode = RELEASED_SNAKE.modes.find((each) => each.name === name)!;
  const things = new Map(mode.things);
  own.forEach(([name, glyph], at) =>
    things.set(Ink.Own + at, { name, glyph, colour: [160, 64, 255 - at], shape: Shape.Disc }),
  );
  return { ...mode, things };
}

export function pictureOf(mode: ModeLook, rows: string[]) {
  const palette = new Uint8Array(256);
  for (let ink = 0; ink < 64; ink++) palette.set(thingOf(mode, ink).colour, 4 * ink);
  palette.set([96, 96, 96], 4 * Ink.Faint);
  const inks = Uint8Array.from(rows.join(''), (mark) => INKS[mark]);
  return { width: rows[0].length, height: rows.length, inks, palette, brightness: 255 };
}

export function summaryOf(changes: Partial<Summary> = {}): Summary {
  const look = changes.look ?? modeWith('classic');
  return {
    ...{ mode: look.name, look, width: 8, height: 8, seed: 1, food: null, bonus: null },
    ...{ stage: Stage.Game, status: 'playing', pilot: Pilot.Player, isBetweenRounds: false },
    ...{ score: 30, foodValue: 10, stepMs: 200, steps: 9, length: 5, words: '' },
    ...changes,
  } as Summary;
}
