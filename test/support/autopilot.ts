import { Move, Report, Status } from '../../assembly/snake/abi.js';
import { completeSetup, type GameChoices } from '../../host/snake/choices.js';
import type { Core } from '../../host/snake/core.js';

/** Plays to the end. Throws if that takes longer than the autopilot's own guarantee. */
export function fly(core: Core, choices: GameChoices) {
  const setup = completeSetup(core, { ...choices, autopilot: true });
  const cells = setup.width * setup.height;
  core.newGame(setup);
  for (let steps = 0; core.report()[Report.Status] === Status.Playing; steps += 16) {
    if (steps > 14 * cells * cells) throw new Error(`It hangs in ${JSON.stringify(choices)}.`);
    for (let step = 0; step < 16; step++) core.move(Move.Step);
  }
  return core.summary();
}

/** An empty level, so that the snake starts one cell long. */
export function emptyLevel(width: number, height: number, start: number) {
  const places = '@'.padStart((start % (width * height)) + 1, '.').padEnd(width * height, '.');
  return {
    name: 'empty',
    rows: Array.from({ length: height }, (_, y) => places.slice(y * width, (y + 1) * width)),
  };
}

/** From the centre where the mode allows that size, and from every cell of an empty level. */
export function lostGames(player: Core, firstSeed: number, lastSeed: number) {
  const lost: string[] = [];
  let games = 0;
  for (let width = 2; width <= 9; width++) {
    for (let height = 2; height <= 9; height++) {
      for (let seed = firstSeed; seed <= lastSeed; seed++) {
        const centred = Math.min(width, height) >= 4 ? [{ size: { width, height } }] : [];
        for (const board of [...centred, { level: emptyLevel(width, height, seed) }]) {
          games++;
          if (fly(player, { seed, ...board }).status !== 'won')
            lost.push(`${width}x${height}, seed ${seed}`);
        }
      }
    }
  }
  return { games, lost };
}

export function stepsToWin(core: Core, side: number, games: number) {
  return Array.from({ length: games }, (_, seed) => {
    const { status, steps } = fly(core, { seed, level: emptyLevel(side, side, seed * 101) });
    if (status !== 'won') throw new Error(`It lost game ${seed} on ${side}x${side}.`);
    return steps;
  });
}

/** All of the level's floor must be in reach. */
export function percentFilled(core: Core, level: { name: string; rows: string[] }, seed: number) {
  const floor = level.rows.join('').replaceAll('#', '').length;
  return (100 * fly(core, { level, seed }).length) / floor;
}
