import { UsageError } from '../../../common/errors.js';
import { dialler, LastingLink } from '../../../node/ports/reconnect.js';
import { showMirrored } from '../../terminal/handheld/linked.js';
import { hasTerminal, nodeIo } from '../../terminal/node-io.js';
import { withSession } from '../../terminal/session.js';

export async function connect({ port }: { port?: string }): Promise<void> {
  await LastingLink.use(await dialler(port), async (lasting) => {
    if (!hasTerminal()) {
      throw new UsageError(
        'The mirror needs a terminal to draw on, and there is none here. In a script, use `snake info` or `snake run --port`.',
      );
    }
    const info = await lasting.link.info();
    await withSession(nodeIo(), (session) => showMirrored(session, lasting, info));
  });
}
