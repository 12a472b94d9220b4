// The displays that the page can stand in for.
import type { JSX } from 'preact';
import { Surface } from '../../../../../assembly/console/abi.js';
import { type Game, ownSizeOf, USUAL_SIZE } from '../../../../console/game.js';
import type { Screen } from '../../../../console/picture.js';
import { BUILT_IN_BOARDS, builtInBoard } from '../../../../hardware/boards/built-in.js';
import { buttonMask, screenOf } from '../../../../hardware/boards/console.js';
import type { Board } from '../../../../hardware/boards/schema.js';
import type { Hardware } from '../../mirror-messages.js';

export const FIRST_BOARD = 'ws2812-16x16';
/** A display of the size that a game asks for, with the first board's colours and buttons. */
export const BARE = 'bare';

export function hardwareOf(board: Board): Hardware {
  return { name: board.name, buttons: buttonMask(board), ...screenOf(board) };
}

export function hardwareNamed(name: string, game: Game): Hardware {
  if (name !== BARE) return hardwareOf(builtInBoard(name)!);
  return { ...hardwareNamed(FIRST_BOARD, game), ...(ownSizeOf(game) ?? USUAL_SIZE), name };
}

export function describeDisplay({ name, width, height, surface, pixels }: Hardware): string {
  if (name === BARE) return `${width} by ${height} colour pixels, on no board in particular.`;
  const kind = surface === Surface.Colour ? 'colour' : surface === Surface.Grey ? 'white' : 'red';
  const display = pixels
    ? `${surface === Surface.OnOff ? 'An OLED' : 'A colour LCD'} of ${pixels.width} by ${pixels.height} pixels`
    : `${width} by ${height} ${kind} LEDs`;
  return `${display}, running the very game that a Pico runs.`;
}

function kindOf({ pixels, surface }: Screen): string {
  if (!pixels) return 'LED matrices';
  return surface === Surface.OnOff ? 'OLEDs' : 'Colour LCDs';
}

export function BoardOptions(): JSX.Element {
  const kinds = BUILT_IN_BOARDS.map((board) => kindOf(screenOf(board)));
  return (
    <>
      {[...new Set(kinds)].map((kind) => (
        <optgroup label={kind}>
          {BUILT_IN_BOARDS.map(({ name }, at) => kinds[at] === kind && <option>{name}</option>)}
        </optgroup>
      ))}
    </>
  );
}
