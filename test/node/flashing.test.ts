// The edges of finding a boot drive and copying to it, and this computer's own way to do so.
import * as fs from 'node:fs';
import { open } from 'node:fs/promises';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { builtInBoard } from '../../host/hardware/boards/built-in.js';
import { buildImage } from '../../host/hardware/boards/uf2.js';
import { checkDrive, presentDrive, waitForDrive } from '../../host/node/flashing/choose-drive.js';
import { type Computer, THIS_COMPUTER } from '../../host/node/flashing/computer.js';
import { copyImage } from '../../host/node/flashing/copy.js';
import { findBootDrives, pathOnDrive } from '../../host/node/flashing/drives.js';
import { type FlashJob, flashPico } from '../../host/node/flashing/flash-pico.js';
import { failingWith, systemError } from './system-errors.js';

vi.mock('node:fs', { spy: true });
vi.mock('node:fs/promises');

const PICO = 'Board-ID: RPI-RP2\n';
const INFO = '/mnt/a/INFO_UF2.TXT';
const image = buildImage({
  firmware: new Uint8Array(20_000),
  board: builtInBoard('max7219-8x8')!,
  game: new Uint8Array(9),
});

function computerWith(files: Record<string, string>, more: Partial<Computer> = {}) {
  const computer = {
    platform: 'linux' as const,
    isWsl: false,
    time: 0,
    /** Nothing is mounted before this. */
    appearsAt: 0,
    calls: [] as (number | string)[],
    failure: (): Error | undefined => undefined,
    readText: (path: string) => (computer.time >= computer.appearsAt ? files[path] : undefined),
    list(folder: string) {
      const inside = Object.keys(files).filter((path) => path.startsWith(`${folder}/`));
      return inside.length
        ? inside.map((path) => path.slice(folder.length + 1).split('/')[0])
        : undefined;
    },
    isDenied: () => false,
    now: () => computer.time,
    sleep: async (ms: number) => void (computer.time += ms),
    create: async () => ({
      async write({ length }: Uint8Array) {
        computer.calls.push(length);
        const failure = computer.failure();
        if (failure) throw failure;
      },
      close: async () => void computer.calls.push('close'),
    }),
  };
  return Object.assign(computer, more);
}

describe('finding a drive', () => {
  it('looks on FAT file systems and under the usual folders, and lists each once', () => {
    const mounts = 'a /x vfat rw\nb /y msdos rw\nc /z ext4 rw\nd /mnt/a vfat rw';
    const files = Object.fromEntries(
      ['/x', '/y', '/z', '/mnt/a'].map((path) => [`${path}/INFO_UF2.TXT`, PICO]),
    );
    const computer = computerWith({
      ...files,
      '/mnt/chromeos/removable/b/info_uf2.txt': '',
      '/proc/mounts': mounts,
    });
    expect(findBootDrives(computer).map(({ path, boardId }) => `${path} ${boardId}`)).toEqual([
      '/x RPI-RP2',
      '/y RPI-RP2',
      '/mnt/a RPI-RP2',
      '/mnt/chromeos/removable/b ',
    ]);
  });

  it('takes a bare letter for the top of a drive on Windows', () => {
    const computer = computerWith({}, { platform: 'win32' });
    expect(['e:', 'E:\\x'].map((drive) => pathOnDrive(computer, drive, 'a'))).toEqual([
      'e:\\a',
      'E:\\x\\a',
    ]);
  });

  it('is not put off by a shut drive when another is ready, or by one that is open', () => {
    const files = { '/mnt/RPI-RP2/a': '' };
    expect(presentDrive(computerWith({ ...files, [INFO]: PICO }, { isDenied: () => true }))).toBe(
      '/mnt/a',
    );
    expect(presentDrive(computerWith(files))).toBeUndefined();
  });

  it.each([
    ['', false, /^"" is not a Pico's boot drive: .*Unplug the Pico/],
    ['/mnt/b', false, /: no folder can be read there/],
    ['/mnt/a', true, /: it belongs to the board "SAMD21"/],
  ])('refuses %j', (path, isDenied, words) => {
    const computer = computerWith(
      { 'INFO_UF2.TXT': PICO, [INFO]: 'Board-ID: SAMD21' },
      { isDenied: () => isDenied },
    );
    expect(() => checkDrive(computer, path)).toThrow(words);
  });

  it.each([
    ['linux', ['If your desktop does not mount that drive, mount it now.']],
    ['darwin', []],
  ] as const)('on %s says what to do, and waits two minutes', async (platform, more) => {
    const [computer, said] = [computerWith({}, { platform }), [] as string[]];
    await expect(waitForDrive(computer, (line) => said.push(line))).rejects.toThrow('in 2 minutes');
    expect([computer.time, ...said]).toEqual([
      120_000,
      'Waiting for a Pico.',
      'Hold its BOOTSEL button while you plug it in. Its drive is RPI-RP2 or RP2350.',
      ...more,
      'Ctrl-C gives up.',
    ]);
  });
});

describe('copying', () => {
  it('goes in pieces of 32 KiB, with the last block alone', async () => {
    const [computer, shares] = [computerWith({ [INFO]: PICO }), [] as number[]];
    await copyImage(computer, '/mnt/a', image, (share) =>
      shares.push(Math.round(share * image.length)),
    );
    expect(computer.calls).toEqual([32768, 32768, image.length - 65536 - 512, 512, 'close']);
    expect(shares).toEqual([0, 32768, 65536, image.length - 512, image.length]);
  });

  it('writes nothing to a drive that has gone', async () => {
    await expect(copyImage(computerWith({}), '/mnt/a', image, () => {})).rejects.toThrow(
      'disappeared, so nothing was written',
    );
  });

  it.each([
    [1, 'EIO', /stopped at 0%: EIO: no\./],
    [1, 'EACCES', /^You may not write to "\/mnt\/a"/],
    [2, 'EACCES', /stopped at 4\d%: EACCES: no\./],
  ])(
    'explains a failure of piece %i with %s, and ends its bar first',
    async (piece, code, words) => {
      const computer = computerWith({ [INFO]: PICO });
      computer.failure = () => (computer.calls.length === piece ? systemError(code) : undefined);
      let said = '';
      const flashing = flashPico({ image }, computer, {
        isTTY: true,
        write: (text) => (said += text),
      });
      await expect(flashing).rejects.toThrow(words);
      expect(said).toMatch(/^Writing to "\/mnt\/a"\.\n\r\[[^\n]*%\n$/);
      expect(computer.calls.at(-1)).toBe('close');
    },
  );
});

describe('a running handheld', () => {
  /** Gives what is said before the writing, and when that begins. */
  async function flash(job: Partial<FlashJob>, restarts: boolean, appearsAt = 1000) {
    const computer = Object.assign(computerWith({ [INFO]: PICO }), { appearsAt });
    const said: string[] = [];
    const restart: FlashJob['restart'] = async (port, say) => (say(`Asked ${port}.`), restarts);
    const write = (text: string) =>
      said.push(text.startsWith('Writing') ? `At ${computer.time}.` : text.trim());
    await flashPico({ image, restart, ...job }, computer, { write }).catch(({ message }) =>
      write(message),
    );
    return said.join(' ');
  }

  it.each([
    [{}, true, 1000, /^Asked undefined\. At 1000\./],
    [{ port: 'p' }, true, 9000, /^Asked p\. Waiting for a Pico.* At 9000\./],
    [{ port: 'p' }, false, 1000, /^Asked p\. Waiting for a Pico.* At 1000\./],
    [{}, true, 0, /^At 0\./],
    [{ port: 'p' }, true, 0, /^A Pico already waits at "\/mnt\/a"\. Leave out --port/],
    [{ port: 'p', drive: '/mnt/a' }, true, 1000, /^Asked p\. At 1000\./],
    [{ port: 'p', drive: '/mnt/a' }, false, 1000, /^Asked p\. "\/mnt\/a" is not/],
    [{ drive: '/mnt/a' }, true, 1000, /^"\/mnt\/a" is not/],
  ])('with %j (restarts: %s) and a drive from %i ms', async (job, restarts, appearsAt, words) => {
    expect(await flash(job, restarts, appearsAt)).toMatch(words);
  });
});

describe('this computer', () => {
  beforeEach(() => process.chdir(process.env.SNAKE_HOME!));

  it('reads only ordinary files, lists only folders, and knows a shut one', () => {
    fs.writeFileSync('a', 'text');
    const { readText, list, isDenied } = THIS_COMPUTER;
    expect([readText('a'), readText('b'), list('.'), list('a')]).toEqual([
      'text',
      undefined,
      ['a'],
      undefined,
    ]);
    vi.mocked(fs.statSync).mockReturnValueOnce({ isFile: () => false } as never);
    expect(readText('a')).toBeUndefined();
    vi.mocked(fs.readdirSync).mockImplementationOnce(failingWith('EPERM'));
    expect(['.', '.', 'b'].map(isDenied)).toEqual([true, false, false]);
  });

  it('syncs each piece, and does without on a drive that cannot', async () => {
    const sync = vi
      .fn()
      .mockRejectedValueOnce(systemError('EINVAL'))
      .mockRejectedValue(systemError('EIO'));
    const handle = { writeFile: vi.fn(), sync, close: vi.fn() };
    vi.mocked(open).mockResolvedValue(handle as never);
    const file = await THIS_COMPUTER.create('a');
    await file.write(Uint8Array.of(1));
    await expect(file.write(Uint8Array.of(2))).rejects.toThrow('EIO');
    await file.close();
    expect([handle.writeFile.mock.calls.join(), handle.close.mock.calls.length]).toEqual([
      '1,2',
      1,
    ]);
  });
});
