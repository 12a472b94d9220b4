// A line of words for what a Snake's display is showing. {A} and {B} in it stand for keys.
import {
  NO_ROOM,
  Offer,
  Pilot,
  SCORES_ITEM,
  Stage,
  TABLE_PLACES,
} from '../../assembly/snake/abi.js';
import type { Glimpse } from './glimpse.js';
import { describePlace, describeResult } from './wording.js';

export const UNKNOWN_GAME = 'Running a game of your own';

function parted(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}

function describeMenu({ text, cursor = 0 }: Glimpse): string {
  if (cursor < SCORES_ITEM) return parted(text, 'Left and right change it, {B} goes on, {A} plays');
  const place = `place ${cursor - SCORES_ITEM + 1} of ${TABLE_PLACES}`;
  return `${text}, ${place} · Left and right show more, {B} leaves, {A} plays`;
}

function describeReady({ mode, words, isBetweenRounds, offers }: Glimpse): string {
  const next = offers & Offer.Skip ? '{A} shows the board' : 'Steer to start';
  return parted((isBetweenRounds && words) || mode, next);
}

function describeGame({ status, pilot, mode, score, words, stepMs, offers }: Glimpse): string {
  if (status === 'paused') return `Paused at ${score} · {A} resumes, {B} ends the game`;
  const showsSpeed = !words || !!(offers & Offer.Ladder);
  const player = pilot === Pilot.Autopilot && 'Autopilot';
  return parted(player, mode, `Score ${score}`, words, showsSpeed && `${stepMs} ms`, '{A} pauses');
}

function describeInitials({ text, cursor = 0 }: Glimpse): string {
  const soFar = text ? `: ${[...text].join(' ')}, letter ${cursor + 1}` : '';
  return `Your initials${soFar} · Steer to change it, {A} accepts it`;
}

function describeEnding(game: Glimpse): string {
  const { stage, status, pilot, score, cursor } = game;
  const ofAutopilot = status === 'won' ? 'The autopilot won' : "The autopilot's game is over";
  const result = describeResult(pilot === Pilot.Player ? game : { words: ofAutopilot, score });
  if (cursor === NO_ROOM) return `${result} The score tables are full. {A} goes on.`;
  if (cursor) return `${result} ${describePlace(cursor)} {A} leads to your initials.`;
  if (stage === Stage.Record) return `${result} {A} leads to your initials.`;
  if (stage === Stage.Finale) return result;
  // The first release does not say whether initials come first.
  return `${result} {A} ${cursor === 0 ? 'plays again' : 'goes on'}.`;
}

export function describeGlimpse(game: Glimpse): string {
  if (game.pilot === Pilot.Demo) return 'Demo · {A} starts your own game, any other button ends it';
  switch (game.stage) {
    case Stage.Title:
      return '{A} plays, {B} opens the menu';
    case Stage.Menu:
      return describeMenu(game);
    case Stage.Ready:
      return describeReady(game);
    case Stage.Game:
      return describeGame(game);
    case Stage.Initials:
      return describeInitials(game);
    case Stage.SelfTest:
      return 'Test pattern · Hold {A} to leave';
    default:
      return describeEnding(game);
  }
}
