// The picture that the console shows: a palette of colours, and an index into it for each pixel.
// Such an index is called an ink. Ink 0 is the background.
import { Change, MAX_PIXELS, MAX_SIDE, PALETTE_SIZE, Port, Surface } from './abi';
import { Fixed } from './arrays';
import { announce, exchange, port } from './port';
import { reportWords } from './words';

/** Any display, with a border round it. The longest, thinnest one has the most border. */
export const FRAME_PIXELS = (MAX_SIDE + 2) * (MAX_PIXELS / MAX_SIDE + 2);

export const frame = changetype<Fixed<u8>>(memory.data(FRAME_PIXELS, 4));
/** Red is in each entry's lowest byte. */
export const palette = changetype<Fixed<u32>>(memory.data(PALETTE_SIZE * 4, 4));
export let frameWidth: i32 = 0;
export let frameHeight: i32 = 0;
/** Not `Surface.Screen`, which would be assigned with the top-level statements: the kit runs those after `boot`. */
export let surface: Surface = 0;

export function frameFits(columns: i32, rows: i32): bool {
  return min(columns, rows) >= 1 && rows <= FRAME_PIXELS / columns;
}

export function resizeFrame(columns: i32, rows: i32): void {
  frameWidth = columns;
  frameHeight = rows;
}

/** Tells the console where everything lies. Returns what `boot` must. */
export function openPort(columns: i32, rows: i32, shownOn: Surface): usize {
  if (!frameFits(columns, rows)) unreachable();
  resizeFrame(columns, rows);
  surface = shownOn;
  port[Port.Frame] = changetype<i32>(frame);
  port[Port.Palette] = changetype<i32>(palette);
  port[Port.Exchange] = i32(exchange);
  port[Port.Brightness] = 255;
  port[Port.Report] = changetype<i32>(reportWords);
  return changetype<usize>(port);
}

export function hasLeds(): bool {
  return surface != Surface.Screen;
}

/** A palette's entry for `0xRRGGBB`, or for `grey` where the LEDs have one colour. */
export function entryFor(colour: u32, grey: u32): u32 {
  if (surface == Surface.Grey) return grey * 0x010101;
  if (surface == Surface.OnOff) return grey ? 0xffffff : 0;
  return bswap<u32>(colour) >>> 8;
}

export function clearFrame(): void {
  memory.fill(changetype<usize>(frame), 0, frameWidth * frameHeight);
  announce(Change.Picture);
}

/** Clipped to the frame. */
export function fillBox(x: i32, y: i32, columns: i32, rows: i32, ink: i32): void {
  const left = max(x, 0);
  const span = min(x + columns, frameWidth) - left;
  if (span <= 0) return;
  const bottom = min(y + rows, frameHeight);
  for (let row = max(y, 0); row < bottom; row++) {
    memory.fill(changetype<usize>(frame) + row * frameWidth + left, u8(ink), span);
  }
}
