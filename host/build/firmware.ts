import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { FIRMWARE_FILE, ROOT } from '../node/assets.js';
import { findProgram } from '../node/system/programs.js';
import { FIRMWARE_TOOLS } from '../node/system/tools.js';
import { cHeader } from './c-header.js';
import { installTools } from './install-tools.js';
import { run } from './shell.js';
import { CACHE, type Part } from './stamps.js';
import { picoSdk, wasm3 } from './third-party.js';

const SOURCE = join(ROOT, 'firmware');
export const FIRMWARE_BUILD = join(CACHE, 'firmware');
export const GENERATED_DIR = join(CACHE, 'generated');

function writeHeader(): void {
  const file = join(GENERATED_DIR, 'generated.h');
  const text = cHeader();
  mkdirSync(GENERATED_DIR, { recursive: true });
  // An untouched header spares a full rebuild.
  if (!existsSync(file) || readFileSync(file, 'utf8') !== text) writeFileSync(file, text);
}

function configure(): void {
  const args = [
    ...['-S', SOURCE, '-B', FIRMWARE_BUILD],
    ...(findProgram('ninja') ? ['-G', 'Ninja'] : []),
    '-DCMAKE_BUILD_TYPE=Release',
    `-DPICO_SDK_PATH=${picoSdk()}`,
    `-DWASM3_DIR=${wasm3()}`,
    `-DGENERATED_DIR=${GENERATED_DIR}`,
  ];
  const stamp = join(FIRMWARE_BUILD, 'arguments');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === args.join()) return;
  // CMake refuses a build folder that has moved, or that was made for another SDK or generator.
  rmSync(FIRMWARE_BUILD, { recursive: true, force: true });
  run('cmake', args);
  writeFileSync(stamp, args.join());
}

export const firmware: Part = {
  name: 'firmware',
  recipe: import.meta.url,
  reads: () => [SOURCE],
  output: FIRMWARE_FILE,
  async build() {
    await installTools(FIRMWARE_TOOLS);
    writeHeader();
    configure();
    run('cmake', ['--build', FIRMWARE_BUILD, '--parallel', String(availableParallelism())]);
    copyFileSync(join(FIRMWARE_BUILD, 'firmware.bin'), FIRMWARE_FILE);
  },
};
