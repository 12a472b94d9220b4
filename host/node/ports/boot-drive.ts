import { Failure } from '../../common/errors.js';
import { sendToBootDrive } from '../../hardware/link/live.js';
import { withLink } from './connect.js';
import { findHandheld } from './find-port.js';
import { THESE_PORTS } from './ports.js';

/** Says whether a running handheld was asked. If not, its BOOTSEL button still works. */
export async function askForBootDrive(
  port: string | undefined,
  say: (line: string) => void,
): Promise<boolean> {
  const path = port ?? (await findHandheld(THESE_PORTS).catch(() => undefined));
  if (path === undefined) return false;
  try {
    await withLink(path, sendToBootDrive, { watchful: true });
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    say(`The handheld could not be restarted from here. ${error.message}`);
    return false;
  }
  say('The handheld is restarting into its boot drive.');
  return true;
}
