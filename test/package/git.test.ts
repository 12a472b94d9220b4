import { beforeAll, describe } from 'vitest';
import { picoSdk } from '../../host/build/third-party.js';
import { GIT_URL, Installation } from './installation.js';
import { itHasFirmware, itPlays } from './promises.js';

describe('installed from git, with the toolchain', () => {
  const installed = new Installation();
  beforeAll(() => installed.install([GIT_URL], { PICO_SDK_PATH: picoSdk() }));
  itPlays(installed);
  itHasFirmware(installed);
});
