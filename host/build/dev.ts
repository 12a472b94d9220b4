// `npm run dev`: the handheld follows every save.
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { messageOf, UsageError } from '../common/errors.js';
import { checkGame } from '../console/check.js';
import { pushGame } from '../hardware/link/live.js';
import { readGame, ROOT } from '../node/assets.js';
import { withLink } from '../node/ports/connect.js';
import { DevLoop } from './dev-loop.js';
import { game } from './game.js';
import { refresh } from './stamps.js';
import { watchSources } from './watch-sources.js';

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
    build: () => refresh(game).then(readGame),
    check: checkGame,
    // The port is free between pushes, for `snake connect` and the like.
    push: (wasm) => withLink(port, (link) => pushGame(link, wasm)),
    say: (line) => console.error(line),
    nowMs: () => performance.now(),
    sleep,
  });
  watchSources(ROOT, () => void loop.saved());
  console.error('Watching assembly/ and asconfig.json. Ctrl-C stops.');
  await loop.saved();
}
