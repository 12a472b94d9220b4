// Puts a run's figures into the docs.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { ROOT } from '../../host/node/assets.js';

const PAGE = join(ROOT, 'docs/performance.md');
const PLOT = join(ROOT, 'docs/step-cost.svg');

/** Each section replaces what lies between `<!-- name -->` and `<!-- /name -->`. */
export async function publish(sections: Record<string, string>, svg: string) {
  let page = readFileSync(PAGE, 'utf8');
  for (const [name, text] of Object.entries(sections)) {
    const marked = new RegExp(`(?<=<!-- ${name} -->).*(?=<!-- /${name} -->)`, 's');
    if (!marked.test(page)) throw new Error(`${PAGE} has no markers for ${name}.`);
    page = page.replace(marked, () => `\n\n${text}\n\n`);
  }
  writeFileSync(PAGE, await format(page, { ...(await resolveConfig(PAGE)), filepath: PAGE }));
  writeFileSync(PLOT, svg);
}
