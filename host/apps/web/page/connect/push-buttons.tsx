// One click from a game or a level to a handheld. Nothing is ever sent without that click.
import type { JSX } from 'preact';
import type { Game } from '../../../../console/game.js';
import { nameOf } from '../../../../hardware/link/library.js';
import { deliveryOfGame, deliveryOfLevel } from '../../../../snake/deliveries.js';
import type { Level } from '../../../../snake/levels/level.js';
import { useJob } from './job.js';

export function PushGame({
  game,
  id = 'push',
  label = 'Push to handheld',
}: {
  game?: Game;
  id?: string;
  label?: string;
}): JSX.Element {
  const { start, outcome } = useJob(`${id}-outcome`, game);
  return (
    <>
      <button
        id={id}
        disabled={!game}
        onClick={() => start(() => deliveryOfGame(game!.bytes, nameOf(game!)))}
      >
        {label}
      </button>
      {outcome}
    </>
  );
}

export function PushLevel({ level, snake }: { level?: Level; snake: Game }): JSX.Element {
  const { start, outcome } = useJob('push-outcome', level?.rows.join());
  return (
    <>
      <button
        id="push"
        disabled={!level}
        onClick={() => start(() => deliveryOfLevel(level!, snake))}
      >
        Push to handheld
      </button>
      {outcome}
    </>
  );
}
