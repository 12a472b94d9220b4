// The one figure that is wall-clock time: the built command against Node doing nothing.
import { gzipSync } from 'node:zlib';
import { strictEqual } from 'node:assert';
import { spawnSync } from 'node:child_process';
import { readSite } from '../../host/apps/web/site.js';
import { snake } from '../support/snake-command.js';
import { median } from './sample.js';

const PAIRS = 21;

function timeMs(run: () => { status: number | null }) {
  const start = performance.now();
  strictEqual(run().status, 0);
  return performance.now() - start;
}

/** Medians. The two take turns, so that other load on the computer falls on both alike. */
export function commandMs() {
  const pairs = Array.from({ length: PAIRS }, () => [
    timeMs(() => snake(['run', '--moves', '.'])),
    timeMs(() => spawnSync(process.execPath, ['-e', '0'])),
  ]);
  return { snake: median(pairs.map(([ms]) => ms)), node: median(pairs.map(([, ms]) => ms)) };
}

/** What a browser fetches from a server that compresses each file. */
export function pageBytes() {
  const site = readSite();
  const parts = String(site.get('snake.js')!.bytes).match(/snake-[\w-]+-\w{8}\.js/g)!;
  return ['index.html', 'snake.js', ...parts, 'snake.css', 'snake.svg', 'snake.wasm']
    .map((name) => gzipSync(site.get(name)!.bytes).length)
    .reduce((sum, bytes) => sum + bytes);
}
