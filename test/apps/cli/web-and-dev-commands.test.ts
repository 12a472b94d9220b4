// What `web` and `dev` start and stop, with stand-ins for the server, the browser and the stages.
import { writeFileSync } from 'node:fs';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { parseHttpPort } from '../../../host/apps/cli/commands/web.js';
import { openBrowser, servePage } from '../../../host/apps/web/server.js';
import { buildMissingFirmware } from '../../../host/apps/web/site-firmware.js';
import { Failure } from '../../../host/common/errors.js';
import { followGame } from '../../../host/node/dev/follow-game.js';
import { hasFirmware } from '../../../host/node/firmware.js';
import { done, happen, refusalOf, snake, withTerminal } from './in-process.js';

const { lasting, dialled, kind } = vi.hoisted(() => ({
  lasting: { serve: vi.fn(async () => {}) },
  dialled: vi.fn(),
  kind: (name: string) =>
    class {
      kind = name;
      board?: string;
      constructor(_: unknown, board?: unknown) {
        if (typeof board === 'string') this.board = board;
      }
      run = async () => {};
    },
}));
vi.mock('../../../host/node/ports/reconnect.js', () => {
  const use = (port: unknown, job: (one: object) => unknown) => (dialled(port), job(lasting));
  return { dialler: (port: unknown) => port, LastingLink: { use, useOrWait: use } };
});
vi.mock('../../../host/node/firmware.js', () => ({
  hasFirmware: vi.fn(),
  explainMissingFirmware: () => 'Build it.',
}));
vi.mock('../../../host/node/dev/follow-game.js', () => ({ followGame: vi.fn() }));
vi.mock('../../../host/apps/web/server.js', () => ({
  servePage: vi.fn(),
  openBrowser: vi.fn(),
  USUAL_PORT: 7625,
}));
vi.mock('../../../host/apps/web/site.js', () => ({
  readSite: () => 'site',
  writeSite: (_: unknown, out: string) => `${out}/index.html`,
}));
vi.mock('../../../host/apps/web/site-firmware.js', () => ({ buildMissingFirmware: vi.fn() }));
vi.mock('../../../host/apps/web/relay.js', () => ({ Relay: kind('relay') }));
vi.mock('../../../host/apps/web/dev-feed.js', () => ({ DevFeed: kind('feed') }));
vi.mock('../../../host/apps/dev/terminal-stage.js', () => ({ TerminalStage: kind('terminal') }));
vi.mock('../../../host/apps/dev/handheld-stage.js', () => ({ HandheldStage: kind('handheld') }));
vi.mock('../../../host/apps/terminal/session.js', () => ({
  withSession: (_: unknown, use: () => unknown) => use(),
}));
vi.mock('../../../host/apps/terminal/handheld/play-board.js', () => ({
  consoleOfBoard: ({ name }: { name: string }) => name,
}));

const OPEN = 'Open that address in a browser. Ctrl-C stops the server.\n';
const [close, stop] = [vi.fn(), vi.fn()];
const served = () => vi.mocked(servePage).mock.calls.map(([, options]) => options);

/** It listens on this port, and gets Ctrl-C soon after. */
function serveOn(port: number) {
  vi.mocked(servePage).mockImplementation(async () => {
    let isSignalled = false;
    setImmediate(() => (isSignalled = happen('SIGINT') > 0));
    close.mockImplementation(() => expect(isSignalled).toBe(true));
    return { port, url: 'the address', close } as never;
  });
}

beforeEach(() => {
  serveOn(7625);
  vi.mocked(followGame).mockReturnValue(stop);
});

describe('web', () => {
  it('takes an HTTP port up to 65535', () => {
    expect([undefined, '0', '65535'].map(parseHttpPort)).toEqual([undefined, 0, 65535]);
    for (const text of ['65536', '-1', '', 'COM3'])
      expect(() => parseHttpPort(text)).toThrow('is not an HTTP port');
  });

  it.each([
    ['', 7625, undefined, ''],
    ['--http-port 0', 4000, 0, ''],
    ['', 4000, undefined, 'Port 7625 is in use. A browser keeps separate scores for each port.\n'],
  ])('%s serves on %i until a signal', async (flags, actual, port, remark) => {
    serveOn(actual);
    expect(await snake(`web ${flags}`)).toEqual(done('the address\n', remark + OPEN));
    expect([served(), close.mock.calls.length]).toEqual([[{ port }], 1]);
  });

  it.each([
    ['', ['stdout'], [['the address']]],
    ['--no-open', ['stdout'], []],
    ['', [], []],
  ])(
    '%s with terminals on %j starts a browser only for a person',
    async (flags, terminals, opened) => {
      withTerminal(terminals);
      await snake(`web ${flags}`);
      expect(vi.mocked(openBrowser).mock.calls).toEqual(opened);
    },
  );

  it.each([
    ['--port', undefined],
    ['--port COM3', 'COM3'],
  ])('%s relays a handheld', async (flags, port) => {
    lasting.serve.mockReturnValue(new Promise(() => {}));
    expect(await snake(`web ${flags}`)).toEqual(done('the address\n', OPEN));
    const [{ relay }] = served();
    expect([relay, dialled.mock.calls, lasting.serve.mock.calls]).toMatchObject([
      { kind: 'relay' },
      [[port]],
      [[relay]],
    ]);
  });

  it('stops when its relay fails, and takes no number for a serial port', async () => {
    vi.mocked(servePage).mockResolvedValue({ port: 7625, close } as never);
    lasting.serve.mockRejectedValue(new Failure('No.'));
    expect([(await snake('web --port')).status, close.mock.calls.length]).toEqual([1, 1]);
    expect(await refusalOf('web --port 8080')).toMatch(/^"8080" is not a serial port/);
  });

  it.each([
    [true, ''],
    [false, 'The site can make no UF2 and emulate no Pico. Build it.\n'],
  ])('--out only writes the site (firmware: %s)', async (isBuilt, remark) => {
    vi.mocked(buildMissingFirmware).mockImplementation(
      async () => void vi.mocked(hasFirmware).mockReturnValue(isBuilt),
    );
    expect(await snake('web --out a')).toEqual(
      done('a/index.html\n', `${remark}Open that file, or put the folder "a" on any web server.\n`),
    );
    expect(served()).toEqual([]);
  });
});

describe('dev', () => {
  beforeEach(() => writeFileSync('game.ts', ''));

  it.each([
    ['', { kind: 'terminal', board: undefined }, done()],
    ['--board thumby', { kind: 'terminal', board: 'thumby' }, done()],
    ['--web --http-port 9', { kind: 'feed' }, done('the address\n', OPEN)],
    ['--port p', { kind: 'handheld' }, done('', 'Each save goes to the handheld. Ctrl-C stops.\n')],
  ])('%s follows the game in this folder until its stage ends', async (flags, stage, result) => {
    withTerminal();
    expect(await snake(`dev ${flags}`)).toEqual(result);
    const [name, given] = vi.mocked(followGame).mock.lastCall!;
    expect([name, given, stop.mock.calls.length]).toMatchObject(['.', stage, 1]);
    expect(served()).toEqual(stage.kind === 'feed' ? [{ port: 9, feed: given }] : []);
    expect(lasting.serve.mock.calls).toEqual(stage.kind === 'handheld' ? [[given]] : []);
  });

  it.each([
    ['', /^The game needs a terminal.*Add --web or --port/],
    ['none.ts', /^There is no file or folder "none.ts" to watch/],
    ['--http-port 9', /^--http-port is for the page/],
  ])('%s is refused', async (flags, reason) =>
    expect(await refusalOf(`dev ${flags}`)).toMatch(reason),
  );
});
