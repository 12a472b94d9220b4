// Puts a run's figures into the docs.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { ROOT } from '../../host/node/assets.js';

const PLOT = join(ROOT, 'docs/step-cost.svg');

/** Each section replaces what lies between `<!-- name -->` and `<!-- /name -->`. */
async function fill(file: string, sections: Record<string, string>) {
  let page = readFileSync(file, 'utf8');
  for (const [name, text] of Object.entries(sections)) {
    const marked = new RegExp(`(?<=<!-- ${name} -->).*(?=<!-- /${name} -->)`, 's');
    if (!marked.test(page)) throw new Error(`${file} has no markers for ${name}.`);
    page = page.replace(marked, () => `\n\n${text}\n\n`);
  }
  writeFileSync(file, await format(page, { ...(await resolveConfig(file)), filepath: file }));
}

/** `pages` has the sections for each page of the docs, by its name. */
export async function publish(pages: Record<string, Record<string, string>>, svg: string) {
  for (const [name, sections] of Object.entries(pages))
    await fill(join(ROOT, `docs/${name}.md`), sections);
  writeFileSync(PLOT, svg);
}
