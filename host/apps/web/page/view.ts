import type { Button } from '../../../../assembly/console/abi.js';

/** Something that has the stage, and with it the player's input. */
export interface View {
  enter(): void;
  leave(): void;
  /** What a key, a swipe or a gamepad's button stands for here. `Button.None` ignores it. */
  translate(button: Button): Button;
  /** A release is `Button.None`. `held` is the mask of the buttons that are down. */
  press(button: Button, held: number): void;
}
