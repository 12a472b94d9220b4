// `npm run dev`: the handheld follows every save.
import { basename, join, sep } from 'node:path';
import { parseArgs } from 'node:util';
import { messageOf, UsageError } from '../common/errors.js';
import { checkGame } from '../console/check.js';
import { ramForCode } from '../console/room.js';
import { pushGame } from '../hardware/link/live.js';
import { ROOT } from '../node/assets.js';
import { DevLoop } from '../node/dev/dev-loop.js';
import { type Watched, watchSources } from '../node/dev/watch-sources.js';
import { withLink } from '../node/ports/connect.js';
import { GENERATED } from './catalogues.js';
import { buildSnake } from './game.js';

/** Code or a maze, and not an editor's swap, lock or backup file, or what the build itself writes. */
function isSource(name: string): boolean {
  return /^[^.#].*\.(ts|txt|nsnake)$/.test(name) && name !== GENERATED;
}

export function stockSourcesIn(root: string): Watched {
  const isInside = (path: string): boolean => (path + sep).startsWith(join(root, 'assembly', sep));
  return {
    enters: isInside,
    matters: (path) =>
      isInside(path) ? isSource(basename(path)) : path === join(root, 'asconfig.json'),
  };
}

function portFrom(args: string[]): string | undefined {
  try {
    return parseArgs({ args, options: { port: { type: 'string' } } }).values.port;
  } catch (error) {
    throw new UsageError(`${messageOf(error)}\nUsage: npm run dev [-- --port PORT]`);
  }
}

/** Returns after the first round. The watch then keeps the process alive. */
export async function dev(args: string[]): Promise<void> {
  const port = portFrom(args);
  // npm has moved to the project's root, but the port's path is from where the user typed.
  process.chdir(process.env.INIT_CWD ?? '.');
  const loop = new DevLoop({
    async build() {
      const bytes = await buildSnake({ shrinks: false });
      // Whether it fits in RAM depends on the handheld.
      checkGame(bytes, Infinity);
      return { bytes };
    },
    // The port is free between pushes, for `snake connect` and the like.
    start: ({ bytes }) =>
      withLink(port, async (link) => {
        checkGame(bytes, ramForCode(await link.info()));
        await pushGame(link, bytes);
      }),
    say: (line) => console.error(line),
    fail: (message) => console.error(message),
  });
  watchSources(ROOT, stockSourcesIn(ROOT), () => void loop.saved(), console.error);
  console.error('Watching assembly/ and asconfig.json. Ctrl-C stops.');
  await loop.saved();
}
