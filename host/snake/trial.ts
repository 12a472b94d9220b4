// Meets on the desktop what would otherwise first go wrong on a handheld.
import { Button, Surface } from '../../assembly/console/abi.js';
import type { Game } from '../console/game.js';
import { Machine } from '../console/machine.js';
import { completeSetup } from './choices.js';
import { Core } from './core.js';
import { snakeOf } from './description.js';

const FRAMES = 40;
const FRAME_MS = 50;
const SCREEN = { width: 16, height: 16, surface: Surface.Colour };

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
