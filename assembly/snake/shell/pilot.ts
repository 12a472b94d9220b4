import { Pilot } from '../abi';

export let pilot: Pilot = Pilot.Player;

export function setPilot(next: Pilot): void {
  pilot = next;
}
