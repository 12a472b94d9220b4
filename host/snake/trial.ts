// Meets on the desktop what would otherwise first go wrong on a handheld.
import { Button, Surface } from '../../assembly/console/abi.js';
import { objectionTo, UsageError } from '../common/errors.js';
import { quotePath } from '../common/visible.js';
import { checkGame } from '../console/check.js';
import type { Game } from '../console/game.js';
import { Machine } from '../console/machine.js';
import { roomLeft } from '../console/room.js';
import { completeSetup } from './choices.js';
import { Core } from './core.js';
import { snakeOf } from './description.js';

const FRAMES = 40;
const FRAME_MS = 50;
const SCREEN = { width: 16, height: 16, surface: Surface.Colour };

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

/** Plays its first two seconds, in no time. A failure throws a `GameFault`. */
export function playBriefly(game: Game, log?: (line: string) => void): void {
  const options = { ...SCREEN, log };
  const machine = snakeOf(game) ? new Core(game, options) : new Machine(game, options);
  if (machine instanceof Core) machine.newGame(completeSetup(machine, { seed: 1 }));
  const firstPress = machine instanceof Core ? Button.Up : Button.A;
  for (let frame = 0; frame < FRAMES; frame++) {
    machine.tick(frame * FRAME_MS, frame === 1 ? firstPress : Button.None);
    machine.picture();
    machine.reportBytes();
  }
}
