// Short ways to start a view on a fake terminal, and to look at it.
import { onTestFinished } from 'vitest';
import { Session, type SessionOptions } from '../../../host/apps/terminal/session.js';
import { FakeTerminal } from '../../support/fake-terminal.js';
import type { ManualClock } from '../../support/manual-clock.js';

export const [UP, DOWN, RIGHT, LEFT] = [...'ABCD'].map((letter) => `\x1b[${letter}`);
export const STILL_OPEN = Symbol('still open');

export const timersOn = (clock: ManualClock) => clock['timers'].size;

/** The lines that say something, without their layout. */
export const wordsOn = (terminal: FakeTerminal) =>
  terminal
    .lines()
    .map((line) => line.trim().replace(/ +/g, ' '))
    .filter(Boolean);

/** `outcome` becomes what the view returns or throws. */
export async function watch(
  view: (session: Session) => Promise<unknown>,
  terminal = new FakeTerminal(),
  options?: SessionOptions,
) {
  const session = new Session(terminal, options);
  onTestFinished(() => session.close());
  const watched = { terminal, session, outcome: STILL_OPEN as unknown };
  const keep = (outcome: unknown) => void (watched.outcome = outcome);
  view(session).then(keep, keep);
  await terminal.wait();
  return watched;
}
