// A heading and a value: on two lines where there is room, else on one. What does not fit scrolls.
import { wakeIn } from './clock';
import { GLYPH_ROWS } from './font';
import { clearFrame, fillBox, frameHeight, frameWidth } from './frame';
import { addLines, centreLines, startPage } from './page';
import { hasPixels, largeZoom } from './scene';
import { clearText, drawText, SPACE, stripLength, textScale, write, writeCharacter } from './text';

const SCROLL_MS = 70;
/** A value is drawn in this ink, and its heading in any. */
const TEXT_INK = 7;
/** Scrolling text rests at its start for this many beats. */
const REST_BEATS = 6;
const LOOP_GAP = 5;

let headingEnd: i32 = 0;
let valueStart: i32 = 0;

/** Which beat of an animation it is at that age. Asks to be woken for the next. */
export function beatAt(age: i32): i32 {
  wakeIn(SCROLL_MS - (age % SCROLL_MS));
  return age / SCROLL_MS;
}

/** Whatever is written next is the value. */
export function startBanner(headings: string, which: i32 = 0): void {
  clearText();
  write(headings, which);
  headingEnd = stripLength;
  writeCharacter(SPACE);
  valueStart = stripLength;
}

function hasTwoLines(): bool {
  return frameHeight >= (2 * GLYPH_ROWS + 3) * textScale();
}

function fits(columns: i32): bool {
  return (columns - 1) * textScale() <= frameWidth;
}

/** Where the strip's column `from` is drawn, for a line that opens at `opening`. */
function lineLeft(from: i32, to: i32, opening: i32, beat: i32): i32 {
  const scale = textScale();
  const columns = to - from;
  if (fits(columns)) return (frameWidth - (columns - 1) * scale) >> 1;
  const moved = max(0, (beat % (columns + LOOP_GAP + REST_BEATS)) - REST_BEATS);
  return -((opening - from + moved) % (columns + LOOP_GAP)) * scale;
}

function drawLine(from: i32, to: i32, opening: i32, y: i32, beat: i32, headingInk: i32): void {
  const scale = textScale();
  const split = max(from, min(valueStart, to));
  let x = lineLeft(from, to, opening, beat);
  do {
    drawText(from, split, x, y, scale, headingInk);
    drawText(split, to, x + (split - from) * scale, y, scale, TEXT_INK);
    x += (to - from + LOOP_GAP) * scale;
  } while (x < frameWidth && !fits(to - from));
}

/** `age` is in milliseconds. With `valueFirst`, a single line opens at the value. */
export function drawBanner(age: i32, headingInk: i32, valueFirst: bool): void {
  const scale = textScale();
  const beat = beatAt(age);
  if (hasPixels()) {
    startPage();
    addLines(0, headingEnd, headingInk, largeZoom);
    addLines(valueStart, stripLength, TEXT_INK, largeZoom);
    centreLines();
    return;
  }
  const hasValue = stripLength > valueStart;
  clearFrame();
  if (hasValue && hasTwoLines()) {
    const y = (frameHeight - (2 * GLYPH_ROWS + 3) * scale) >> 1;
    drawLine(0, headingEnd, 0, y, beat, headingInk);
    drawLine(valueStart, stripLength, valueStart, y + (GLYPH_ROWS + 1) * scale, beat, headingInk);
  } else {
    const y = (frameHeight - (GLYPH_ROWS + 1) * scale) >> 1;
    drawLine(
      0,
      hasValue ? stripLength : headingEnd,
      valueFirst ? valueStart : 0,
      y,
      beat,
      headingInk,
    );
  }
}

/** How long it takes to read the banner once. */
export function bannerMs(): i32 {
  const columns = hasTwoLines() ? max(headingEnd, stripLength - valueStart) : stripLength;
  return max(1500, (columns + REST_BEATS) * SCROLL_MS);
}

/** Shows along the bottom row which of `count` choices is the current one. */
export function drawGauge(index: i32, count: i32, ink: i32): void {
  const scale = textScale();
  const from = (index * frameWidth) / count;
  const to = ((index + 1) * frameWidth) / count;
  fillBox(from, frameHeight - scale, max(1, to - from), scale, ink);
}
