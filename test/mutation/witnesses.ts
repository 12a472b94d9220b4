// The order in which the test files are asked about a fault: the likeliest and quickest first.
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import ts from 'typescript';
import { ROOT } from '../../host/node/assets.js';

/** For code that no test imports. Every row that matches adds its tests, by how their paths begin. */
const NEAREST: [RegExp, string][] = [
  [/^assembly\/games\/duel/, 'games/ apps/terminal/two-players'],
  [/^assembly\/games\/chooser|kit\/games/, 'firmware/chooser'],
  [
    /^assembly\/games\/(examples|templates)/,
    'console/kit/films console/kit/flap console/kit/template snake/own-modes design/lessons',
  ],
  [
    /^assembly\/console\/(kit|page|runtime|globals)/,
    'console/kit/ games/ console/compiler firmware/chooser',
  ],
  [/^assembly\/snake\/autopilot/, 'snake/autopilot/ released/same'],
  [
    /^assembly\/snake\/(mode\.|own-build|modes\/[a-z])/,
    'snake/rules/later snake/handheld/films snake/own-modes',
  ],
  [/^assembly\/snake\/(rules|modes|levels|index)/, 'snake/rules/ snake/levels'],
  [
    /^assembly\/(snake|console)/,
    'snake/handheld released/same released/stored snake/rules/ snake/autopilot/attract snake/scores snake/recordings apps/terminal/',
  ],
  [/^assembly\/console/, 'console/kit/ games/'],
  [/^assembly\/snake/, 'snake/own-modes'],
  [/^firmware\/(game|storage|link|main|sleep)/, 'firmware/native/'],
  [/^firmware\/display\/(ws28|sk68)/, 'firmware/drivers/one-wire'],
  [/^firmware\/display\/scene/, 'fuzz/canvas'],
  [/^firmware\/(display|controls|system|engine\/(cartridge|fault))/, 'firmware/drivers/'],
  [/^firmware\/(storage|game\/(library|shelf)|link\/frame|display\/(canvas|scene))/, 'fuzz/'],
  [/^firmware\/display\/(lcd|st77|backlight|canvas|scene)/, 'firmware/lcds'],
  [/^firmware\/display\/(oled|s[sh]\w*1\d06|canvas|scene|i2c)/, 'firmware/oleds firmware/start-up'],
  [/^firmware\/display\/(ht16|is31|i2c)/, 'firmware/i2c-matrices'],
  [/^firmware\/display\/(one_wire|ws28|sk68)/, 'firmware/one-wire'],
  [/^firmware\/display/, 'firmware/displays firmware/lcds firmware/sleep firmware/screen-leds'],
  [/^firmware\/controls/, 'firmware/buttons hardware/link/remote firmware/chooser. firmware/sleep'],
  [
    /^firmware\/engine/,
    'firmware/malformed firmware/faults hardware/link/mistakes firmware/generated firmware/joined firmware/own-modes firmware/interpreter firmware/pico2/sums',
  ],
  [/^firmware\/link\/probing/, 'hardware/setup/'],
  [/^firmware\/link/, 'hardware/link/ firmware/library firmware/sleep'],
  [/^firmware\/storage\/board/, 'firmware/boot'],
  [
    /^firmware\/(game|storage)/,
    'firmware/faults firmware/library firmware/saves hardware/link/push firmware/chooser. firmware/store hardware/link/',
  ],
  [/microcontrollers\/rp2350/, 'firmware/pico2'],
  [/^firmware\/(system|sleep|main)/, 'firmware/sleep firmware/faults firmware/boot firmware/pico2'],
  [/^firmware/, 'firmware/main-loop firmware/'],
  [/^host\/apps\/terminal/, 'apps/terminal/'],
  [
    /^host\/apps\/(web\/[^/]*$|cli\/commands\/web)/,
    'apps/web/server long/page-site apps/web/mirror',
  ],
  [/^host\/apps\/web\/page\/(code|levels|build|connect|workshop)/, 'apps/web/making long/making'],
  [/^host\/apps\/web\/page\/code/, 'long/page-code'],
  [/^host\/apps\/web\/page\/build/, 'long/page-build'],
  [/^host\/apps\/web\/page\/connect/, 'long/page-connect'],
  [/^host\/apps\/web\/page\/workshop/, 'long/page-'],
  [
    /^host\/apps\/web\/page\/(?!code|levels|build|connect|workshop)/,
    'apps/web/playing long/playing apps/web/window long/page-keeping apps/web/input apps/web/files apps/web/handheld',
  ],
  [/^host\/console\/compiler/, 'console/compiler console/kit/ snake/own-modes'],
  [/^host\/(node|apps\/(cli|doctor))/, 'node/ apps/cli/'],
];

/** These hold a build's size and checksum, which any fault changes. */
const LEFT_OUT = /^test\/package\/|snake\/rules\/module|build\/shrink|firmware\/memory/;

function importsOf(file: string): string[] {
  const { importedFiles } = ts.preProcessFile(readFileSync(join(ROOT, file), 'utf8'));
  return importedFiles
    .filter(({ fileName }) => fileName.startsWith('.'))
    .map(({ fileName }) => stemOf(posix.join(file, '..', fileName)));
}

const stemOf = (file: string) => file.replace(/\.\w+$/, '');

const scripts = ['host', 'test'].flatMap((top) =>
  readdirSync(join(ROOT, top), { recursive: true, encoding: 'utf8' })
    .map((name) => `${top}/${name.replaceAll('\\', '/')}`)
    .filter((file) => /\.tsx?$/.test(file))
    .sort(),
);
const imports = new Map(scripts.map((file) => [stemOf(file), importsOf(file)]));
const tests = scripts.filter((file) => file.endsWith('.test.ts') && !LEFT_OUT.test(file));

/** How many imports lie between each script and the file. */
function distancesTo(file: string): Map<string, number> {
  const distances = new Map([[stemOf(file), 0]]);
  for (const [reached, distance] of distances)
    for (const [stem, imported] of imports)
      if (!distances.has(stem) && imported.includes(reached)) distances.set(stem, distance + 1);
  return distances;
}

export function witnessesOf(file: string): string[] {
  const listed = NEAREST.filter(([sources]) => sources.test(file))
    .flatMap(([, starts]) => starts.split(' '))
    .flatMap((start) => tests.filter((test) => test.startsWith(`test/${start}`)));
  const name = posix.basename(stemOf(file)).replaceAll('_', '-');
  const named = listed.filter((test) => posix.basename(test).startsWith(name));
  if (!file.startsWith('host/')) return [...new Set([...named, ...listed, ...tests])];

  const distances = distancesTo(file);
  const words = stemOf(file).split(/[/-]/).slice(1);
  const likelihood = (test: string) => {
    const shared = words.filter((word) => test.includes(word.replace(/s$/, ''))).length;
    const distance = distances.get(stemOf(test));
    return shared + (distance ? 4 / distance : 0) + 2 * +listed.includes(test);
  };
  return tests.toSorted((a, b) => likelihood(b) - likelihood(a));
}
