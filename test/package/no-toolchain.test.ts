import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { SUPPLIES_FILE } from '../../host/apps/web/supplies-message.js';
import { GIT_URL, Installation } from './installation.js';
import { EMULATE, FLASH, itPlays } from './promises.js';

const FOR_GIT = ['git', 'basename', 'sed', 'uname'];

describe('installed globally from git, with no toolchain', () => {
  const installed = new Installation({ global: true });
  beforeAll(() => {
    const PATH = installed.pathWith('node', 'npm', 'sh', ...FOR_GIT);
    for (const name of ['apt-get', 'sudo']) {
      const script = `#!/bin/sh\n: > '${installed.at('meddled')}'\n`;
      writeFileSync(join(PATH, name), script, { mode: 0o755 });
    }
    installed.install(['--global', '--prefix', installed.folder, GIT_URL], { PATH });
  });

  itPlays(installed);

  it('writes a site that says why it cannot flash', () => {
    const { status, stderr } = installed.snake('web --out bare');
    expect(status).toBe(0);
    expect(stderr).toMatch(/without the firmware.*npm pack/s);
    const supplies = readFileSync(installed.at('bare', SUPPLIES_FILE), 'utf8');
    expect(supplies).toMatch(/made without the firmware.*snake doctor/);
  });

  it('has serialport', () => expect(installed.snake('doctor').stdout).toMatch(/ok +serialport/));

  it('leaves the system alone', () => expect(existsSync(installed.at('meddled'))).toBe(false));

  it.each([
    [FLASH, 1],
    [EMULATE, 1],
    ['doctor', 0],
  ])('says in `%s` what flashing needs', (line, expected) => {
    const { status, stdout, stderr } = installed.snake(line);
    expect(status).toBe(expected);
    expect(stdout + stderr).toMatch(/without the firmware.*npm pack.*cross compiler.*again/s);
    expect(stdout + stderr).not.toContain('npm run');
  });
});
