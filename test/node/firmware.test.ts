// Finding the firmware, in a folder that stands in for a checkout or an installed package.
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import {
  type Microcontroller,
  MICROCONTROLLERS,
} from '../../host/hardware/boards/microcontrollers.js';

const ASSETS = '../../host/node/assets.js';

afterEach(() => {
  vi.doUnmock(ASSETS);
  vi.resetModules();
  vi.unstubAllEnvs();
});

async function copyWith(built: readonly Microcontroller[], isCheckout: boolean) {
  const inHome = (name: string) => join(process.env.SNAKE_HOME!, name);
  const firmwarePath = ({ firmwareFile }: Microcontroller) => inHome(firmwareFile);
  const files = MICROCONTROLLERS.map(firmwarePath);
  const [builder, ran, failure] = ['builder.cjs', 'ran', 'failure.txt'].map(inHome);
  const written = JSON.stringify([...files, ran]);
  writeFileSync(
    builder,
    `for (const file of ${written}) require('fs').writeFileSync(file, 'new');`,
  );
  for (const chip of built) writeFileSync(firmwarePath(chip), chip.name);
  vi.resetModules();
  vi.doMock(ASSETS, () => ({
    BUILDER: builder,
    FIRMWARE_FAILURE_FILE: failure,
    FIRMWARE_FILES: files,
    IS_CHECKOUT: isCheckout,
    firmwarePath,
  }));
  const firmware = await import('../../host/node/firmware.js');
  return { ...firmware, builder, failure, hasBuilt: () => existsSync(ran) };
}

test.each([true, false])('what is there is not built again (checkout: %s)', async (isCheckout) => {
  const { obtainFirmware, hasBuilt } = await copyWith(MICROCONTROLLERS, isCheckout);
  for (const chip of MICROCONTROLLERS) expect(String(obtainFirmware(chip))).toBe(chip.name);
  expect(hasBuilt()).toBe(false);
});

test('a checkout builds it if either image is missing', async () => {
  const { obtainFirmware } = await copyWith(MICROCONTROLLERS.slice(0, 1), true);
  expect(String(obtainFirmware())).toBe('new');
});

test('a checkout whose build fails says how to try again', async () => {
  const { obtainFirmware, builder } = await copyWith([], true);
  writeFileSync(builder, 'process.exit(1)');
  expect(obtainFirmware).toThrow('npm run firmware');
});

test('an installed package builds nothing, and says what stood in the way', async () => {
  const { obtainFirmware, explainMissingFirmware, hasBuilt, failure } = await copyWith([], false);
  vi.stubEnv('PATH', '');
  expect(obtainFirmware).toThrow(/installed without the firmware.*- Install .*cmake/s);
  expect([hasBuilt(), explainMissingFirmware().includes('Mend')]).toEqual([false, false]);
  writeFileSync(failure, 'The disk is full.');
  expect(obtainFirmware).toThrow('Mend what stopped the build:\nThe disk is full.');
});

test('an installed package that has all the tools is told to install none', async () => {
  const { explainMissingFirmware } = await copyWith([], false);
  const { FIRMWARE_TOOLS } = await import('../../host/node/system/tools.js');
  for (const tool of FIRMWARE_TOOLS) tool.isPresent = () => true;
  expect(explainMissingFirmware().match(/^- .*/gm)).toEqual([
    '- Uninstall pocket-snake and install it again from git.',
  ]);
});
