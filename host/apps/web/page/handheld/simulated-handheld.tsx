import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Game } from '../../../../console/game.js';
import type { Hardware } from '../../mirror-messages.js';
import { chosenSeed } from '../address.js';
import { Handheld, type SwitchOn } from './handheld.js';
import { simulate } from './simulated.js';

/** A game that runs in this page, on that display. */
export function Simulated({ game, hardware }: { game: Game; hardware: Hardware }): JSX.Element {
  const switchOn = useMemo(
    (): SwitchOn => (show, onFault) =>
      simulate(game, hardware, show, onFault, { seed: chosenSeed() }),
    [game, JSON.stringify(hardware)],
  );
  return <Handheld switchOn={switchOn} expected={hardware} game={game} />;
}
