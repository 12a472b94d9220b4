import { Pilot } from '../abi/game';

export let pilot: Pilot = Pilot.Player;

export function setPilot(next: Pilot): void {
  pilot = next;
}
