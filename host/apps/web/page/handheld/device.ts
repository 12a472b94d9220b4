// The handheld's body: its shape, its LEDs and its buttons.
import type { Button } from '../../../../../assembly/console/abi.js';
import { asTurn, hasTurnButtons } from '../../../../hardware/boards/console.js';
import type { Hardware } from '../../mirror-messages.js';
import { element, setText } from '../dom.js';
import { layOutButtons } from '../input/buttons.js';
import type { Presses, View } from '../input/presses.js';
import { paintLeds } from './leds.js';

/** What is inside the device: a game in this page, or a real handheld at the end of a cable. */
export type Engine = Pick<View, 'press' | 'leave'>;

export class Device {
  private turns?: boolean;

  constructor(private readonly presses: Presses) {}

  show(hardware: Hardware, rgb: ArrayLike<number>): void {
    const { name, width, height, buttons } = hardware;
    const turns = hasTurnButtons(buttons);
    if (turns !== this.turns) {
      layOutButtons(element('device-buttons'), turns ? 'corners' : 'pad', this.presses);
    }
    this.turns = turns;
    element('device').dataset.shape = turns ? 'pack' : width >= 2 * height ? 'wide' : 'tall';
    setText('device-name', name);
    paintLeds(element('leds'), hardware, rgb);
  }

  translate(button: Button): Button {
    return this.turns ? asTurn(button) : button;
  }
}
