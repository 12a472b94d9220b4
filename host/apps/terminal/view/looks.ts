// How each mode shows a cell when there is room for two columns to each.
import { Ink } from '../../../../assembly/snake/abi.js';
import type { ModeName } from '../../../snake/names.js';

export type Glyphs = Partial<Record<Ink, string>>;

export interface Look {
  /** Two columns each. An ink that is left out is blank. */
  glyphs: Glyphs;
  /** Where there is colour, cells are solid tiles on a grid, and failure is a red banner. */
  tiled?: boolean;
}

const CLASSIC: Glyphs = {
  [Ink.Wall]: '□ ',
  [Ink.Edge]: '· ',
  [Ink.Body]: '● ',
  [Ink.Head]: '● ',
  [Ink.Food]: '★ ',
  [Ink.Bonus]: '◆ ',
  [Ink.Marker]: '☆ ',
};

export const LOOKS: Record<ModeName, Look> = {
  classic: { glyphs: CLASSIC },
  wrap: { glyphs: CLASSIC },
  rainbow: {
    tiled: true,
    glyphs: {
      [Ink.Floor]: '. ',
      [Ink.Wall]: '░░',
      [Ink.Body]: '██',
      [Ink.Head]: '▓▓',
      [Ink.Food]: '()',
      [Ink.Marker]: '??',
    },
  },
  rocks: {
    glyphs: {
      [Ink.Wall]: '# ',
      [Ink.Body]: 'S ',
      [Ink.Head]: 'S ',
      [Ink.Food]: '$ ',
      [Ink.Marker]: '? ',
    },
  },
};

export function glyphOf({ glyphs }: Look, ink: Ink): string {
  return glyphs[Math.min(ink, Ink.Body) as Ink] ?? '  ';
}
