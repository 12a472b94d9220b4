// The page's one connection to a handheld. It outlasts a change of view, and a pulled cable.
import { batch, signal } from '@preact/signals';
import { Failure, messageOf } from '../../../../common/errors.js';
import { Queue } from '../../../../common/queue.js';
import { LinkLost } from '../../../../hardware/link/channel.js';
import type { Link } from '../../../../hardware/link/link.js';
import { followLog } from '../../../../hardware/link/log.js';
import { LOST } from '../../sights.js';
import { inPageWords } from '../notices.js';
import { allowedPorts, askForPort, openLink, PortBusy } from './web-serial.js';

const RETRY_MS = 1000;
const KEPT_LINES = 200;
const NOT_CONNECTED = 'No handheld is connected.';

export const link = signal<Link | undefined>(undefined);
/** Why there is no link. */
export const absence = signal(NOT_CONNECTED);
/** It is connected, or will be as soon as it can. */
export const isWanted = signal(false);
export const handheldLog = signal<readonly string[]>([]);
/** Counts the jobs that have ended, after which the handheld may have other games. */
export const jobsDone = signal(0);
export const isBusy = signal(false);

let hasDeclined = false;
let retryTimer: number | undefined;
/** Opening, closing and jobs go one at a time. */
const turns = new Queue();

function retryLater(): void {
  clearTimeout(retryTimer);
  retryTimer = window.setTimeout(() => void reconnect(), RETRY_MS);
}

async function open(port: SerialPort): Promise<void> {
  if (link.value || !isWanted.value) return;
  try {
    const opened = await openLink(port);
    batch(() => {
      handheldLog.value = [];
      link.value = opened;
    });
    followLog(
      opened,
      (line) => (handheldLog.value = [...handheldLog.value, line].slice(-KEPT_LINES)),
    );
    void opened.ended.then(() => {
      void turns.run(() => opened.channel.close());
      if (link.value !== opened) return;
      absence.value = LOST;
      link.value = undefined;
      retryLater();
    });
  } catch (error) {
    absence.value = inPageWords(messageOf(error));
    // Somebody else's device is not pestered.
    const mayPass = error instanceof PortBusy || !(await allowedPorts()).includes(port);
    if (mayPass) retryLater();
    else isWanted.value = false;
    throw error;
  }
}

async function reconnect(): Promise<void> {
  const ports = await allowedPorts();
  if (!isWanted.value || link.value) return;
  if (ports.length === 1) return turns.run(() => open(ports[0])).catch(() => {});
  if (ports.length)
    absence.value = 'Several handhelds are plugged in. Press Connect, and choose one.';
  retryLater();
}

/** To the handheld that was allowed before, if it is there and the user has not sent it away. */
export async function connectQuietly(): Promise<void> {
  if (hasDeclined || isWanted.value || !(await allowedPorts()).length) return;
  isWanted.value = true;
  await reconnect();
}

/** Only just after a click, since it may have to ask. */
export async function connect(asks: boolean): Promise<void> {
  const allowed = asks ? [] : await allowedPorts();
  const port = allowed.length === 1 ? allowed[0] : await askForPort();
  hasDeclined = false;
  isWanted.value = true;
  absence.value = 'Connecting…';
  await turns.run(() => open(port));
}

/** Frees the port for other programs. */
export function disconnect(reason = NOT_CONNECTED): Promise<void> {
  hasDeclined = true;
  isWanted.value = false;
  return turns.run(async () => {
    const closing = link.value;
    absence.value = reason;
    link.value = undefined;
    await closing?.close();
  });
}

/** Connects first if need be. The handheld then goes back to what it was doing. */
export async function withHandheld<T>(job: (link: Link) => Promise<T>): Promise<T> {
  isBusy.value = true;
  try {
    if (!link.value) await connect(false);
    return await turns.run(async () => {
      const used = link.value;
      if (!used) throw new LinkLost(absence.value);
      return used.keepingRole(() => job(used));
    });
  } catch (error) {
    throw new Failure(inPageWords(messageOf(error)));
  } finally {
    batch(() => {
      isBusy.value = false;
      jobsDone.value++;
    });
  }
}
