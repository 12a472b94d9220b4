import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { ROOT } from '../../host/node/assets.js';
import { snake } from '../support/snake-command.js';
import { Installation } from './installation.js';
import { EMULATE, FLASH, itHasFirmware, itPlays, PLAY } from './promises.js';

const installed = new Installation();
const node = (...args: string[]) => installed.succeed(process.execPath, args);

function examples(language: string) {
  const page = readFileSync(join(installed.home, 'docs/api.md'), 'utf8');
  return [...page.matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 'gs'))].map(
    ([, text]) => text,
  );
}

/** Takes a part of the installation away until the test ends. */
function hide(name: string) {
  const path = installed.at('node_modules', name);
  renameSync(path, `${path}-hidden`);
  onTestFinished(() => renameSync(`${path}-hidden`, path));
}

beforeAll(() => {
  const args = ['pack', '--pack-destination', installed.folder];
  const tarball = installed.succeed('npm', args, { cwd: ROOT }).trim().split('\n').at(-1)!;
  installed.install([installed.at(tarball)], { PATH: installed.pathWith('node', 'npm', 'sh') });
  const [bot, link] = examples('js');
  writeFileSync(installed.at('bot.mjs'), bot);
  writeFileSync(installed.at('link.mjs'), link);
});

describe('installed from a tarball', () => {
  itPlays(installed);
  itHasFirmware(installed);

  it("flashes the checkout's image", () => {
    installed.snake(FLASH);
    snake([...FLASH.split(' ').slice(0, -1), installed.at('checkout.uf2')]);
    const [ours, theirs] = ['checkout.uf2', 'snake.uf2'].map((name) =>
      readFileSync(installed.at(name)),
    );
    expect(theirs.equals(ours)).toBe(true);
  });

  it('has its licence and the schema, and no sources', () => {
    const has = (name: string) => existsSync(join(installed.home, name));
    expect(['LICENSE', 'docs/board.schema.json', 'host'].map(has)).toEqual([true, true, false]);
  });

  it('loads serialport and the emulator only where they are used', () => {
    hide('serialport');
    hide('rp2040js');
    for (const line of [
      PLAY,
      'run',
      'boards',
      'levels',
      'scores',
      'web --out site',
      'doctor',
      FLASH,
    ]) {
      expect(installed.snake(line, { input: 'q' }).status, line).toBe(0);
    }
    node('--input-type=module', '-e', "import 'pocket-snake'; import 'pocket-snake/link';");
    expect(installed.snake('info').stderr).toMatch(/serialport, which is not installed/);
  });

  it.each(['mode', 'game'])('starts and builds a %s of its own', (template) => {
    expect(installed.snake(`new my-${template} --template ${template}`).status).toBe(0);
    const licence = installed.at(`my-${template}/.pocket-snake/assemblyscript-licence.txt`);
    expect(readFileSync(licence, 'utf8')).toContain('Apache License');
    const built = installed.snake(`build my-${template} --out ${template}.wasm`);
    expect(built.stdout, built.stderr).toMatch(/Room left: \d+ bytes for data, and about \d+/);
    const { stdout, stderr } = installed.snake(`run --game my-${template} --moves ..`);
    if (template === 'mode') expect(JSON.parse(stdout).mode).toBe('poison');
    else expect(stderr).toMatch(/is not a Snake/);
  });

  it('loads the compiler only to compile', () => {
    hide('assemblyscript');
    for (const line of ['run', 'run --game snake', 'games', 'new uncompiled', 'dev --help'])
      expect(installed.snake(line).status, line).toBe(0);
  });

  it('loads ws only for the page', () => {
    hide('ws');
    for (const line of [PLAY, 'run', 'scores', FLASH])
      expect(installed.snake(line, { input: 'q' }).status, line).toBe(0);
  });

  it('plays and emulates with no native binding', async () => {
    hide('@serialport/bindings-cpp/prebuilds');
    expect(installed.snake(PLAY, { input: 'q' }).status).toBe(0);
    await installed.start(EMULATE, /is ready/);
    expect(installed.snake('info')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('could not load its native part'),
    });
  });
});

describe('the API', () => {
  it("runs the page's bot", () => {
    expect(node('bot.mjs')).toMatch(/^Scored [1-9]/);
    expect(installed.snake('replay bot.json --gif bot.gif').status).toBe(0);
  });

  it("runs the page's link example, and pushes", async () => {
    await installed.start(`${EMULATE} --pty port`, /is ready/, process.env.PATH);
    expect(node('link.mjs', installed.at('port'))).toBe(
      'max7219-8x8 shows 8x8 pixels\nIts own game took 2 steps\n',
    );
    const push = `
      import { readFileSync } from 'node:fs';
      import { connect } from 'pocket-snake/link';
      const handheld = await connect('./port');
      await handheld.push(new Uint8Array(9)).catch((error) => console.log(error.constructor.name));
      await handheld.push(readFileSync('node_modules/pocket-snake/dist/snake.wasm'));
      console.log((await handheld.info()).game.source);
      await Promise.all([handheld.close(), handheld.closed]);`;
    expect(node('--input-type=module', '-e', push)).toBe('UsageError\npushed\n');
  });

  it("runs the page's pipe", () => {
    const env = { PATH: `${installed.at('node_modules/.bin')}:${process.env.PATH}` };
    const lines = installed
      .succeed('sh', ['-c', examples('sh')[0]], { env })
      .trim()
      .split('\n');
    expect(lines.map((line) => JSON.parse(line).steps)).toEqual([0, 0, 1, 2]);
  });

  it('does nothing when imported', () => {
    hide('pocket-snake/dist/snake.wasm');
    const script = `
      const look = () => JSON.stringify([process.eventNames(), process.getActiveResourcesInfo().filter((kind) => kind !== 'CloseReq')]);
      const before = look();
      const modules = [await import('pocket-snake'), await import('pocket-snake/link')];
      console.log(look() === before, modules.flatMap(Object.keys).join());`;
    expect(node('--input-type=module', '-e', script)).toBe(
      'true Failure,UsageError,loadGame,parseLevel,connect\n',
    );
  });

  it('has types that need no others', () => {
    writeFileSync(
      installed.at('typed.ts'),
      `import { loadGame, type Point } from 'pocket-snake';
      import { connect } from 'pocket-snake/link';
      export const head: Point = loadGame().start({ mode: 'wrap' }).move('.').snake[0];
      export const board: string = (await (await connect()).info()).board;
      // @ts-expect-error A mode goes by its name.
      loadGame().start({ mode: 7 });
      // @ts-expect-error A width is a number.
      export const width: string = (await (await connect()).info()).width;`,
    );
    const flags = '--noEmit --strict --module nodenext --target es2022 --lib es2022 typed.ts';
    node(join(ROOT, 'node_modules/typescript/bin/tsc'), ...flags.split(' '));
  });
});
