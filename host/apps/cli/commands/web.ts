import { UsageError } from '../../../common/errors.js';
import { quote, quotePath } from '../../../common/visible.js';
import { explainMissingFirmware, hasFirmware } from '../../../node/firmware.js';
import { FATAL_SIGNALS } from '../../../node/process.js';
import { openBrowser, servePage, type ServerOptions, USUAL_PORT } from '../../web/server.js';
import { buildMissingFirmware } from '../../web/site-firmware.js';
import { readSite, type Site, writeSite } from '../../web/site.js';
import { pathOf, type PortChoice } from '../choices.js';
import { gameNamed } from '../load-game.js';
import { printMessage } from '../output.js';

export interface WebOptions {
  game?: string;
  httpPort?: string;
  port?: PortChoice;
  out?: string;
  open: boolean;
}

export function parseHttpPort(text?: string): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) <= 0xffff) return Number(text);
  throw new UsageError(
    `${quote(text)} is not an HTTP port. Give a number up to 65535, or 0 for any free one. A handheld's serial port goes after --port.`,
  );
}

/** `work` runs beside the server, and stops it by failing. */
export async function serve(
  site: Site,
  options: ServerOptions,
  opens: boolean,
  work?: () => Promise<void>,
): Promise<void> {
  const stopped = new Promise<void>((resolve) => {
    for (const signal of FATAL_SIGNALS) process.once(signal, resolve);
  });
  const server = await servePage(site, options);
  try {
    if (options.port === undefined && server.port !== USUAL_PORT) {
      printMessage(`Port ${USUAL_PORT} is in use. A browser keeps separate scores for each port.`);
    }
    console.log(server.url);
    printMessage('Open that address in a browser. Ctrl-C stops the server.');
    if (opens && process.stdout.isTTY) openBrowser(server.url);
    await Promise.race([stopped, work?.() ?? stopped]);
  } finally {
    await server.close();
  }
}

export async function web({ game, httpPort, port, out, open }: WebOptions): Promise<void> {
  const site = readSite(await gameNamed(game));
  if (out !== undefined) {
    await buildMissingFirmware();
    console.log(writeSite(site, out));
    if (!hasFirmware())
      printMessage(`The site can make no UF2 and emulate no Pico. ${explainMissingFirmware()}`);
    printMessage(`Open that file, or put the folder ${quotePath(out)} on any web server.`);
    return;
  }
  const listenOn = parseHttpPort(httpPort);
  if (port === undefined) return serve(site, { port: listenOn }, open);
  if (port !== true && /^\d+$/.test(port)) {
    throw new UsageError(
      `${quote(port)} is not a serial port. The page's own port goes after --http-port.`,
    );
  }

  const { LastingLink } = await import('../../../node/ports/reconnect.js');
  const { Relay } = await import('../../web/relay.js');
  await LastingLink.useOrWait(pathOf(port), (lasting) => {
    const relay = new Relay(printMessage);
    return serve(site, { port: listenOn, relay }, open, () => lasting.serve(relay));
  });
}
