// A handheld of this page's own, with the game running in it.
import { Button } from '../../../../../assembly/console/abi.js';
import { Pilot, Stage } from '../../../../../assembly/snake/abi.js';
import { systemClock } from '../../../../common/clock.js';
import type { Game } from '../../../../console/game.js';
import { GameLoop } from '../../../../console/loop.js';
import { Machine } from '../../../../console/machine.js';
import { randomSeed } from '../../../../snake/choices.js';
import { Core } from '../../../../snake/core.js';
import { snakeOf } from '../../../../snake/description.js';
import type { Hardware } from '../../mirror-messages.js';
import { log } from '../log.js';
import { BoardSave } from '../storage/board-save.js';
import type { Engine, Sight } from './engine.js';

/** Switching it off and on would cost the player nothing. */
function isAtRest(core: Core): boolean {
  const { stage, pilot, status } = core.summary();
  return (
    stage === Stage.Title || pilot === Pilot.Demo || (stage === Stage.Game && status === 'paused')
  );
}

/** It never throws: a game that goes wrong, even as it starts, is given to `onFault`. */
export function simulate(
  game: Game,
  hardware: Hardware,
  show: (sight: Sight) => void,
  onFault: (error: unknown) => void,
  { seed }: { seed?: number } = {},
): Engine {
  const { name, width, height, surface, pixels } = hardware;
  let running: { machine: Machine; loop: GameLoop } | undefined;
  let isPlayed = false;
  const save = new BoardSave(game, name, catchUp);

  function switchOff(): void {
    running?.loop.stop();
    running = undefined;
    save.close();
  }

  function fail(error: unknown): void {
    switchOff();
    onFault(error);
  }

  function switchOn(): void {
    const isAgain = !!running;
    running?.loop.stop();
    isPlayed = false;
    const boot = { width, height, surface, pixels, log, now: systemClock.now() };
    const options = { ...boot, seed: seed ?? randomSeed() };
    const machine = snakeOf(game) ? new Core(game, options) : new Machine(game, options);
    save.restoreInto(machine);
    let tone = 0;
    let unkept: Uint8Array | undefined;
    const loop = new GameLoop(machine, systemClock, {
      afterTick(changes) {
        // A Snake whose report makes no sense is stopped here, before its save is kept.
        if (machine instanceof Core) machine.report();
        tone = changes.tone ?? tone;
        unkept = changes.save ?? unkept;
        // Or two tabs of a game that saves as it starts would restart each other for ever.
        if (unkept && (isPlayed || !isAgain)) {
          save.keep(unkept);
          unkept = undefined;
        }
        show({ hardware, report: machine.reportBytes(), picture: machine.picture(), tone });
        if (save.isMerged) catchUp();
      },
      onFailure: fail,
    });
    running = { machine, loop };
    loop.tick();
  }

  /** Takes up what another tab has saved, unless that would interrupt the player. */
  function catchUp(): void {
    if (!running || !save.isBehind) return;
    const { machine } = running;
    try {
      if (save.isMerged && machine instanceof Core ? isAtRest(machine) : !isPlayed) switchOn();
    } catch (error) {
      fail(error);
    }
  }

  try {
    switchOn();
  } catch (error) {
    fail(error);
  }
  return {
    press(button, held) {
      isPlayed ||= button !== Button.None && button !== Button.Suspend;
      running?.loop.tick(button, held);
    },
    leave() {
      const loop = running?.loop;
      running = undefined;
      loop?.suspend();
      switchOff();
    },
  };
}
