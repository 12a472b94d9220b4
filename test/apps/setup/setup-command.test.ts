// `snake setup` around its questions: the prompts, the way to the Pico, and what is said at the end.
import { existsSync, readFileSync } from 'node:fs';
import * as prompts from '@clack/prompts';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { BoardFile } from '../../../host/apps/setup/board-file.js';
import { drawSketch, terminalAsker } from '../../../host/apps/setup/terminal-asker.js';
import { usbBench } from '../../../host/apps/setup/usb-bench.js';
import { Failure } from '../../../host/common/errors.js';
import { obtainFirmware } from '../../../host/node/firmware.js';
import { THIS_COMPUTER } from '../../../host/node/flashing/computer.js';
import { copyImage, driveGoes } from '../../../host/node/flashing/copy.js';
import { askForBootDrive } from '../../../host/node/ports/boot-drive.js';
import { dialler } from '../../../host/node/ports/reconnect.js';
import { writeUserFile } from '../../../host/node/user-files.js';
import { ScriptedAsker } from '../../hardware/setup/scripted-asker.js';
import { done, happen, output, refusalOf, snake, withTerminal } from '../cli/in-process.js';

const run = vi.hoisted(() => vi.fn());
vi.mock('@clack/prompts', () => ({
  intro: vi.fn(),
  outro: vi.fn(),
  select: vi.fn(),
  text: vi.fn(),
  log: { message: vi.fn() },
  isCancel: (answer: unknown) => typeof answer === 'symbol',
}));
vi.mock('../../../host/hardware/setup/setup.js', () => ({
  Setup: class {
    constructor(
      _: unknown,
      __: unknown,
      readonly keep: unknown,
    ) {}
    run = async () => run(this);
  },
}));
vi.mock('../../../host/node/firmware.js', () => ({ obtainFirmware: vi.fn() }));
vi.mock('../../../host/node/handheld-image.js', () => ({ imageFor: vi.fn() }));
vi.mock('../../../host/node/flashing/copy.js', () => ({ copyImage: vi.fn(), driveGoes: vi.fn() }));
vi.mock('../../../host/node/ports/boot-drive.js', () => ({ askForBootDrive: vi.fn() }));
vi.mock('../../../host/node/ports/reconnect.js', () => ({ dialler: vi.fn() }));
vi.mock('../../../host/node/user-files.js', { spy: true });

const firstArguments = (mock: unknown) =>
  vi.mocked(mock as () => void).mock.calls.map((call: unknown[]) => call[0]);
const blank = (width: number, height: number, isLit = false) => ({
  width,
  height,
  isLit: Array(width * height).fill(isLit),
});

describe('the command', () => {
  const NO_BUTTONS = (file: string) =>
    `The handheld keeps its scores, but has no buttons until you run \`snake flash --board ${file}\` or \`snake setup\`.\n`;
  beforeEach(() => withTerminal());

  it('greets, writes the file, and says that the handheld is ready', async () => {
    run.mockImplementation(({ keep }) => keep('text\n'));
    expect([await snake('setup --out a.json'), readFileSync('a.json', 'utf8')]).toEqual([
      done(),
      'text\n',
    ]);
    expect([prompts.intro, prompts.log.message, prompts.outro].flatMap(firstArguments)).toEqual([
      'Pocket Snake setup',
      'Wrote "a.json":\ntext',
      'The handheld is ready. Press A to play.',
    ]);
  });

  it('says how to finish with the file that it wrote', async () => {
    run.mockImplementation(async (setup) => {
      await setup.keep('');
      setup.leavesUnplayable = true;
      throw new Failure('Stopped.');
    });
    expect(await snake('setup --out a.json')).toEqual({
      status: 1,
      out: '',
      err: `${NO_BUTTONS('"a.json"')}error: Stopped.\n`,
    });
  });

  it('prints what was found before it dies of a signal', async () => {
    const kill = vi.spyOn(process, 'kill').mockReturnValue(true);
    let printed;
    run.mockImplementation((setup) => {
      Object.assign(setup, { unkept: '{}\n', leavesUnplayable: true });
      happen('SIGTERM');
      printed = output();
    });
    await snake('setup');
    expect(printed).toEqual({
      out: '{}\n',
      err: `\nSetup was stopped.\nNo file was written. This board file has what was found so far:\n${NO_BUTTONS('FILE')}`,
    });
    expect(kill.mock.calls).toEqual([[process.pid, 'SIGTERM']]);
  });

  it('asks nothing without the firmware, or without both halves of a terminal', async () => {
    vi.mocked(obtainFirmware).mockImplementation(() => {
      throw new Failure('No firmware.');
    });
    expect((await snake('setup')).err).toBe('error: No firmware.\n');
    for (const stream of ['stdin', 'stderr']) {
      withTerminal([stream]);
      expect(await refusalOf('setup')).toMatch(/^Setup asks questions/);
    }
    expect(run).not.toHaveBeenCalled();
  });
});

describe('the board file', () => {
  it('is offered a name that is free', async () => {
    const keep = () => new BoardFile(new ScriptedAsker(''), undefined).keep('');
    expect([await keep(), await keep(), await keep()]).toEqual([
      'my-board',
      'my-board-2',
      'my-board-3',
    ]);
  });

  it('goes elsewhere when the writing itself fails, and hides no bug', async () => {
    const failing = (error: Error) =>
      vi.mocked(writeUserFile).mockImplementationOnce(() => {
        throw error;
      });
    const asker = new ScriptedAsker('b.json');
    failing(new Failure('Full.'));
    expect([
      await new BoardFile(asker, 'a.json').keep(''),
      asker.said[0],
      existsSync('b.json'),
    ]).toEqual(['b', 'Full.', true]);
    failing(new TypeError('A bug.'));
    await expect(new BoardFile(asker, 'a.json').keep('')).rejects.toThrow('A bug.');
  });
});

describe('the prompts', () => {
  const choices = [
    { label: 'A', hint: 'first', value: 'a' },
    { label: 'B', value: 'b' },
  ];
  const sized = (columns: number, rows: number) => Object.assign(process.stderr, { columns, rows });
  beforeEach(() => () => void sized(0, 0));

  it('give the value that was chosen, and stop setup when one is cancelled', async () => {
    vi.mocked(prompts.select).mockResolvedValueOnce(1).mockResolvedValue(Symbol());
    expect(await terminalAsker.choose({ text: '?', choices })).toBe('b');
    expect(firstArguments(prompts.select)).toMatchObject([
      {
        message: '?',
        options: [
          { ...choices[0], value: 0 },
          { label: 'B', value: 1 },
        ],
      },
    ]);
    await expect(terminalAsker.choose({ text: '?', choices })).rejects.toThrow(
      'Setup was stopped.',
    );
    expect(prompts.log.message).not.toHaveBeenCalled();
  });

  it('judge an empty answer as the usual one', async () => {
    vi.mocked(prompts.text).mockImplementation(async ({ validate }) =>
      ['', 'b'].map(validate as never).join(),
    );
    expect(
      await terminalAsker.fillIn({ text: '?', usual: 'a', objection: (answer) => `No ${answer}` }),
    ).toBe('No a,No b');
  });

  it.each([
    [0, 0, 75, 32, '█'],
    [0, 0, 76, 32, '⣿'],
    [0, 0, 75, 34, '⣿'],
    [13, 12, 8, 8, '█'],
    [12, 12, 8, 8, '⣿'],
    [13, 11, 8, 8, '⣿'],
  ])(
    'in a window of %ix%i draw a sketch of %ix%i with %s',
    async (columns, rows, width, height, glyph) => {
      sized(columns, rows);
      vi.mocked(prompts.select).mockResolvedValue(0);
      await terminalAsker.choose({ text: '?', choices, sketch: blank(width, height, true) });
      expect(firstArguments(prompts.log.message)).toEqual([expect.stringContaining(`│${glyph}`)]);
    },
  );

  it('draw no dot beyond the edge of a sketch', () => {
    expect(drawSketch(blank(3, 5, true), 0, 0).split('\n')).toEqual([
      '┌──┐',
      '│⣿⡇│',
      '│⠉⠁│',
      '└──┘',
    ]);
  });

  it('tell things safely, within the window', () => {
    sized(33, 24);
    terminalAsker.tell(`\x1b${' word'.repeat(7)}`);
    expect(firstArguments(prompts.log.message)).toEqual([`^[${' word'.repeat(5)}\nword word`]);
  });
});

describe('the way to the Pico', () => {
  const FLASHING = 'Flashing the Pico.';
  const MOUNT = 'The Pico is in its boot drive already: it need only be mounted.';

  it.each([
    ['a drive that is there', {}, false, false, 0, [FLASHING]],
    ['a named drive', { drive: '/pico' }, false, false, 0, [FLASHING]],
    ['a handheld that it restarts', { port: 'p' }, false, true, 1000, ['Asked p.', FLASHING]],
    [
      'one with a named drive',
      { drive: '/pico' },
      false,
      true,
      1000,
      ['Asked undefined.', FLASHING],
    ],
    ['a new Pico', {}, false, false, 1000, ['Asked undefined.', 'Waiting for a Pico.', FLASHING]],
    ['one that is restarting', {}, true, false, 1000, [FLASHING]],
    [
      'one whose drive is not mounted',
      {},
      true,
      false,
      9000,
      [MOUNT, 'Waiting for a Pico.', FLASHING],
    ],
  ])('flashes %s', async (_, places, isRestarting, restarts, appearsAt, expected) => {
    let now = 0;
    const files: Record<string, string> = { '/pico/INFO_UF2.TXT': 'Board-ID: RPI-RP2' };
    if (!('drive' in places)) files['/proc/mounts'] = 'a /pico vfat';
    Object.assign(THIS_COMPUTER, {
      platform: 'linux',
      isWsl: false,
      list: () => undefined,
      isDenied: () => false,
      readText: (path: string) => (now >= appearsAt ? files[path] : undefined),
      now: () => now,
      sleep: async (ms: number) => (now += ms),
    });
    vi.mocked(askForBootDrive).mockImplementation(
      async (port, say) => (say(`Asked ${port}.`), restarts),
    );
    const [said, image] = [[] as string[], Uint8Array.of(1)];
    await usbBench(
      places,
      () => image,
      (line) => said.push(line),
    ).flash({} as never, isRestarting);
    expect([now, said.filter((line) => !/^(Hold|If|Ctrl)/.test(line))]).toEqual([
      appearsAt,
      expected,
    ]);
    expect(copyImage).toHaveBeenCalledWith(THIS_COMPUTER, '/pico', image, expect.any(Function));
    expect(driveGoes).toHaveBeenCalledAfter(vi.mocked(copyImage));
  });

  it('finds the handheld once, and dials that one from then on', async () => {
    vi.mocked(dialler).mockResolvedValue(async () => 'link' as never);
    const bench = usbBench({ port: 'p' }, vi.fn(), vi.fn());
    expect([await bench.connect(), await bench.connect(), firstArguments(dialler)]).toEqual([
      'link',
      'link',
      ['p'],
    ]);
  });
});
