// The site's copy of the firmware. Without one, all works but the UF2 and the emulator.
import { spawn } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { MICROCONTROLLERS } from '../../hardware/boards/microcontrollers.js';
import { BUILDER, FIRMWARE_NOTICES, IS_CHECKOUT } from '../../node/assets.js';
import { hasFirmware } from '../../node/firmware.js';
import { readSupplies } from '../../node/handheld-image.js';
import { FIRMWARE_TOOLS, missingTools } from '../../node/system/tools.js';
import { SUPPLIES_VARIABLE, type SuppliesMessage } from './supplies-message.js';

let building: Promise<unknown> | undefined;
let isBuilding = false;

/** In a checkout that has the tools, once. Nobody is asked to install any. */
export function buildMissingFirmware(): Promise<unknown> | undefined {
  if (building || hasFirmware() || !IS_CHECKOUT || missingTools(FIRMWARE_TOOLS).length)
    return building;
  isBuilding = true;
  const builder = spawn(process.execPath, [BUILDER, 'firmware'], { stdio: ['ignore', 2, 2] });
  building = new Promise((resolve) => builder.on('close', resolve).on('error', resolve));
  return building.then(() => (isBuilding = false));
}

function suppliesMessage(): SuppliesMessage {
  void buildMissingFirmware();
  if (isBuilding) return 'The firmware is being built, which takes a minute. Try again then.';
  // A site may be published, so it does not quote a failed build, which names its maker's folders.
  if (!hasFirmware()) {
    return 'This site was made without the firmware. Its maker can run `snake doctor` to learn what is missing, and then make it again.';
  }
  const { firmware, builtIn, chooser } = readSupplies();
  const text = (bytes: Uint8Array): string => Buffer.from(bytes).toString('base64');
  return {
    firmware: Object.fromEntries(MICROCONTROLLERS.map((chip) => [chip.name, text(firmware(chip))])),
    builtIn: builtIn.map(({ name, bytes }) => ({ name, wasm: text(bytes) })),
    chooser: text(chooser),
  };
}

export function suppliesScript(): Buffer {
  return Buffer.from(`globalThis.${SUPPLIES_VARIABLE} = ${JSON.stringify(suppliesMessage())};\n`);
}

export function firmwareNotices(): Buffer {
  return existsSync(FIRMWARE_NOTICES)
    ? readFileSync(FIRMWARE_NOTICES)
    : Buffer.from('This site has no firmware.\n');
}
