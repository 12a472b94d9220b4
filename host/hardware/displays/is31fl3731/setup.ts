import { confirmMatrix, locate } from '../../setup/matrix.js';
import { type Part, variantsOf } from '../../setup/part.js';
import type { Display } from './chip.js';

const ADDRESSES = [0x74, 0x75, 0x76, 0x77];
const CORNER_LED = 134;

const scrollPack: Part<Display> = {
  title: 'Pimoroni Pico Scroll Pack',
  hint: '17x7 white LEDs and four buttons',
  comesAs: 'pico-scroll',
  async identify(likeliest, eyes) {
    const found = await eyes.findAddress(likeliest, ADDRESSES);
    const [display] = await locate(eyes, variantsOf(found, { rotate: [0, 180] }), [CORNER_LED]);
    await confirmMatrix(eyes, display, display);
    return display;
  },
};

export const IS31FL3731_PARTS = [scrollPack];
