// Keeps hold of one handheld through any number of pulled cables.
import { realpathSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { Failure } from '../../common/errors.js';
import { LinkLost } from '../../hardware/link/channel.js';
import type { Link } from '../../hardware/link/link.js';
import { connect } from './connect.js';
import { findHandheld, isHandheld, NoHandheld } from './find-port.js';
import { NoSuchPort } from './open-port.js';
import { type ListedPort, type Ports, THESE_PORTS } from './ports.js';

const RETRY_MS = 300;

export type Dial = () => Promise<Link>;

export interface LinkUser {
  /** Called with each new link. A failure drops that link, and another is tried. */
  attach(link: Link): Promise<void>;
  /** With a `problem` when there is more to it than an absent handheld. */
  lost(problem?: string): void;
  /** Called after each attempt that made no link. */
  waiting?(reason: Failure): void;
}

/** Whether plugging a handheld in is all that it would take. */
export function isAway(error: unknown): boolean {
  return error instanceof NoHandheld || error instanceof NoSuchPort;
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
  const identify = async (): Promise<ListedPort | undefined> =>
    (await handhelds()).find((listed) => listed.path === realPath(path));
  let known = await identify();
  return async () => {
    const now = known
      ? (await handhelds()).find(({ serialNumber }) => serialNumber === known?.serialNumber)?.path
      : path;
    if (now === undefined) throw new LinkLost('The handheld was unplugged. Plug it in again.');
    const link = await connect(now, { watchful: true }, ports);
    // It may have been away until now.
    known ??= await identify();
    return link;
  };
}

/** `First` is undefined for one that may have begun without a handheld. */
export class LastingLink<First extends Link | undefined = Link> {
  private readonly ending = new AbortController();

  private constructor(
    private readonly dial: Dial,
    public link: First | Link,
    private readonly absence?: Failure,
  ) {}

  /** Only this first attempt reports its failure. Always closes. */
  static async use<T>(dial: Dial, use: (lasting: LastingLink) => Promise<T>): Promise<T> {
    return new LastingLink<Link>(dial, await dial()).closeAfter(use);
  }

  /** As `use`, but with no `port` a handheld that is away is no failure: `serve` waits for it. */
  static async useOrWait<T>(
    port: string | undefined,
    use: (lasting: LastingLink<undefined>) => Promise<T>,
    ports: Ports = THESE_PORTS,
  ): Promise<T> {
    let found: Dial | undefined;
    const dial: Dial = async () => (found ??= await dialler(port, ports))();
    const lasting = await dial().then(
      (link) => new LastingLink<undefined>(dial, link),
      (error: Failure) => {
        // A path that leads nowhere may be mistyped, and a script would wait for ever.
        if (port !== undefined || !isAway(error)) throw error;
        return new LastingLink<undefined>(dial, undefined, error);
      },
    );
    return lasting.closeAfter(use);
  }

  /** Resolves only once closed. */
  async serve(user: LinkUser): Promise<void> {
    if (this.absence) user.waiting?.(this.absence);
    for (let link = this.link ?? (await this.redial(user)); link; link = await this.redial(user)) {
      let problem;
      try {
        await user.attach(link);
        await link.ended;
      } catch (error) {
        if (!(error instanceof Failure)) throw error;
        if (!(error instanceof LinkLost)) problem = error.message;
      }
      if (this.ending.signal.aborted) return;
      user.lost(problem);
      await link.close();
    }
  }

  async close(): Promise<void> {
    this.ending.abort();
    await this.link?.close();
  }

  private async closeAfter<T>(use: (lasting: this) => Promise<T>): Promise<T> {
    try {
      return await use(this);
    } finally {
      await this.close();
    }
  }

  private async redial(user: LinkUser): Promise<Link | undefined> {
    const { signal } = this.ending;
    while (await setTimeout(RETRY_MS, true, { signal }).catch(() => false)) {
      const link = await this.dial().catch((error: unknown) => {
        if (error instanceof Failure && !signal.aborted) user.waiting?.(error);
        return undefined;
      });
      if (signal.aborted) await link?.close();
      else if (link) return (this.link = link);
    }
    return undefined;
  }
}
