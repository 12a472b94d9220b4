// Tells a game's maker whether a handheld can run it, and how much room is left.
import { objectionTo, UsageError } from '../common/errors.js';
import { quotePath } from '../common/visible.js';
import { checkGame } from './check.js';
import type { Game } from './game.js';
import { roomLeft } from './room.js';

export function checkForHandheld({ bytes, source }: Game, ram?: number): void {
  const objection = objectionTo(() => checkGame(bytes, ram));
  if (objection) throw new UsageError(`A handheld cannot run ${quotePath(source)}. ${objection}`);
}

function describeRoomWithPixels(code: number): string {
  return code < 0
    ? `A Pico with an OLED or an LCD has less RAM: for that, take out about ${-code} bytes of code.`
    : `A Pico with an OLED or an LCD has less RAM, and room for about ${code} bytes of code.`;
}

/** In sentences. It throws if no handheld can run the game. */
export function describeRoom(game: Game): string[] {
  checkForHandheld(game);
  const { data, code, codeWithPixels } = roomLeft(game);
  const handheld = codeWithPixels < 0 ? 'a handheld with LEDs' : 'a handheld';
  // A module that collects no garbage cannot tell how much of its memory is free.
  const forData = data ? `${data} bytes for data, and ` : '';
  return [
    `${quotePath(game.source)} is ${game.bytes.length} bytes, and ${handheld} can run it.`,
    `Room left: ${forData}about ${code} bytes for code.`,
    ...(codeWithPixels < code ? [describeRoomWithPixels(codeWithPixels)] : []),
  ];
}
