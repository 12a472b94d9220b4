// Entering three initials, one letter at a time.
import { Button } from '../../console/abi';
import { beatAt, drawGauge } from '../../console/banner';
import { GLYPH_ROWS, LETTER_A } from '../../console/font';
import { clearFrame, frameHeight, frameWidth } from '../../console/frame';
import { addText, centreLines, startPage } from '../../console/page';
import { hasPixels, largeZoom, textZoom } from '../../console/scene';
import {
  clearText,
  drawText,
  SPACE,
  stripLength,
  textScale,
  write,
  writeCharacter,
} from '../../console/text';
import { INITIAL_BITS, Ink } from '../abi';
import { changeSetting, INITIALS, Setting, setting } from '../storage/settings';
import { sideways, stageAge } from './stage';

const CARET = 0x5e;

export let position: i32 = 0;

export function resetInitials(): void {
  position = 0;
}

/** The last initials entered, as a score keeps them. */
export function packedInitials(): i32 {
  let packed = 0;
  for (let index = 0; index < INITIALS; index++) {
    packed |= setting(Setting.FirstInitial + index) << (index * INITIAL_BITS);
  }
  return packed;
}

export function writeInitial(packed: i32, index: i32): void {
  writeCharacter(LETTER_A + ((packed >> (index * INITIAL_BITS)) & ((1 << INITIAL_BITS) - 1)));
}

export function writeInitials(): void {
  for (let index = 0; index < INITIALS; index++) writeInitial(packedInitials(), index);
}

/** Says whether the last letter has been confirmed. */
export function editInitials(button: Button): bool {
  if (button == Button.A) return ++position == INITIALS;
  if (button == Button.B) position = max(0, position - 1);
  const by = sideways(button) + i32(button == Button.Down) - i32(button == Button.Up);
  changeSetting(Setting.FirstInitial + position, by);
  return false;
}

function drawInitialsPage(): void {
  startPage();
  clearText();
  write('YOUR NAME');
  addText(Ink.Text, textZoom);
  writeInitials();
  addText(Ink.Accent, largeZoom);
  for (let index = 0; index < INITIALS; index++) writeCharacter(index == position ? CARET : SPACE);
  addText(Ink.Green, largeZoom);
  centreLines();
}

export function drawInitials(): void {
  if (hasPixels()) return drawInitialsPage();
  const beat = beatAt(stageAge());
  let from = 0;
  let to = 0;
  clearText();
  for (let index = 0; index < INITIALS; index++) {
    if (index == position) from = stripLength;
    writeInitial(packedInitials(), index);
    if (index == position) to = stripLength;
  }

  const scale = textScale();
  const y = (frameHeight - (GLYPH_ROWS + 1) * scale) >> 1;
  const allFit = (stripLength - 1) * scale <= frameWidth;
  const x = (frameWidth - (allFit ? stripLength - 1 : from + to - 1) * scale) >> 1;
  clearFrame();
  if (allFit) drawText(0, stripLength, x, y, scale, Ink.Text);
  drawText(from, to, x + from * scale, y, scale, beat % 8 < 6 ? Ink.Accent : Ink.Floor);
  drawGauge(position, INITIALS, Ink.Green);
}
