// A Pico's image, from the firmware that the site carries.
import { Failure } from '../../../../common/errors.js';
import type { Game } from '../../../../console/game.js';
import type { Microcontroller } from '../../../../hardware/boards/microcontrollers.js';
import type { Board } from '../../../../hardware/boards/schema.js';
import { imageFrom, type Supplies } from '../../../../snake/handheld-image.js';
import { SUPPLIES_FILE, SUPPLIES_VARIABLE, type SuppliesMessage } from '../../supplies-message.js';
import { fromBase64 } from '../base64.js';
import { valueFromScript } from '../load-game.js';

let supplies: Supplies | undefined;
let hasFailed = false;

export async function fetchSupplies(): Promise<Supplies> {
  if (supplies) return supplies;
  // Or a browser would answer with the bad copy that it has kept.
  const file = hasFailed ? `${SUPPLIES_FILE}?${Math.random()}` : SUPPLIES_FILE;
  const fetching = valueFromScript(file, SUPPLIES_VARIABLE).catch(() => undefined);
  const sent = (await fetching) as SuppliesMessage | undefined;
  if (typeof sent !== 'object') {
    hasFailed = true;
    // A script that is cut off would leave this answer standing.
    Reflect.deleteProperty(globalThis, SUPPLIES_VARIABLE);
    throw new Failure(
      sent ??
        `The firmware did not load. Check the connection and that the site has a whole ${SUPPLIES_FILE}, and try again.`,
    );
  }
  return (supplies = {
    firmware: ({ name }) => fromBase64(sent.firmware[name]),
    builtIn: sent.builtIn.map(({ name, wasm }) => ({ name, bytes: fromBase64(wasm) })),
    chooser: fromBase64(sent.chooser),
  });
}

export async function makeImage(
  board: Board,
  game: Game,
  chips?: Microcontroller[],
): Promise<Uint8Array> {
  return imageFrom(await fetchSupplies(), board, game, chips);
}
