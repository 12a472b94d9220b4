// `snake doctor`, on computers that a test makes up.
import { beforeEach, describe, expect, it, vi } from 'vitest';
import manifest from '../../../package.json' with { type: 'json' };
import { Failure } from '../../../host/common/errors.js';
import * as assets from '../../../host/node/assets.js';
import { hasFirmware } from '../../../host/node/firmware.js';
import { THIS_COMPUTER } from '../../../host/node/flashing/computer.js';
import { openPort } from '../../../host/node/ports/open-port.js';
import { loadBinding, THESE_PORTS } from '../../../host/node/ports/ports.js';
import { missingTools } from '../../../host/node/system/tools.js';
import { ScriptedHandheld } from '../../hardware/link/scripted-handheld.js';
import { snake } from './in-process.js';

vi.mock('../../../host/node/assets.js', { spy: true });
vi.mock('../../../host/node/firmware.js', () => ({
  hasFirmware: vi.fn(),
  explainMissingFirmware: () => 'Build it.',
}));
vi.mock('../../../host/node/flashing/computer.js', () => ({ THIS_COMPUTER: {} }));
vi.mock('../../../host/node/ports/ports.js', () => ({ THESE_PORTS: {}, loadBinding: vi.fn() }));
vi.mock('../../../host/node/ports/open-port.js', () => ({ openPort: vi.fn() }));
vi.mock('../../../host/node/system/tools.js', () => ({
  FIRMWARE_TOOLS: [{ name: 'gcc' }, { name: 'cmake' }],
  SOCAT: { name: 'socat' },
  missingTools: vi.fn(),
  installCommand: () => 'get them',
}));

const OURS = { path: '/fake/a', vendorId: '2e8a', productId: '000a', serialNumber: 'SNAKE1' };
const OLDEST = manifest.engines.node.replace('>=', '');
const onNode = (node: string) =>
  vi.spyOn(process, 'versions', 'get').mockReturnValue({ ...process.versions, node });
const WELL = [
  `ok      Node        ${OLDEST}`,
  'ok      Game        built, and it starts',
  'ok      Firmware    built, for a Pico and a Pico 2',
  'ok      Toolchain   installed, for building the firmware',
  'ok      socat       installed, for `snake emulate --pty`',
  'ok      serialport  its native part loads',
  'ok      udevadm     installed, for finding ports',
  'ok      Ports       a handheld on "/fake/a"',
  'ok      Access      "/fake/a" is free, and you have permission to use it',
  'ok      Handshake   mine answers, with firmware 1.2',
  'ok      Boot drive  none now. To flash a new Pico, hold BOOTSEL while you plug it in.',
];
let handheld: ScriptedHandheld;

beforeEach(() => {
  onNode(OLDEST);
  vi.spyOn(process, 'platform', 'get').mockReturnValue('linux');
  handheld = new ScriptedHandheld({ Info: { board: 'mine', firmware: '1.2' } });
  vi.mocked(hasFirmware).mockReturnValue(true);
  vi.mocked(missingTools).mockReturnValue([]);
  vi.mocked(openPort).mockResolvedValue(handheld);
  Object.assign(THESE_PORTS, {
    platform: 'linux',
    list: async () => [OURS, { path: '/fake/modem' }],
  });
  Object.assign(THIS_COMPUTER, { isWsl: false, list: () => [], readText: () => undefined });
});

/** The exit status, the lines that a well computer does not get, and the topics that it alone gets. */
async function findings(flags = '') {
  const { status, out } = await snake(`doctor ${flags}`);
  const lines = out.trimEnd().split('\n');
  const topicOf = (line: string) => line.slice(8, 20).trim();
  const absent = WELL.map(topicOf).filter((topic) => !lines.map(topicOf).includes(topic));
  return [
    status,
    ...lines.filter((line) => !WELL.includes(line)),
    ...absent.map((topic) => `no ${topic}`),
  ];
}

it('finds all well, and frees the port', async () => {
  expect([await snake('doctor'), handheld.closes]).toEqual([
    { status: 0, out: `${WELL.join('\n')}\n`, err: '' },
    1,
  ]);
});

describe('of the software', () => {
  it('fails only a Node that is too old', async () => {
    onNode('20.9.0');
    expect(await findings()).toEqual([
      1,
      `broken  Node        20.9.0 is too old. Install ${OLDEST} or later.`,
    ]);
    onNode('100.0.0');
    expect(await findings()).toEqual([0, 'ok      Node        100.0.0']);
  });

  it.each([
    [new Failure('Not built.'), 'Not built.'],
    [undefined, `The built game is damaged. Delete the dist folder. ${assets.REBUILD}`],
  ])('fails a game that is missing or will not start (%#)', async (error, words) => {
    vi.mocked(assets.loadGame).mockImplementation(() => {
      if (error) throw error;
      return {} as never;
    });
    expect(await findings()).toEqual([1, `broken  Game        ${words}`]);
  });

  it('notes what is not installed', async () => {
    vi.mocked(hasFirmware).mockReturnValue(false);
    vi.mocked(missingTools).mockImplementation((tools) => tools);
    expect(await findings()).toEqual([
      0,
      'note    Firmware    Build it.',
      'note    Toolchain   For building the firmware, install gcc, cmake: get them',
      'note    socat       For `snake emulate --pty`, install socat: get them',
    ]);
  });

  it('leaves out what an installed package on Windows has no use for', async () => {
    vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
    vi.spyOn(assets, 'IS_CHECKOUT', 'get').mockReturnValue(false);
    THESE_PORTS.platform = 'win32';
    expect(await findings()).toEqual([0, 'no Toolchain', 'no socat', 'no udevadm']);
  });
});

describe('of the hardware', () => {
  const UNTRIED = ['no Access', 'no Handshake'];

  it('tries no port without the binding', async () => {
    vi.mocked(loadBinding).mockRejectedValue(new Failure('Not here.'));
    expect(await findings('--port /fake/a')).toEqual([
      0,
      'note    serialport  Not here.',
      'no udevadm',
      'no Ports',
      ...UNTRIED,
    ]);
  });

  it('tries a named port that is not listed, or cannot be', async () => {
    THESE_PORTS.list = async () => [];
    expect(await findings()).toEqual([
      0,
      expect.stringMatching(/^note {4}Ports {7}No handheld was found/),
      ...UNTRIED,
    ]);
    expect(await findings('--port /fake/a')).toEqual([0, 'no Ports']);
    THESE_PORTS.list = () => Promise.reject(new Failure('No list.'));
    expect(await findings('--port /fake/a')).toEqual([
      0,
      'note    Ports       No list.',
      'no udevadm',
    ]);
  });

  it('says how far it got with a handheld, and tells of its last fault', async () => {
    handheld.answers.Info = { board: 'mine', firmware: '1.2', fault: 'a trap' };
    expect(await findings()).toEqual([
      0,
      'note    Handheld    A game failed: a trap. See `snake info`.',
    ]);
    handheld.answers.Hello = { protocol: 9 };
    expect(await findings()).toEqual([
      0,
      expect.stringMatching(/^note {4}Handshake .*protocol version 9/),
    ]);
    vi.mocked(openPort).mockRejectedValue(new Failure('Busy.'));
    expect(await findings()).toEqual([0, 'note    Access      Busy.', 'no Handshake']);
  });

  it('finds a Pico that waits, even under WSL', async () => {
    const files: Record<string, string> = {
      '/proc/mounts': 'a /pico vfat',
      '/pico/INFO_UF2.TXT': 'Board-ID: RPI-RP2',
    };
    Object.assign(THIS_COMPUTER, { isWsl: true, readText: (path: string) => files[path] });
    expect(await findings()).toEqual([
      0,
      'ok      Boot drive  a Pico waits at "/pico". Run `snake flash`.',
    ]);
  });
});
