// Turns a mode's things into what this terminal can show. Their glyphs may be anything at all.
import { Ink } from '../../../../assembly/snake/abi.js';
import { graphemes, widthOf } from '../../../common/width.js';
import type { Picture, Rgb } from '../../../console/picture.js';
import { isOwnThing, type ModeLook, thingOf } from '../../../snake/description.js';
import type { Canvas } from '../canvas.js';
import { ColourLevel } from '../colour.js';
import { GlyphSet, showable } from '../glyphs.js';

/** Without those that half blocks use. */
const LETTERS = 'ABCDEFGHIJKLNPQRSTUVWYZ';
/** For things that a game cannot be played without seeing. */
const LAST_RESORTS: Partial<Record<Ink, string>> = {
  [Ink.Food]: '*',
  [Ink.Bonus]: '%',
  [Ink.Wall]: '#',
  [Ink.Head]: '@',
  [Ink.Body]: 'o',
};
/** For a head that would look like its body. The first that nothing else uses is taken. */
const HEADS = ['@', '&', '0', '8'];

export interface OwnThing {
  ink: Ink;
  name: string;
  colour: Rgb;
  glyph: string;
  /** Stands for it where there is one column and no colour. No two things share one. */
  letter: string;
}

export interface Look {
  /** Where there is colour, cells are solid tiles on a grid. */
  isTiled: boolean;
  /** By ink, up to the first of the body's. Each is at most two columns wide. */
  glyphs: string[];
  own: OwnThing[];
}

/** As much of it as fits a cell, or nothing if this terminal cannot show that. */
function fitted(glyph: string, set: GlyphSet): string {
  let kept = '';
  for (const grapheme of graphemes(glyph).filter(widthOf)) {
    const shown = showable(grapheme, widthOf(grapheme), set);
    if (widthOf(kept + shown) > 2) break;
    if (shown !== grapheme && shown.startsWith('?')) return '';
    kept += shown;
  }
  return kept.trimEnd();
}

export function lookOf(
  mode: ModeLook,
  { colours, glyphSet }: Pick<Canvas, 'colours' | 'glyphSet'>,
): Look {
  const glyphs = Array.from(
    { length: Ink.Body + 1 },
    (_, ink: Ink) => fitted(thingOf(mode, ink).glyph, glyphSet) || (LAST_RESORTS[ink] ?? ''),
  );
  if (glyphs[Ink.Head] === glyphs[Ink.Body])
    glyphs[Ink.Head] = HEADS.find((head) => !glyphs.includes(head)) ?? HEADS[0];
  const reliesOnShape = colours === ColourLevel.None || glyphSet !== GlyphSet.Unicode;
  const own: OwnThing[] = [];
  for (const [ink, { name, colour }] of mode.things) {
    if (!isOwnThing(ink) || !Number.isInteger(ink)) continue;
    const others = glyphs.filter((_, other) => other !== ink);
    const taken = [...others, ...own.map(({ letter }) => letter)].map((each) => each.toUpperCase());
    const letter = [...(glyphs[ink] + name + LETTERS).toUpperCase()].find(
      (each) => LETTERS.includes(each) && !taken.includes(each),
    );
    if (!glyphs[ink] || (reliesOnShape && others.includes(glyphs[ink])))
      glyphs[ink] = letter ?? '!';
    own.push({ ink, name, colour, glyph: glyphs[ink], letter: letter ?? '!' });
  }
  return { isTiled: mode.isTiled, glyphs, own };
}

const met = new WeakMap<ModeLook, Set<Ink>>();

/** A game's modes share its things, so a mode's own are those that have been seen in it. */
export function thingsMet(mode: ModeLook, { own }: Look, { inks }: Picture): OwnThing[] {
  const seen = met.get(mode) ?? new Set();
  met.set(mode, seen);
  for (const { ink } of own) if (inks.includes(ink)) seen.add(ink);
  return own.filter(({ ink }) => seen.has(ink));
}
