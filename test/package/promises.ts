// What holds however the package was installed.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { SUPPLIES_FILE } from '../../host/apps/web/supplies-message.js';
import type { Installation } from './installation.js';

export const FLASH = 'flash --board max7219-8x8 --out snake.uf2';
export const EMULATE = 'emulate --board max7219-8x8 --headless';
export const PLAY = 'play --plain --mode wrap --seed 1';

const noticesOf = ({ home }: Installation) =>
  readFileSync(join(home, 'dist/THIRD-PARTY-NOTICES.txt'), 'utf8');

export function itPlays(installed: Installation) {
  it('plays and runs', () => {
    expect(installed.snake(PLAY, { input: 'q' })).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('Food value'),
    });
    expect(JSON.parse(installed.snake('run --seed 1 --moves U..').stdout).steps).toBe(2);
  });

  it('serves and writes the page, with its notices', async () => {
    const line = await installed.start('web --no-open --http-port 0', /http:/);
    const page = /http:\S+/.exec(line)![0];
    expect(await (await fetch(page)).text()).toContain('Pocket Snake');
    const compiler = await (await fetch(new URL('snake-compiler.js', page))).arrayBuffer();
    expect(installed.snake('web --out site').status).toBe(0);
    const notices = readFileSync(installed.at('site/snake-notices.txt'), 'utf8');
    expect(notices).toMatch(/^assemblyscript .*Apache License.*^zod .*Permission is hereby/ms);
    expect(noticesOf(installed)).toContain(notices);

    expect(
      readFileSync(installed.at('site/snake-compiler.js')).equals(new Uint8Array(compiler)),
    ).toBe(true);
    const compilers = readFileSync(installed.at('site/snake-compiler-notices.txt'), 'utf8');
    expect(compilers).toMatch(/^binaryen .*Apache License/ms);
    expect(noticesOf(installed)).toContain(compilers);
  });
}

export function itHasFirmware(installed: Installation) {
  it('flashes and emulates', async () => {
    expect(installed.snake(FLASH).status).toBe(0);
    expect(readFileSync(installed.at('snake.uf2'), 'latin1')).toMatch(/^UF2\n/);
    expect(installed.snake(`${FLASH} --chip rp2350`).status).toBe(0);
    await installed.start(EMULATE, /is ready/);
    expect(installed.snake('doctor').stdout).toMatch(/ok +Firmware/);
  });

  it('writes a site that has both images, with their notices', () => {
    expect(installed.snake('web --out workshop').status).toBe(0);
    const read = (name: string) => readFileSync(installed.at('workshop', name), 'utf8');
    for (const image of ['firmware.bin', 'firmware-rp2350.bin']) {
      const bytes = readFileSync(join(installed.home, 'dist', image), 'base64');
      expect(read(SUPPLIES_FILE).includes(bytes), image).toBe(true);
    }
    expect(read('snake-firmware-notices.txt')).toMatch(/^wasm3 /m);
  });

  it.each([
    /firmware\.bin, firmware-rp2350\.bin/,
    /^wasm3 .*?Steven Massey, Volodymyr Shymanskyy\n\nPermission/ms,
    /Pico SDK .*?Raspberry Pi \(Trading\).*?SUCH DAMAGE/s,
    /^TinyUSB .*?Ha Thach/ms,
    /^libgcc .*?Runtime Library/ms,
    /^newlib .*?University of California/ms,
  ])('has the notice %s', (notice) => expect(noticesOf(installed)).toMatch(notice));
}
