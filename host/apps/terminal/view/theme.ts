// Styles for the words around the board. They read on light and dark terminals alike.
import type { Style } from '../colour.js';

export const TITLE: Style = { colour: [16, 176, 96], bold: true };
export const ACCENT: Style = { colour: [230, 150, 0], bold: true };
export const PROBLEM: Style = { colour: [240, 60, 50], bold: true };
export const STRONG: Style = { bold: true };
export const QUIET: Style = { dim: true };
export const RED_BANNER: Style = { colour: [255, 255, 255], background: [208, 0, 0], bold: true };
