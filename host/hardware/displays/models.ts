// The list of the emulator's models, one for each chip. It is apart so that only the emulator loads them.
import { type DisplayModel, powerOnNoise } from '../emulator/parts/display.js';
import type { Display } from './chips.js';
import { Ht16k33Matrix } from './ht16k33/model.js';
import { ScrollPack } from './is31fl3731/model.js';
import { Max7219Chain } from './max7219/model.js';
import { Sh1106Oled } from './sh1106/model.js';
import { Sk6812Panel } from './sk6812/model.js';
import { Ssd1306Oled } from './ssd1306/model.js';
import { St7735 } from './st7735/model.js';
import { St7789 } from './st7789/model.js';
import { Ws2812Panel } from './ws2812/model.js';

type Model<Shown> = new (display: Shown, noise: () => number) => DisplayModel;

const MODELS: { [Shown in Display as Shown['driver']]: Model<Shown> } = {
  max7219: Max7219Chain,
  ws2812: Ws2812Panel,
  sk6812: Sk6812Panel,
  is31fl3731: ScrollPack,
  ht16k33: Ht16k33Matrix,
  ssd1306: Ssd1306Oled,
  sh1106: Sh1106Oled,
  st7789: St7789,
  st7735: St7735,
};

/** `seed` chooses what the display's memory holds at power-on. */
export function modelOf(display: Display, seed?: number): DisplayModel {
  return new (MODELS[display.driver] as Model<Display>)(display, powerOnNoise(seed));
}
