// What a handheld is doing, and what its buttons do there, from its report and its picture alone.
import { Offer, Pilot, SCORES_ITEM, Stage } from '../../assembly/snake/abi.js';
import { type KeyNames, splitReport, withKeys } from '../console/description.js';
import type { Picture, Screen } from '../console/picture.js';
import { hasTurnButtons } from '../hardware/boards/console.js';
import { type Glimpse, glimpseIn } from './glimpse.js';
import { describeGlimpse, UNKNOWN_GAME } from './status.js';

export interface Sight {
  /** Without it, there are taken to be four directions. */
  hardware?: Screen & { buttons: number };
  picture?: Picture;
  report: Uint8Array;
}

export interface Situation {
  status: string;
  /** The player's own game is running. */
  isPlaying: boolean;
  /** B or Quit would end the player's game. */
  isPaused: boolean;
  isAsleep: boolean;
  /** `Faster` and `Slower` do something. */
  changesSpeed: boolean;
  /** A few words each, or none where the button does nothing. */
  useOfA: string;
  useOfB: string;
  useOfSteering: string;
}

type Uses = [a: string, b: string, steering: string];

/** What the kit says for a game that waits for any button, asleep or not. */
const PAUSED_STATUS = 'Paused · {A} resumes';
const MODES_OWN = "the mode's own action";
const LADDER = 'tap: faster · hold: slower';

function allFor(use: string): Uses {
  return [use, use, use];
}

function usesOnBoard(game: Glimpse, turns: boolean): Uses {
  const steer = game.pilot === Pilot.Player ? (turns ? 'turn' : 'steer') : '';
  const action = game.offers & Offer.Action ? MODES_OWN : '';
  if (game.offers & Offer.Skip) return allFor('show the board');
  if (game.stage === Stage.Ready)
    return ['', game.isBetweenRounds ? action : 'back to the title', steer && `${steer} to start`];
  if (game.status === 'paused') return ['resume', 'end the game', ''];
  return ['pause', action || (game.offers & Offer.Ladder ? LADDER : ''), steer];
}

function usesInMenu({ cursor }: Glimpse, turns: boolean): Uses {
  if (cursor !== undefined && cursor >= SCORES_ITEM)
    return ['play', 'back to the title', turns ? 'show other scores' : 'other scores and items'];
  return ['play', 'next item', turns ? 'change the value' : 'choose and change'];
}

function usesInSnake(game: Glimpse, turns: boolean): Uses {
  if (game.pilot === Pilot.Demo) return ['play', 'end the demo', 'end the demo'];
  switch (game.stage) {
    case Stage.Title:
      return ['play', 'open the menu', turns ? 'change the mode' : 'menu, or change mode'];
    case Stage.Menu:
      return usesInMenu(game, turns);
    case Stage.Ready:
    case Stage.Game:
      return usesOnBoard(game, turns);
    case Stage.Initials:
      return ['accept the letter', game.cursor === 0 ? '' : 'back a letter', 'change the letter'];
    case Stage.SelfTest:
      return ['tap: test · hold: leave', 'test it', 'test them'];
    default:
      return game.stage === Stage.Result && game.cursor === 0
        ? ['play again', 'back to the title', '']
        : ['go on', 'go on', ''];
  }
}

function canChangeSpeed({ stage, status, pilot, offers }: Glimpse): boolean {
  const isOnBoard = (stage === Stage.Ready || stage === Stage.Game) && !(offers & Offer.Skip);
  return isOnBoard && status === 'playing' && pilot !== Pilot.Demo && !!(offers & Offer.Ladder);
}

/** `keys` name what the player presses. */
export function situationOf({ hardware, picture, report }: Sight, keys: KeyNames): Situation {
  const game = glimpseIn(report);
  const turns = !!hardware && hasTurnButtons(hardware.buttons);
  const line = game ? describeGlimpse(game) : (splitReport(report).line ?? UNKNOWN_GAME);
  // A game that is made with neither Snake nor the kit may be dark for reasons of its own.
  const isAsleep = picture?.brightness === 0 && (!!game || line === PAUSED_STATUS);
  const own = game?.stage === Stage.Game && game.pilot === Pilot.Player ? game.status : undefined;

  let uses: Uses = ['button A', 'button B', turns ? 'left and right' : 'the four directions'];
  if (isAsleep) uses = allFor('wake it');
  else if (game) uses = usesInSnake(game, turns);
  else if (line === PAUSED_STATUS) uses = allFor('resume');
  const [useOfA, useOfB, useOfSteering] = uses;

  const asleep = `Asleep${own ? `, with a game paused at ${game?.score}` : ''} · {A} wakes it`;
  return {
    status: withKeys(isAsleep ? asleep : line, keys),
    isPlaying: own === 'playing',
    isPaused: own === 'paused' && !isAsleep,
    isAsleep,
    changesSpeed: !!game && !isAsleep && canChangeSpeed(game),
    useOfA,
    useOfB,
    useOfSteering,
  };
}
