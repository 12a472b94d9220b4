// A board as the game sees it.
import { Button, Surface } from '../../assembly/abi/console.js';
import type { Board, ButtonName } from './schema.js';

export const BUTTONS_BY_NAME: Readonly<Record<ButtonName, Button>> = {
  up: Button.Up,
  down: Button.Down,
  left: Button.Left,
  right: Button.Right,
  turnLeft: Button.TurnLeft,
  turnRight: Button.TurnRight,
  a: Button.A,
  b: Button.B,
};

const SURFACES = { max7219: Surface.OnOff, ws2812: Surface.Colour, is31fl3731: Surface.Grey };

export function screenOf({ display }: Board): { width: number; height: number; surface: Surface } {
  return { width: display.width, height: display.height, surface: SURFACES[display.driver] };
}

/** The buttons that the board has, with their pins. */
export function buttonPins(board: Board): [ButtonName, number][] {
  return (Object.entries(board.buttons) as [ButtonName, number | undefined][]).filter(
    (entry): entry is [ButtonName, number] => entry[1] !== undefined,
  );
}
