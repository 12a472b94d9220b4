import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { type Microcontroller, MICROCONTROLLERS } from '../hardware/boards/microcontrollers.js';
import { FIRMWARE_FILES, FIRMWARE_NOTICES, firmwarePath, ROOT } from '../node/assets.js';
import { findProgram } from '../node/system/programs.js';
import { FIRMWARE_TOOLS } from '../node/system/tools.js';
import { cHeader } from './c-header.js';
import { installTools } from './install-tools.js';
import { firmwareNotices } from './notices/firmware.js';
import { run } from './shell.js';
import { CACHE, type Part } from './stamps.js';
import { picoSdk, wasm3 } from './third-party.js';

const SOURCE = join(ROOT, 'firmware');
export const buildFolder = ({ name }: Microcontroller): string => join(CACHE, 'firmware', name);
const GENERATED_DIR = join(CACHE, 'generated');

function writeHeader(): void {
  const file = join(GENERATED_DIR, 'generated.h');
  const text = cHeader();
  mkdirSync(GENERATED_DIR, { recursive: true });
  // An untouched header spares a full rebuild.
  if (!existsSync(file) || readFileSync(file, 'utf8') !== text) writeFileSync(file, text);
}

function configure(microcontroller: Microcontroller): void {
  const folder = buildFolder(microcontroller);
  const args = [
    ...['-S', SOURCE, '-B', folder],
    ...(findProgram('ninja') ? ['-G', 'Ninja'] : []),
    '-DCMAKE_BUILD_TYPE=Release',
    `-DMICROCONTROLLER=${microcontroller.name}`,
    `-DPICO_BOARD=${microcontroller.sdkBoard}`,
    `-DPICO_SDK_PATH=${picoSdk()}`,
    `-DWASM3_DIR=${wasm3()}`,
    `-DGENERATED_DIR=${GENERATED_DIR}`,
  ];
  const stamp = join(folder, 'arguments');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === args.join()) return;
  // CMake refuses a build folder that has moved, or that was made for another SDK or generator.
  rmSync(folder, { recursive: true, force: true });
  run('cmake', args);
  writeFileSync(stamp, args.join());
}

export const firmware: Part = {
  name: 'firmware',
  recipe: import.meta.url,
  reads: () => [SOURCE],
  output: FIRMWARE_FILES[0],
  moreOutputs: [...FIRMWARE_FILES.slice(1), FIRMWARE_NOTICES],
  async build() {
    await installTools(FIRMWARE_TOOLS);
    writeHeader();
    for (const microcontroller of MICROCONTROLLERS) {
      const folder = buildFolder(microcontroller);
      configure(microcontroller);
      run('cmake', ['--build', folder, '--parallel', String(availableParallelism())]);
      copyFileSync(join(folder, 'firmware.bin'), firmwarePath(microcontroller));
    }
    writeFileSync(FIRMWARE_NOTICES, firmwareNotices());
  },
};
