// Draws a recording as a GIF of bounded size.
import { Report } from '../../../assembly/snake/abi.js';
import type { Game } from '../../console/game.js';
import type { Screen, Size } from '../../console/picture.js';
import { Core } from '../../snake/core.js';
import { Playback } from '../../snake/recordings/playback.js';
import type { Recording } from '../../snake/recordings/recording.js';
import { withBorder } from '../../snake/setup.js';
import { drawBoard } from './board-look.js';
import { GifWriter } from './encoder.js';
import { drawGlass } from './glass-look.js';
import { drawLeds } from './led-look.js';
import { Scene } from './scene.js';

const GIF_LIMITS = { frames: 1500, bytes: 8_000_000 };
const ROOM: Size = { width: 800, height: 600 };
const LED_ROOM: Size = { width: 768, height: 448 };
const SMALLEST_CELL = 6;
const LARGEST_CELL = 36;
const OPENING_MS = 600;
const ENDING_MS = 2500;

export interface GifOptions {
  /** A handheld's display, in place of the whole board. */
  screen?: Screen;
  limits?: typeof GIF_LIMITS;
}

export interface Gif {
  bytes: Uint8Array;
  /** Steps from one frame to the next. */
  stride: number;
}

function cellFor({ width, height }: Size, room: Size, smallest = SMALLEST_CELL): number {
  const fitting = Math.floor(Math.min(room.width / width, room.height / height));
  return Math.max(smallest, Math.min(LARGEST_CELL, fitting));
}

export function drawGif(
  module: Game,
  recording: Recording,
  { screen, limits = GIF_LIMITS }: GifOptions = {},
): Gif {
  const core = new Core(module, screen);
  const playback = new Playback(module, recording, core);
  const { width, height } = core.summary();
  const pixels = screen?.pixels;
  const grid = pixels ?? screen ?? { width, height };
  const cell = pixels ? cellFor(grid, ROOM, 1) : cellFor(grid, screen ? LED_ROOM : ROOM);
  const lengthOfScore = (): number => String(core.report()[Report.Score]).length;
  let scoreLength = lengthOfScore();
  while (!playback.isOver) {
    playback.advance();
    scoreLength = Math.max(scoreLength, lengthOfScore());
  }
  const length = playback.position;
  if (!screen) core.resize(withBorder(grid));

  /** Gives up at the limit, where the playback then stands. */
  const attempt = (stride: number): Uint8Array | undefined => {
    const scene = new Scene(grid, cell, pixels ? 0 : scoreLength);
    const writer = new GifWriter(scene.raster);
    for (let frame = 0; writer.length <= limits.bytes || stride >= length; frame++) {
      playback.seek(frame * stride);
      const { isOver, delayMs } = playback;
      if (pixels) drawGlass(scene, core.picture(), screen.surface, pixels);
      else if (screen) drawLeds(scene, core, screen.surface, frame % 2 === 1 && !isOver);
      else drawBoard(scene, core);
      if (!pixels) scene.drawScore(core.summary().score);
      writer.addFrame(isOver ? ENDING_MS : Math.max(delayMs, frame ? 0 : OPENING_MS));
      if (isOver) return writer.finish();
    }
    return undefined;
  };

  for (let stride = Math.max(1, Math.ceil(length / (limits.frames - 1))); ;) {
    const bytes = attempt(stride);
    if (bytes) return { bytes, stride };
    // Frames grow with the snake, so the rest would cost more than its share.
    stride = Math.min(length, Math.ceil(stride * 1.5 * (length / (playback.position || 1)) ** 1.5));
  }
}
