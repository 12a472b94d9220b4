import { askDescription, describeHandheld } from '../../../hardware/link/describe.js';
import { describeFacts, factsOf } from '../../../hardware/link/facts.js';
import { loadGame } from '../../../node/assets.js';
import { withLink } from '../../../node/ports/connect.js';
import { printJson, printMessage } from '../output.js';

export interface InfoOptions {
  port?: string;
  json?: boolean;
}

export async function info({ port, json }: InfoOptions): Promise<void> {
  const [facts, isOld] = await withLink(
    port,
    async (link) =>
      [
        factsOf(await link.info(), (await describeHandheld(link, loadGame()))?.title),
        (await askDescription(link)) === 'unasked',
      ] as const,
  );
  if (json) return printJson(facts);
  console.log(describeFacts(facts));
  if (isOld) {
    printMessage(
      "This firmware cannot ask a game for its title and modes, or keep games' saves apart. Run `snake flash` to update it; the scores stay.",
    );
  }
}
