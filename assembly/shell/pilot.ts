/** Who steers. Only a player's games make records or are saved. */
export enum Pilot {
  Player,
  /** The host asked for it. */
  Autopilot,
  /** The attract mode: silent, and ended by any button. */
  Demo,
}

export let pilot: Pilot = Pilot.Player;

export function setPilot(next: Pilot): void {
  pilot = next;
}
