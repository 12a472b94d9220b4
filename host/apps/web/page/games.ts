// Which game is played: the site's own, another that comes with Snake, or one that was opened.
import { batch, signal } from '@preact/signals';
import { visible } from '../../../common/visible.js';
import { gameFromBytes } from '../../../console/from-bytes.js';
import type { Game } from '../../../console/game.js';
import { chosen, remember } from './address.js';
import { loadBuiltIn } from './load-game.js';
import { notice, showError } from './notices.js';
import { keepOpenedGame, openedGame } from './storage/opened-game.js';

/** The build fills it in. */
declare const OTHER_GAMES: { name: string; title: string }[];

/** What the address and the list call a game, if it is not one of `OTHER_GAMES`. */
export const HOME = '';
export const OPENED = 'opened';

/** No view is shown before `start` has set both. */
export const home = signal<Game>(undefined!);
export const game = signal<Game>(undefined!);
export const gameName = signal(HOME);

const loaded = new Map<string, Game>();
let latestWish = HOME;

export function titleOf({ description, source }: Game): string {
  return description?.title || visible(source);
}

/** A site that was made for somebody's own game offers no others. */
export function gameList(): { name: string; title: string }[] {
  const opened = loaded.get(OPENED)?.source ?? openedGame()?.name;
  return [
    { name: HOME, title: titleOf(home.value) },
    ...(home.value.isStock ? OTHER_GAMES : []),
    ...(opened === undefined ? [] : [{ name: OPENED, title: visible(opened) }]),
  ];
}

function play(name: string, next: Game): void {
  latestWish = name;
  loaded.set(name, next);
  batch(() => {
    gameName.value = name;
    game.value = next;
  });
}

function choose(name: string, next: Game): void {
  remember('game', name);
  play(name, next);
}

async function load(name: string): Promise<Game> {
  const opened = name === OPENED && openedGame();
  return opened ? gameFromBytes(opened.bytes, opened.name, home.value) : loadBuiltIn(name);
}

/** One that is not the site's own is fetched when it is first chosen. */
export async function chooseGame(name: string): Promise<void> {
  latestWish = name;
  notice.value = '';
  try {
    const next = loaded.get(name) ?? (await load(name));
    // Another may have been chosen while this one came.
    if (latestWish === name) choose(name, next);
  } catch (error) {
    showError(error);
  }
}

/** Throws, and changes nothing, if the bytes are no game. */
export function openGameFile(bytes: Uint8Array, name: string): void {
  const next = gameFromBytes(bytes, name, home.value);
  if (next === home.value) return choose(HOME, next);
  keepOpenedGame({ name, bytes });
  choose(OPENED, next);
}

export function replaceHome(next: Game): void {
  batch(() => play(HOME, (home.value = next)));
}

/** Plays the game that the address names, or else the site's own. */
export async function startGames(own: Game): Promise<void> {
  const wanted = chosen('game');
  replaceHome(own);
  if (wanted && gameList().some(({ name }) => name === wanted)) await chooseGame(wanted);
}
