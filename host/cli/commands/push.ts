import { UsageError } from '../../errors.js';
import { Progress } from '../../flashing/progress.js';
import { checkGame } from '../../link/check-game.js';
import { withLink } from '../../link/connect.js';
import type { Link } from '../../link/link.js';
import { pushGame } from '../../link/push.js';
import { readUserFile } from '../../system/user-files.js';
import { quotePath } from '../../text/visible.js';

/** Far more than fits, so that `checkGame` is the one to say by how much. */
const MAX_FILE_BYTES = 4 * 1024 * 1024;

export interface PushOptions {
  port?: string;
  builtin?: boolean;
}

type Delivery = (link: Link, progress: Progress) => Promise<void>;

const useFlashed: Delivery = async (link, progress) => {
  await link.ask('UseFlashed', {});
  progress.say('The handheld is playing its flashed game.');
};

/** Tells what kind of file it is, and checks it before any port is opened. */
function deliveryOf(file: string): Delivery {
  const bytes = readUserFile(file, 'file', MAX_FILE_BYTES);
  checkGame(bytes);
  return async (link, progress) => {
    await pushGame(link, bytes, (sent) => progress.show(sent / bytes.length));
    progress.say(`The handheld is playing ${quotePath(file)} (${bytes.length} bytes).`);
  };
}

export async function push(
  file: string | undefined,
  { port, builtin = false }: PushOptions,
): Promise<void> {
  if (builtin === (file !== undefined))
    throw new UsageError('Name either a file to send, or --builtin for the flashed game.');
  const deliver = file === undefined ? useFlashed : deliveryOf(file);
  const progress = new Progress(process.stderr);
  await withLink(port, (link) => deliver(link, progress)).finally(() => progress.endBar());
}
