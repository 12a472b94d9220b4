// What a push sends to a handheld. Each is checked as it is made, before any port is opened.
import { quote } from '../common/visible.js';
import { checkGame } from '../console/check.js';
import type { Game } from '../console/game.js';
import { ramForCode } from '../console/room.js';
import { askDescription } from '../hardware/link/describe.js';
import { crc32 } from '../hardware/link/framing.js';
import { isSameName, listGames } from '../hardware/link/library.js';
import type { Link } from '../hardware/link/link.js';
import { pushGame } from '../hardware/link/live.js';
import { checkChoices } from './choices.js';
import { Core } from './core.js';
import { encodeLevel, type Level } from './levels/level.js';
import { RemoteCore } from './remote-core.js';
import { STOCK_CRC } from './stock.js';

export interface Progress {
  say(line: string): void;
  /** From 0 to 1. */
  show(share: number): void;
}

export type Delivery = (link: Link, progress: Progress) => Promise<void>;

export const useFlashed: Delivery = async (link, progress) => {
  await link.ask('UseFlashed', {});
  progress.say('The handheld is playing its flashed game.');
};

/** The mode is chosen on the handheld, so a level is refused only if none could play it. */
export function deliveryOfLevel(level: Level, snake: Game): Delivery {
  const core = new Core(snake);
  const playable = checkChoices(core, { level });
  return async (link, progress) => {
    const remote = new RemoteCore(link, core.game);
    await remote.storeLevel(encodeLevel(level));
    const which = (await remote.game()).identity === undefined ? 'It' : 'Of the stock modes, it';
    const limit =
      playable.length < core.snake.modes.length
        ? ` ${which} can be played only in ${playable.join(', ')}.`
        : '';
    progress.say(
      `The level ${quote(level.name)} is stored, and chosen in the handheld's menu.${limit}`,
    );
  };
}

export function deliveryOfGame(bytes: Uint8Array, name: string): Delivery {
  // Whether it fits in RAM depends on the handheld.
  checkGame(bytes, Infinity);
  return async (link, progress) => {
    checkGame(bytes, ramForCode(await link.info()));
    if (crc32(bytes) !== STOCK_CRC && (await askDescription(link)) === 'unasked') {
      progress.say(
        "This handheld's firmware keeps one save for all games, so this game could cost another its scores. Run `snake flash` to keep them apart.",
      );
    }
    const replaces = (await listGames(link))?.some((game) => isSameName(game.name, name));
    await pushGame(link, bytes, { name, onProgress: (sent) => progress.show(sent / bytes.length) });
    const news = replaces ? ' It has replaced the game of that name.' : '';
    progress.say(`The handheld is playing ${quote(name)} (${bytes.length} bytes).${news}`);
  };
}
