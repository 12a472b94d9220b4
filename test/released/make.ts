// Makes made/ again: `npx tsx test/released/make.ts FOLDER`, where FOLDER is a checkout of commit
// 5c85363 after `npm run build`. What was stored by playing it, beside made/, is only read.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { Cable } from '../support/cable.js';
import { Rig } from '../support/rig.js';
import { converse } from './conversation.js';
import { releasedFile } from './files.js';
import { plugIn, releasedHandheld } from './handheld.js';
import { LAMP_SOURCE } from './lamp.js';
import { CHORES, type Outcome, PORT_SCRIPTS, Project, RECORDERS, SCRIPTS } from './scripts.js';

const CLIENT_FILES = [
  ...['link', 'describe', 'live', 'push', 'remote-core'].map((name) => `link/${name}`),
  ...['core/core', 'core/choices', 'text/moves'],
];

const root = resolve(process.argv[2]);
if (!readFileSync(join(root, 'dist/snake.wasm')).equals(releasedFile('snake.wasm')))
  throw new Error(`${root} is not a build of the release.`);
const scratch = mkdtempSync(join(tmpdir(), 'snake-release-'));
const newProject = () => new Project(mkdtempSync(join(scratch, 'project-')), root);
const importReleased = (path: string) => import(pathToFileURL(join(root, path)).href);

function keep(name: string, contents: string | Uint8Array) {
  writeFileSync(new URL(`made/${name}`, import.meta.url), contents);
}

/** One result to a line, so that a change is easy to find. */
function keepResults(name: string, results: object) {
  const lines = Object.entries(results).map((pair) => pair.map((part) => JSON.stringify(part)));
  keep(`${name}.json`, `{\n${lines.map((pair) => pair.join(': ')).join(',\n')}\n}\n`);
}

async function outcomesOf(project: Project, lines: string[], suffix = '') {
  const outcomes: Record<string, Outcome> = {};
  for (const line of lines) {
    const { status, printed } = await project.snake(line + suffix);
    outcomes[line] = { status, printed };
  }
  return outcomes;
}

async function makeFiles() {
  const project = newProject();
  await outcomesOf(project, RECORDERS);
  for (const name of ['rainbow.json', 'maze.json'])
    keep(name, readFileSync(join(project.folder, name)));

  const asc = await importReleased('node_modules/assemblyscript/dist/asc.js');
  const { options } = JSON.parse(readFileSync(join(root, 'asconfig.json'), 'utf8'));
  const { binary } = await asc.compileString(LAMP_SOURCE, { ...options, outFile: 'binary' });
  (await importReleased('host/link/check-game.ts')).checkGame(binary);
  keep('lamp.wasm', binary);
}

async function makeScriptResults() {
  const project = newProject();
  const offers: Record<string, string[]> = { '': await project.offers() };
  for (const [command] of offers[''].map((term) => term.split(' ')))
    if (/^(?!help)\w/.test(command)) offers[command] = await project.offers(command);
  keepResults('help', offers);
  keepResults('scripts', await outcomesOf(project, SCRIPTS));
  const chores = Object.entries(await outcomesOf(project, CHORES));
  keepResults('chores', Object.fromEntries(chores.map(([line, { status }]) => [line, status])));
  keepResults('files', { '.': project.filesIn('.'), site: project.filesIn('site') });
  const { printed, status, said } = await project.node('bot.mjs');
  if (status) throw new Error(said);
  keepResults('bot', printed as object);

  const unplug = await plugIn(releasedHandheld(), join(project.folder, 'port'));
  keepResults('port-scripts', await outcomesOf(project, PORT_SCRIPTS, ' --port port'));
  await unplug();
}

async function makeConversation() {
  const contents = CLIENT_FILES.map((file) => `export * from './host/${file}.js';`).join('');
  const [client] = buildSync({
    stdin: { contents, resolveDir: root },
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  }).outputFiles;
  keep('client.js.gz', gzipSync(client.contents));

  const project = newProject();
  await project.snake('flash --board max7219-8x8 --out image.uf2');
  const rig = new Rig('max7219-8x8');
  rig.flash.bytes.fill(0xff);
  rig.install(readFileSync(join(project.folder, 'image.uf2')));
  const cable = new Cable(rig);
  rig.boot();
  keepResults('conversation', await converse(Buffer.from(client.contents), cable));
}

try {
  await makeFiles();
  await makeScriptResults();
  await makeConversation();
} finally {
  rmSync(scratch, { recursive: true });
}
