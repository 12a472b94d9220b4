// Keeps hold of one handheld through any number of pulled cables.
import { realpathSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { Failure } from '../../common/errors.js';
import { LinkLost } from '../../hardware/link/channel.js';
import type { Link } from '../../hardware/link/link.js';
import { connect } from './connect.js';
import { findHandheld, isHandheld } from './find-port.js';
import { type ListedPort, type Ports, THESE_PORTS } from './ports.js';

const RETRY_MS = 300;

export type Dial = () => Promise<Link>;

export interface LinkUser {
  /** Called with each new link. A failure drops that link, and another is tried. */
  attach(link: Link): Promise<void>;
  /** With a `problem` when there is more to it than an absent handheld. */
  lost(problem?: string): void;
}

function realPath(path: string): string {
  try {
    return realpathSync(path);
  } catch {
    return path;
  }
}

/** Follows the serial number, since the old path may since have gone to another device. */
export async function dialler(port: string | undefined, ports: Ports = THESE_PORTS): Promise<Dial> {
  const handhelds = async (): Promise<ListedPort[]> =>
    (await ports.list().catch(() => [])).filter(isHandheld);
  const path = port ?? (await findHandheld(ports));
  const known = (await handhelds()).find((listed) => listed.path === realPath(path));
  return async () => {
    const now = known
      ? (await handhelds()).find(({ serialNumber }) => serialNumber === known.serialNumber)?.path
      : path;
    if (now === undefined) throw new LinkLost('The handheld was unplugged. Plug it in again.');
    return connect(now, { watchful: true }, ports);
  };
}

export class LastingLink {
  private readonly ending = new AbortController();

  private constructor(
    private readonly dial: Dial,
    public link: Link,
  ) {}

  /** Only this first attempt reports its failure. Always closes. */
  static async use<T>(dial: Dial, use: (lasting: LastingLink) => Promise<T>): Promise<T> {
    const lasting = new LastingLink(dial, await dial());
    try {
      return await use(lasting);
    } finally {
      await lasting.close();
    }
  }

  /** Resolves only once closed. */
  async serve(user: LinkUser): Promise<void> {
    do {
      let problem;
      try {
        await user.attach(this.link);
        await this.link.ended;
      } catch (error) {
        if (!(error instanceof Failure)) throw error;
        if (!(error instanceof LinkLost)) problem = error.message;
      }
      if (this.ending.signal.aborted) return;
      user.lost(problem);
      await this.link.close();
    } while (await this.redial());
  }

  async close(): Promise<void> {
    this.ending.abort();
    await this.link.close();
  }

  private async redial(): Promise<boolean> {
    const { signal } = this.ending;
    while (await setTimeout(RETRY_MS, true, { signal }).catch(() => false)) {
      const link = await this.dial().catch(() => undefined);
      if (signal.aborted) await link?.close();
      else if (link) {
        this.link = link;
        return true;
      }
    }
    return false;
  }
}
