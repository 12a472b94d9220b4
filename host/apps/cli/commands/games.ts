import stringWidth from 'string-width';
import { Failure } from '../../../common/errors.js';
import { quote } from '../../../common/visible.js';
import { MAX_GAMES } from '../../../hardware/image/layout.js';
import { listGames, NO_LIBRARY, removeGame } from '../../../hardware/link/library.js';
import type { Link } from '../../../hardware/link/link.js';
import { builtInNames, loadBuiltIn } from '../../../node/built-in-games.js';
import { withLink } from '../../../node/ports/connect.js';
import { snakeOf } from '../../../snake/description.js';
import { pathOf, type PortChoice } from '../choices.js';
import { printJson, printMessage } from '../output.js';

export interface GamesOptions {
  json?: boolean;
  port?: PortChoice;
  remove?: string;
}

function padded(names: string[]): string[] {
  const width = Math.max(...names.map((name) => stringWidth(name)));
  return names.map((name) => name + ' '.repeat(width - stringWidth(name)));
}

async function listBuiltIn(json?: boolean): Promise<void> {
  const list = builtInNames().map((name) => {
    const game = loadBuiltIn(name);
    const modes = snakeOf(game)?.modes.map((mode) => mode.name) ?? [];
    return { name, title: game.description?.title ?? name, bytes: game.bytes.length, modes };
  });
  if (json) return printJson(list);
  const names = padded(list.map(({ name }) => name));
  list.forEach(({ title, modes }, index) => {
    const more = modes.length ? `, with the modes ${modes.join(', ')}` : '';
    console.log(`${names[index]}  ${title}${more}`);
  });
}

async function listStored(link: Link, json?: boolean): Promise<void> {
  const list = await listGames(link);
  if (!list) throw new Failure(NO_LIBRARY);
  if (json) return printJson(list);
  const names = padded(list.map(({ name }) => name));
  list.forEach(({ source, bytes, current }, index) => {
    const facts = `${source.padEnd(8)}  ${String(bytes).padStart(5)} bytes`;
    console.log(`${names[index]}  ${facts}${current ? '  playing' : ''}`);
  });
  const free = MAX_GAMES - list.length;
  printMessage(
    free > 0
      ? `There is room for ${free} more.`
      : 'The handheld is full. `snake games --remove NAME` makes room.',
  );
}

export async function games({ json, port, remove }: GamesOptions): Promise<void> {
  if (port === undefined && remove === undefined) return listBuiltIn(json);
  await withLink(pathOf(port), async (link) => {
    if (remove !== undefined) {
      const { name } = await removeGame(link, remove);
      printMessage(`${quote(name)} is removed. Push it again, and it finds its saves.`);
    }
    if (remove === undefined || json) await listStored(link, json);
  });
}
