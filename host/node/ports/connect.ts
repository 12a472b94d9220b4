// From what the user typed, or did not type, to a handheld that answers.
import { Link, type LinkOptions } from '../../hardware/link/link.js';
import { findHandheld } from './find-port.js';
import { openPort } from './open-port.js';
import { type Ports, THESE_PORTS } from './ports.js';

/** With no port, there must be exactly one handheld. */
export async function connect(
  port: string | undefined,
  options?: LinkOptions,
  ports: Ports = THESE_PORTS,
): Promise<Link> {
  return Link.open(await openPort(ports, port ?? (await findHandheld(ports))), options);
}

export async function withLink<T>(
  port: string | undefined,
  use: (link: Link) => T | Promise<T>,
  options?: LinkOptions,
): Promise<T> {
  const link = await connect(port, options);
  try {
    return await use(link);
  } finally {
    await link.close();
  }
}
