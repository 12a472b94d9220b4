// What the two views of a connected handheld have in common.
import { hasTurnButtons } from '../../boards/console.js';
import type { Info } from '../../link/link.js';
import type { LastingLink, LinkUser } from '../../link/reconnect.js';
import type { Session } from '../session.js';
import type { Steering } from './controls.js';

export const UNPLUGGED = 'The handheld is unplugged. Waiting for it to come back.';

export function steeringOfHandheld({ buttons }: Info): Steering {
  return hasTurnButtons(buttons) ? 'turns' : 'pad';
}

/** Keeps the link served until `view` returns, and hands the handheld back even on a signal. */
export async function whileLinked(
  session: Session,
  lasting: LastingLink,
  user: LinkUser,
  view: () => Promise<void>,
): Promise<void> {
  session.beforeSignalExit(() => lasting.close());
  const viewing = view();
  await Promise.race([viewing, lasting.serve(user).then(() => viewing)]);
}
