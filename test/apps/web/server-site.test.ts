// The site's files, served and written, from a small build that is made on the spot.
import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { Server } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { STYLE_NONCE } from '../../../host/apps/web/guard.js';
import { openBrowser, servePage } from '../../../host/apps/web/server.js';
import { gameFiles, readSite, SITE_FOLDER, writeSite } from '../../../host/apps/web/site.js';
import { openPageSocket } from '../../support/page-socket.js';

const computer = vi.hoisted(() => ({ hasFirmware: true, isCheckout: true, missing: [] }));
vi.mock('node:child_process', () => ({ spawn: vi.fn() }));
vi.mock('../../../host/node/assets.js', () => ({
  DIST: `${process.env.SNAKE_HOME}/dist`,
  FIRMWARE_NOTICES: `${process.env.SNAKE_HOME}/dist/notices.txt`,
  BUILDER: 'launch.js',
  REBUILD: 'Build it.',
  get IS_CHECKOUT() {
    return computer.isCheckout;
  },
}));
vi.mock('../../../host/node/built-in-games.js', () => ({ STOCK_GAME: 'snake' }));
vi.mock('../../../host/node/firmware.js', () => ({ hasFirmware: () => computer.hasFirmware }));
vi.mock('../../../host/node/system/tools.js', () => ({
  FIRMWARE_TOOLS: [],
  missingTools: () => computer.missing,
}));
vi.mock('../../../host/node/handheld-image.js', () => ({
  readSupplies: () => ({
    firmware: ({ name }) => Buffer.from(name),
    builtIn: [{ name: 'Duel', bytes: Uint8Array.of(1, 2, 3) }],
    chooser: Uint8Array.of(4, 5, 6),
  }),
}));

const PAGE = '<meta name="generator" content="Pocket Snake"><body>';
const BUILT = {
  'index.html': PAGE,
  'other.bin': '<body>',
  'snake.css': 'style',
  'snake.js': 'script',
  'snake.svg': 'icon',
  'snake.wasm': 'stock',
  'snake.wasm.js': 'stock script',
};

function fill(folder: string, files: Record<string, string>) {
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}
const newFolder = () => join(process.env.SNAKE_HOME!, 'site');
const textIn = (site, name: string) => String(site.get(name).bytes);

beforeEach(() => {
  rmSync(join(SITE_FOLDER, '..'), { recursive: true, force: true });
  fill(SITE_FOLDER, BUILT);
  Object.assign(computer, { hasFirmware: true, isCheckout: true, missing: [] });
  vi.mocked(spawn).mockReset();
});
afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
});

describe('the site', () => {
  it('has the page first, and a media type for each file', () => {
    fill(SITE_FOLDER, { 'a.txt': '' });
    expect([...readSite()].map(([name, { type }]) => `${name} ${type}`)).toEqual([
      'index.html text/html; charset=utf-8',
      'a.txt text/plain; charset=utf-8',
      'other.bin application/octet-stream',
      'snake.css text/css; charset=utf-8',
      'snake.js text/javascript; charset=utf-8',
      'snake.svg image/svg+xml',
      'snake.wasm application/wasm',
      'snake.wasm.js text/javascript; charset=utf-8',
      'snake-firmware.js text/javascript; charset=utf-8',
      'snake-firmware-notices.txt text/plain; charset=utf-8',
    ]);
  });

  it("carries a user's game under its name, without its folders", () => {
    const game = { bytes: Uint8Array.of(65, 66, 67), source: join('home', 'a "b".wasm') };
    const filesOf = (site) =>
      ['index.html', 'snake.wasm', 'snake.wasm.js'].map((name) => textIn(site, name));
    expect(filesOf(readSite(game))).toEqual([
      PAGE.replace('<body', '<body data-game="a%20%22b%22.wasm"'),
      'ABC',
      "globalThis['snakeWasm'] = 'QUJD';\n",
    ]);
    expect(filesOf(readSite({ ...game, isStock: true }))).toEqual([PAGE, 'stock', 'stock script']);
    expect(Object.keys(gameFiles(game.bytes, 'duel'))).toEqual(['duel.wasm', 'duel.wasm.js']);
  });

  it('says so if the page has not been built', () => {
    rmSync(join(SITE_FOLDER, 'index.html'));
    expect(readSite).toThrow('The page has not been built. Build it.');
  });

  it("has the firmware's notices, if there are any", () => {
    const notices = () => textIn(readSite(), 'snake-firmware-notices.txt');
    expect(notices()).toBe('This site has no firmware.\n');
    fill(join(SITE_FOLDER, '..'), { 'notices.txt': 'BSD' });
    expect(notices()).toBe('BSD');
  });
});

describe('writing the site', () => {
  it('replaces an earlier copy, and removes only the parts that its script led to', () => {
    const folder = fill(newFolder(), {
      'index.html': PAGE,
      'snake.js': 'snake-a-AAAAAAAA.js snake-dir-DDDDDDDD.js notes.js',
      'snake-a-AAAAAAAA.js': 'snake-b-BBBBBBBB.js snake-kept-KKKKKKKK.js',
      'snake-b-BBBBBBBB.js': '',
      'snake-kept-KKKKKKKK.js': 'old',
      'snake-mine-MYBACKUP.js': '',
      'notes.js': '',
    });
    mkdirSync(join(folder, 'snake-dir-DDDDDDDD.js'));
    fill(SITE_FOLDER, { 'snake-kept-KKKKKKKK.js': 'new' });
    const site = readSite();
    expect(writeSite(site, folder)).toBe(join(folder, 'index.html'));
    expect(readdirSync(folder).sort()).toEqual(
      [...site.keys(), 'snake-mine-MYBACKUP.js', 'snake-dir-DDDDDDDD.js', 'notes.js'].sort(),
    );
    expect(readFileSync(join(folder, 'snake-kept-KKKKKKKK.js'), 'utf8')).toBe('new');
  });

  it('makes the folders on its way', () => {
    const page = writeSite(readSite(), join(newFolder(), 'deep', 'down'));
    expect(readFileSync(page, 'utf8')).toBe(PAGE);
  });

  it.each([
    ['index.html', (folder) => fill(folder, { 'index.html': 'mine' })],
    ['snake.css', (folder) => fill(folder, { 'snake.css': 'mine' })],
    ['snake.js', (folder) => mkdirSync(join(folder, 'snake.js'), { recursive: true })],
    [
      'snake.svg',
      (folder) => symlinkSync('mine', join(fill(folder, { 'index.html': PAGE }), 'snake.svg')),
    ],
  ])("writes nothing if somebody else's %s is in the way", (name, prepare) => {
    const folder = newFolder();
    prepare(folder);
    const before = readdirSync(folder);
    expect(() => writeSite(readSite(), folder)).toThrow(
      `Cannot write the site to "${folder}": it would replace ${name}, which this command did not write.`,
    );
    expect(readdirSync(folder)).toEqual(before);
  });

  it.each([
    ['file', /: that is a file\. Name a folder/],
    ['file/below', /: that is a file\. Name a folder/],
    ['x'.repeat(300), /: ENAMETOOLONG.*\. Name a folder/],
  ])('explains a path that can be no folder: %#', (path, words) => {
    const folder = fill(newFolder(), { file: '' });
    expect(() => writeSite(readSite(), join(folder, path))).toThrow(words);
  });
});

describe("the site's firmware", () => {
  async function afresh() {
    vi.resetModules();
    const module = await import('../../../host/apps/web/site-firmware.js');
    const script = /^globalThis\.snakeFirmware = (.*);\n$/;
    return { ...module, sent: () => JSON.parse(script.exec(String(module.suppliesScript()))![1]) };
  }
  const SUPPLIES = {
    firmware: { rp2040: btoa('rp2040'), rp2350: btoa('rp2350') },
    builtIn: [{ name: 'Duel', wasm: 'AQID' }],
    chooser: 'BAUG',
  };
  const WITHOUT = expect.stringMatching(/^This site was made without the firmware/);

  it.each([
    ['it is there', {}, SUPPLIES],
    ['this is no checkout', { hasFirmware: false, isCheckout: false }, WITHOUT],
    ['a tool is missing', { hasFirmware: false, missing: ['cmake'] }, WITHOUT],
  ])('is not built if %s', async (_, facts, expected) => {
    Object.assign(computer, facts);
    expect((await afresh()).sent()).toEqual(expected);
    expect(spawn).not.toHaveBeenCalled();
  });

  it.each([
    ['close', true, SUPPLIES],
    ['close', false, WITHOUT],
    ['error', false, WITHOUT],
  ])('is built once, and waited for until its %s (made: %s)', async (end, isMade, expected) => {
    const builder = new EventEmitter();
    vi.mocked(spawn).mockReturnValue(builder);
    computer.hasFirmware = false;
    const { sent, buildMissingFirmware } = await afresh();
    expect(sent()).toMatch(/^The firmware is being built/);
    const building = buildMissingFirmware();
    computer.hasFirmware = isMade;
    builder.emit(end);
    await building;
    expect(sent()).toEqual(expected);
    expect(vi.mocked(spawn).mock.calls).toEqual([
      [process.execPath, ['launch.js', 'firmware'], { stdio: ['ignore', 2, 2] }],
    ]);
  });
});

describe('the server', () => {
  async function serve(options = {}) {
    const server = await servePage(readSite(), { port: 0, ...options });
    onTestFinished(() => server.close());
    const ask = async (path: string, method = 'GET') => {
      const response = await fetch(server.url + path, { method });
      return [response.status, response.headers.get('content-type'), await response.text()];
    };
    return { ...server, ask };
  }
  const service = () => ({ watch: (page) => page.send('{"at":0,"event":"hello"}') });

  it.each([
    ['', {}, [404, 404]],
    [' data-mirror', { relay: service() }, [204, 404]],
    [' data-dev', { feed: service() }, [404, 204]],
  ])('tells the page what it serves: "%s"', async (role, options, sockets) => {
    const { ask } = await serve(options);
    expect(await ask('?any=thing')).toEqual([
      200,
      'text/html; charset=utf-8',
      PAGE.replace('<body', `<body${role} data-nonce="${STYLE_NONCE}"`),
    ]);
    expect([(await ask('mirror', 'HEAD'))[0], (await ask('dev/builds', 'HEAD'))[0]]).toEqual(
      sockets,
    );
  });

  it('gives other files as they are, and says why where it cannot', async () => {
    const { ask } = await serve();
    const plain = 'text/plain; charset=utf-8';
    rmSync(join(SITE_FOLDER, 'snake.css'));
    expect([
      await ask('other.bin'),
      await ask('snake.svg', 'HEAD'),
      await ask('snake.svg', 'POST'),
      await ask('none'),
      await ask('snake.css'),
    ]).toEqual([
      [200, 'application/octet-stream', '<body>'],
      [200, 'image/svg+xml', ''],
      [405, plain, 'Files can only be read.\n'],
      [404, plain, 'There is no such file. The page is at /.\n'],
      [500, plain, 'The page has been rebuilt or removed. Start the server again.\n'],
    ]);
  });

  it('closes with a page still on its socket', async () => {
    const { url, close } = await serve({ feed: service() });
    const page = openPageSocket(url, 'dev/builds');
    expect(await page.next()).toBe('hello');
    await Promise.all([close(), once(page.socket, 'close')]);
  });

  it('closes with a request that is half sent', async () => {
    const listen = vi.spyOn(Server.prototype, 'listen');
    const { port, close } = await serve();
    const socket = connect(port, '127.0.0.1').on('error', () => {});
    socket.write('GET / HTTP/1.1\r\n');
    await once(listen.mock.contexts[0], 'connection');
    await close();
  });

  it('lets go of a socket that it refuses, whatever becomes of that', async () => {
    const listen = vi.spyOn(Server.prototype, 'listen');
    await serve();
    const end = vi.fn((_, then) => then());
    const socket = Object.assign(new EventEmitter(), { end, destroy: vi.fn() });
    listen.mock.contexts[0].emit('upgrade', { headers: {}, socket: { localPort: 1 } }, socket);
    socket.emit('error', new Error('reset'));
    expect(end.mock.calls[0][0]).toBe('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n');
    expect(socket.destroy).toHaveBeenCalledOnce();
  });

  /** No test may count on the usual port, so only port 0 is ever really taken. */
  function refusePorts(code: string) {
    const { listen } = Server.prototype;
    return vi.spyOn(Server.prototype, 'listen').mockImplementation(function (port, host) {
      if (port === 0) return listen.call(this, port, host);
      process.nextTick(() => this.emit('error', Object.assign(new Error('not allowed'), { code })));
      return this;
    });
  }

  it('takes any port on loopback if the usual one is in use', async () => {
    const listen = refusePorts('EADDRINUSE');
    const { url, port } = await serve({ port: undefined });
    expect(listen.mock.calls).toEqual([
      [7625, '127.0.0.1'],
      [0, '127.0.0.1'],
    ]);
    expect(url).toBe(`http://127.0.0.1:${port}/`);
  });

  it.each([
    ['EADDRINUSE', 'it is in use'],
    ['EACCES', 'not allowed'],
  ])('takes no other port than the one that was named (%s)', async (code, words) => {
    refusePorts(code);
    await expect(serve({ port: 81 })).rejects.toThrow(`Cannot serve on port 81: ${words}. Choose`);
  });
});

it.each([
  ['darwin', {}, ['open']],
  ['win32', {}, ['explorer']],
  ['linux', { DISPLAY: ':0' }, ['xdg-open']],
  ['linux', { WAYLAND_DISPLAY: 'wayland-0' }, ['xdg-open']],
  ['linux', {}, []],
])('a browser on %s with %j is opened by %j, and not waited for', (platform, env, openers) => {
  const child = Object.assign(new EventEmitter(), { unref: vi.fn() });
  vi.mocked(spawn).mockReturnValue(child);
  vi.stubGlobal('process', { platform, env });
  openBrowser('the address');
  vi.unstubAllGlobals();
  expect(vi.mocked(spawn).mock.calls).toEqual(
    openers.map((opener) => [opener, ['the address'], { stdio: 'ignore', detached: true }]),
  );
  expect([child.unref.mock.calls.length, child.listenerCount('error')]).toEqual([
    openers.length,
    openers.length,
  ]);
});
