// The test pattern and the button test. docs/building.md says how to read them.
import { Button, Surface } from '../../console/abi';
import { beatAt } from '../../console/banner';
import { ARROW_UP, LETTER_A } from '../../console/font';
import { clearFrame, fillBox, frameHeight, frameWidth, surface } from '../../console/frame';
import { Gesture, watch } from '../../console/hold';
import { playTune } from '../../console/sound';
import { clearText, drawSign, drawText, stripLength, writeNumber } from '../../console/text';
import { Ink, Stage } from '../abi';
import { usePalette } from '../display/palette';
import { CLICK, setStage, stageAge } from './stage';
import { showOpening } from './title';

/** Left and right, and from the R on, the colours. */
const LETTERS = 'LRGB';
const MODULE_SIDE = 8;
const SIGN_MS = 600;
const PAGE_MS = 1200;
/** The pattern stays for as long as the three colour pages together. */
const COLOUR_PAGES = 3;

/** The glyph of the button that was pressed last, or 0. */
let sign: i32 = 0;

export function startSelfTest(): void {
  sign = 0;
  usePalette();
  setStage(Stage.SelfTest);
}

export function pressInSelfTest(button: Button): void {
  if (button <= Button.Left) sign = ARROW_UP + button - Button.Up;
  else if (button <= Button.B) sign = LETTER_A + button - Button.A;
  else sign = LETTERS.charCodeAt(i32(button != Button.TurnLeft));
  playTune(CLICK);
  setStage(Stage.SelfTest);
  if (button == Button.A) watch(button, PAGE_MS);
}

export function holdInSelfTest(gesture: Gesture): void {
  if (gesture == Gesture.Repeat) showOpening();
}

/** Each 8x8 block has its number, in reading order, under a bracket with a long top arm. */
function drawPattern(): void {
  let block = 0;
  for (let y = 0; y < frameHeight; y += MODULE_SIDE) {
    for (let x = 0; x < frameWidth; x += MODULE_SIDE) {
      fillBox(x, y, 6, 1, Ink.Accent);
      fillBox(x, y, 1, 3, Ink.Accent);
      clearText();
      writeNumber(++block % 10);
      drawText(0, stripLength, x + 3, y + 2, 1, Ink.Text);
    }
  }
}

export function drawSelfTest(): void {
  const colour = ((stageAge() / PAGE_MS) % (2 * COLOUR_PAGES)) - COLOUR_PAGES;
  beatAt(stageAge());
  clearFrame();
  if (sign && stageAge() < SIGN_MS) drawSign(sign, Ink.Text);
  else if (surface == Surface.Colour && colour >= 0)
    drawSign(LETTERS.charCodeAt(1 + colour), Ink.Red + colour);
  else drawPattern();
}
