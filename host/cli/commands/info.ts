import { withLink } from '../../link/connect.js';
import { describeFacts, factsOf } from '../../link/describe.js';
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
