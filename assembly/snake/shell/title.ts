import { Ink, Mode, Pilot, Stage } from '../abi';
import { drawBanner, SCROLL_MS, startBanner } from '../../console/banner';
import { fillBox, frameHeight, frameWidth, hasLeds } from '../../console/frame';
import { usePalette } from '../display/palette';
import { textScale } from '../../console/text';
import { chooseFromSettings } from './choice';
import { writeModeName } from './menu';
import { setPilot } from './pilot';
import { setStage, stageAge } from './stage';

const CRAWLER_LENGTH = 4;

export function showTitle(): void {
  setStage(Stage.Title);
  setPilot(Pilot.Player);
  usePalette(Mode.Classic);
  if (!hasLeds()) return;
  chooseFromSettings();
  startBanner('SNAKE', 0);
  writeModeName();
}

/** A small snake crawls along the bottom row, after a food. */
export function drawTitle(): void {
  const scale = textScale();
  const columns = frameWidth / scale;
  const y = frameHeight - scale;
  const headX = (stageAge() / (2 * SCROLL_MS)) % (columns + CRAWLER_LENGTH);
  drawBanner(stageAge(), Ink.Body, false);
  if (headX < columns - 2) fillBox((columns - 2) * scale, y, scale, scale, Ink.Food);
  fillBox((headX - CRAWLER_LENGTH + 1) * scale, y, CRAWLER_LENGTH * scale, scale, Ink.Body);
  fillBox(headX * scale, y, scale, scale, Ink.Head);
}
