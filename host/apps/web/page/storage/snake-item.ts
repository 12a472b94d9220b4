// A Snake's save, which tabs share by merging: each writes only what it has changed into what is stored.
import { EXCHANGE_BYTES } from '../../../../../assembly/console/abi.js';
import { areSame } from '../../../../common/bytes.js';
import { Failure } from '../../../../common/errors.js';
import { exportsOf } from '../../../../console/game.js';
import type { Machine } from '../../../../console/machine.js';
import { Core } from '../../../../snake/core.js';
import { setAside } from './damaged.js';
import { isItemKept } from './items.js';
import { PausedGames } from './paused-games.js';
import { NO_ROOM_ASIDE, readBytes, type SaveItem, writeBytes } from './save-item.js';
import { formatSave, gameOfScore, NO_GAME, parseSave, type SnakeSave } from './snake-save.js';

const PROBLEMS = {
  damaged: NO_ROOM_ASIDE,
  newer:
    "This board's save is from a newer Pocket Snake, so it is left alone and nothing new is kept. Update Pocket Snake.",
  oneWaits: 'A game that was paused in another tab is kept. To play it here, reload.',
  anotherWaits: 'Another paused game is kept too. To play it here, finish this one and reload.',
};

/** What this tab has changed, until storage has taken it. */
class Edits {
  readonly settings = new Set<number>();
  /** By `gameOfScore`. */
  readonly scores = new Set<string>();
  /** Paused games that have been played on since. */
  readonly pastGames: Uint8Array[] = [];

  get areAny(): boolean {
    return this.settings.size + this.scores.size + this.pastGames.length > 0;
  }

  note(before: SnakeSave, after: SnakeSave): void {
    after.settings.forEach((value, at) => value !== before.settings[at] && this.settings.add(at));
    for (const score of without(after.scores, before.scores)) this.scores.add(gameOfScore(score));
    if (!areSame(before.game, after.game)) this.pastGames.push(before.game);
  }
}

function without(scores: number[][], others: number[][]): number[][] {
  const known = new Set(others.map(String));
  return scores.filter((score) => !known.has(String(score)));
}

function partsOf(bytes: Uint8Array = NO_GAME): SnakeSave {
  const save = parseSave(bytes);
  if (typeof save !== 'string') return save;
  throw new Failure('The game has changed the format of its save in mid-play, so it is not kept.');
}

function fitsExchange(save: SnakeSave): boolean {
  return formatSave(save).length <= EXCHANGE_BYTES;
}

/** An edited Snake may save in a way of its own. */
export function savesAsSnake(machine: Machine): machine is Core {
  const exports = exportsOf(machine.game);
  if (!(machine instanceof Core && exports.includes('save') && exports.includes('addScore')))
    return false;
  return typeof parseSave(machine.save() ?? NO_GAME) !== 'string';
}

export class SnakeItem implements SaveItem {
  isBehind = false;
  private readonly games: PausedGames;
  /** As this tab's game last saved it, or was given it. */
  private own: SnakeSave;
  private readonly gameBefore?: Uint8Array;
  private edits = new Edits();
  private obstacle?: 'damaged' | 'newer';
  /** Ranks merged scores by the game's own rules. */
  private spare?: Core;

  /** A tab that starts again keeps to the paused game that it had `before`, or to having none. */
  constructor(
    private readonly name: string,
    private readonly core: Core,
    before?: SaveItem,
  ) {
    if (before instanceof SnakeItem)
      [this.gameBefore, this.edits] = [before.own.game, before.edits];
    this.games = new PausedGames(name);
    this.own = partsOf(core.save());
  }

  get problem(): string {
    if (this.obstacle) return PROBLEMS[this.obstacle];
    const stored = parseSave(readBytes(this.name) ?? NO_GAME);
    const { game } = this.own;
    if (typeof stored === 'string' || this.gamesIn(stored).every((each) => areSame(each, game)))
      return '';
    return game.length ? PROBLEMS.anotherWaits : PROBLEMS.oneWaits;
  }

  /** Says whether the game took it. */
  restore(bytes: Uint8Array): boolean {
    const save = parseSave(bytes);
    if (typeof save === 'string' || !fitsExchange(save)) return this.core.restore(bytes);
    const had = this.gameBefore;
    const fits = (game: Uint8Array): boolean => fitsExchange({ ...save, game });
    const choices = had && this.isCurrent(had, save) ? [had] : this.gamesIn(save);
    const game = choices.find(fits) ?? NO_GAME;
    if (!this.core.restore(formatSave({ ...save, game }))) return false;
    this.own = { ...partsOf(this.core.save()), game };
    return true;
  }

  refuse(): void {
    this.read();
  }

  write(bytes: Uint8Array): void {
    const save = partsOf(bytes);
    const isAlone = areSame(readBytes(this.name), formatSave(this.own));
    const { game } = this.own;
    this.edits.note(this.own, save);
    this.own = save;
    const stored = this.read();
    if (this.obstacle) return;
    this.games.add(save.game);
    this.store(stored && !isAlone ? this.merge(stored) : save);
    if (!areSame(game, save.game)) this.games.remove(game);
  }

  review(): void {
    const stored = this.read();
    // Whoever clears the site's data wants it gone.
    this.isBehind = !stored && !this.obstacle && !this.edits.areAny;
    if (this.obstacle || this.isBehind) return;
    // It also puts back scores that were written over by a tab that had not yet seen them.
    const merged = stored ? this.merge(stored) : this.own;
    this.store(merged);
    for (const score of without(merged.scores, this.own.scores))
      this.core.call('addScore', ...score);
    this.own = { ...this.own, scores: merged.scores };
    this.isBehind =
      !areSame(merged.settings, this.own.settings) || !this.isCurrent(this.own.game, merged);
  }

  private gamesIn({ game }: SnakeSave): Uint8Array[] {
    return [game, ...this.games.list()].filter(({ length }) => length);
  }

  /** No other tab has played on from it. */
  private isCurrent(game: Uint8Array, save: SnakeSave): boolean {
    return !game.length || this.gamesIn(save).some((each) => areSame(each, game));
  }

  /** A damaged one is set aside. One that has to stay becomes the `obstacle`. */
  private read(): SnakeSave | undefined {
    const bytes = readBytes(this.name);
    let save = bytes && parseSave(bytes);
    if (typeof save === 'object' && !this.spareWith(save)) save = 'damaged';
    if (save === 'damaged' && setAside(this.name)) save = undefined;
    this.obstacle = typeof save === 'string' ? save : undefined;
    return typeof save === 'string' ? undefined : save;
  }

  private spareWith(save: SnakeSave): Core | undefined {
    this.spare ??= new Core(this.core.game);
    const isTaken =
      fitsExchange(save) && this.spare.restore(formatSave({ ...save, game: NO_GAME }));
    return isTaken ? this.spare : undefined;
  }

  private merge(stored: SnakeSave): SnakeSave {
    const { own, edits } = this;
    const spare = this.spareWith(stored)!;
    const known = new Set(stored.scores.map(gameOfScore));
    for (const score of own.scores) {
      const id = gameOfScore(score);
      if (edits.scores.has(id) || !known.has(id)) spare.call('addScore', ...score);
    }
    const isPast = edits.pastGames.some((game) => areSame(game, stored.game));
    const isNew = edits.pastGames.length > 0 && own.game.length > 0;
    if (isNew && !isPast) this.games.add(stored.game);
    const merged = {
      settings: stored.settings.map((value, at) =>
        edits.settings.has(at) ? own.settings[at] : value,
      ),
      scores: partsOf(spare.save()).scores,
      level: stored.level,
      game: isNew || isPast ? own.game : stored.game,
    };
    if (fitsExchange(merged)) return merged;
    this.games.add(merged.game);
    return { ...merged, game: NO_GAME };
  }

  private store(save: SnakeSave): void {
    const bytes = formatSave(save);
    if (!areSame(bytes, readBytes(this.name))) writeBytes(this.name, bytes);
    if (isItemKept(this.name)) this.edits = new Edits();
  }
}
