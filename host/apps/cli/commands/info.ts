import { describeFacts, factsOf } from '../../../hardware/link/describe.js';
import { withLink } from '../../../node/ports/connect.js';
import { printJson } from '../output.js';

export interface InfoOptions {
  port?: string;
  json?: boolean;
}

export async function info({ port, json }: InfoOptions): Promise<void> {
  const facts = factsOf(await withLink(port, (link) => link.info()));
  if (json) await printJson(facts);
  else console.log(describeFacts(facts));
}
