// What the two views of a connected handheld have in common.
import type { LastingLink, LinkUser } from '../../../node/ports/reconnect.js';
import type { Session } from '../session.js';

export const UNPLUGGED = 'The handheld is unplugged. Waiting for it to come back.';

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
