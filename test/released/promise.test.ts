// The promise to users of the first release, commit 5c85363: what they wrote keeps working, what
// they stored opens whole, and their handhelds talk to today's command. Whatever is expected here
// is what that release gave. JSON may gain keys, and words meant for people may change.
//
// These differ on purpose:
// - Among walls the autopilot takes other paths, since the release's died early there. The same
//   moves give the same game, which same-games.test.ts shows.
// - A recording made with another build of the game is of version 2, which names that build, so that
//   a replay that differs can say why. It still replays wherever the result is the same.
// - `snake web --out` writes more files, for the workshop. Those of the release are among them.
// - The page's mirror speaks to its server by a WebSocket. Its old addresses were never documented,
//   and the page always comes from the same server.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { Button, Surface } from '../../assembly/console/abi.js';
import { hexOf, openGame } from '../../host/console/game.js';
import { Machine } from '../../host/console/machine.js';
import { REGIONS } from '../../host/hardware/image/layout.js';
import { listGames } from '../../host/hardware/link/library.js';
import { loadGame, ROOT } from '../../host/node/assets.js';
import { BoardSave } from '../../host/node/storage/board-save.js';
import { Core } from '../../host/snake/core.js';
import { RemoteCore } from '../../host/snake/remote-core.js';
import { formatBackup, readBackup } from '../../host/snake/scores/backup.js';
import { playCorridor, started, textOf, useBrowser } from '../apps/web/browser.js';
import { Cable } from '../support/cable.js';
import { Rig } from '../support/rig.js';
import { litRows, Twin } from '../support/twin.js';
import { converse } from './conversation.js';
import { releasedFile, releasedGame, releasedJson } from './files.js';
import { plugIn, releasedHandheld } from './handheld.js';
import { CHORES, type Outcome, PORT_SCRIPTS, Project, SCRIPTS } from './scripts.js';

const LEDS = { width: 8, height: 8, surface: Surface.OnOff };
const project = new Project(mkdtempSync(join(tmpdir(), 'snake-released-')), ROOT);
const inProject = (name: string) => join(project.folder, name);
afterAll(() => rmSync(project.folder, { recursive: true }));

describe('programs written for the release', () => {
  it.each(Object.entries(releasedJson<string[]>('made/help.json')))(
    'find all that `snake %s --help` offered',
    async (command, offered) => {
      // A value that had to be given may have become optional.
      const offers = await project.offers(command);
      const forms = offers.flatMap((term) => [term, term.replace(/\[(port)\]/, '<$1>')]);
      expect(forms).toEqual(expect.arrayContaining(offered));
    },
  );

  it.each(SCRIPTS)('get the same from `snake %s`', async (line) => {
    expect(await project.snake(line)).toMatchObject(
      releasedJson<Outcome>('made/scripts.json')[line],
    );
  });

  it.each(CHORES)('get the same exit status from `snake %s`', async (line) => {
    expect(await project.snake(line)).toMatchObject({
      status: releasedJson('made/chores.json')[line],
    });
  });

  it('find the files that those wrote, and the same recordings', () => {
    for (const [folder, names] of Object.entries(releasedJson<string[]>('made/files.json')))
      expect(project.filesIn(folder)).toEqual(expect.arrayContaining(names));
    for (const name of ['rainbow.json', 'maze.json'])
      expect(readFileSync(inProject(name), 'utf8')).toBe(String(releasedFile(`made/${name}`)));
  });

  it("get the same from the package's exports", async () => {
    const printed = Object.values(releasedJson<object>('made/bot.json'));
    const [, ofAnotherBuild] = printed.filter((result) => 'format' in result);
    Object.assign(ofAnotherBuild, { version: 2 });
    expect(await project.node('bot.mjs')).toMatchObject({ status: 0, printed, said: '' });
  });

  it("get the same replies from today's firmware and game, by the release's client", async () => {
    const cable = new Cable(new Rig('max7219-8x8'));
    cable.rig.boot();
    const results = await converse(gunzipSync(releasedFile('made/client.js.gz')), cable);
    expect(results).toEqual(releasedJson('made/conversation.json'));
  });
});

describe("a module written for the release's interface", () => {
  const lamp = openGame(releasedFile('made/lamp.wasm'), 'lamp.wasm');

  it('shows, sounds and saves in Node', () => {
    const machine = new Machine(lamp, LEDS);
    expect(machine.restore(Uint8Array.of(1))).toBe(true);
    machine.tick(0, Button.Right);
    expect(machine.takeChanges()).toEqual({ picture: true, tone: 880, save: Uint8Array.of(2) });
    expect(litRows(machine.picture())[0]).toBe('..#.....');
  });

  it("shows, sounds and saves on today's firmware", () => {
    const rig = new Rig('max7219-8x8', { game: lamp.bytes }).boot();
    for (const hertz of [440, 880]) {
      rig.tap('right');
      rig.run(200);
      expect(rig.piezo!.hertz).toBeCloseTo(hertz, -1);
    }
    expect(rig.boot().rows()[0]).toBe('..#.....');
  });

  it("plays on today's firmware as in Node, if it is the release's own Snake", () => {
    const game = releasedGame();
    const rig = new Rig('max7219-8x8', { game: game.bytes });
    const twin = new Twin(rig, undefined, game);
    rig.boot().tap('a', 'up');
    rig.run(420);
    expect(twin.core.state().steps).toBe(2);
    expect(twin.ledsCompared).toBeGreaterThan(0);
  });
});

// The scripts above read scores.json, a level, two recordings and a board file for each driver.
describe('what the release stored opens whole', () => {
  const items = releasedJson<string>('browser-items.json');
  const contentsOf = (core: Core) => ({ scores: core.scores(), state: core.state() });

  function asTheReleaseReads(save: Uint8Array) {
    const core = new Core(releasedGame(), LEDS);
    expect(core.restore(save)).toBe(true);
    return contentsOf(core);
  }

  it("a board's save on the desktop", () => {
    const core = new Core(loadGame(), LEDS);
    new BoardSave(inProject('home'), 'max7219-8x8', expect.fail).restoreInto(core);
    expect(core.scores()).toMatchObject([{ score: 20 }]);
    expect(contentsOf(core)).toEqual(
      asTheReleaseReads(releasedFile('desktop/board-max7219-8x8.save')),
    );
  });

  it('a save with a paused game', () => {
    const save = Buffer.from(items['pocket-snake.save.max7219-8x8'], 'base64');
    const core = new Core(loadGame(), LEDS);
    core.restore(save);
    expect(core.state().status).toBe('paused');
    expect(contentsOf(core)).toEqual(asTheReleaseReads(save));
  });

  it('a backup of scores, which is written again as it was', () => {
    const bytes = releasedFile('desktop/backup.json');
    expect(formatBackup(readBackup(bytes, 'backup.json'))).toBe(String(bytes));
  });

  it("a handheld's flash and its board record, under today's firmware", async () => {
    const cable = new Cable(releasedHandheld());
    async function contents() {
      cable.rig.boot();
      const link = await cable.open();
      const { board, buttons, gameCrc } = await cable.until(link.info());
      const core = new RemoteCore(link);
      const [scores, state] = [await cable.until(core.scores()), await cable.until(core.state())];
      // Any flashing starts the flashed game, and the pushed one is then among the others.
      const games = await cable.until(listGames(link));
      const pushed = games ? games.find(({ source }) => source === 'pushed')?.crc : hexOf(gameCrc);
      await link.channel.close();
      return { board, buttons, pushed, scores, state };
    }
    const before = await contents();
    expect(before).toMatchObject({ scores: [{}, {}], state: { status: 'paused' } });
    const firmware = new Rig('max7219-8x8').flash.bytes.subarray(0, REGIONS.board.offset);
    cable.rig.flash.bytes.set(firmware);
    expect(await contents()).toEqual(before);
  });

  describe('in a browser', () => {
    const { visit } = useBrowser();

    async function visitWithItems(choices: string) {
      const page = await visit(choices);
      await page.evaluate((items) => void Object.assign(localStorage, items), items);
      await page.reload();
      await started(page);
      return page;
    }

    it('its scores, which are added to in their format', async () => {
      const page = await visitWithItems('view=window');
      await playCorridor(page);
      const stored = await page.evaluate(() => localStorage.getItem('pocket-snake.scores'));
      const { version, tables } = JSON.parse(stored!);
      const [table] = JSON.parse(items['pocket-snake.scores']).tables;
      const entries = expect.arrayContaining(table.entries);
      expect({ version, tables }).toEqual({ version: 1, tables: [{ ...table, entries }] });
      expect(tables[0].entries).toHaveLength(2);
    });

    it('its paused game', async () => {
      const page = await visitWithItems('view=handheld&board=max7219-8x8');
      expect(await textOf(page, 'status')).toMatch(/Paused/);
    });
  });
});

describe.skipIf(process.platform === 'win32')("the release's firmware, on a serial port", () => {
  const onPort = (line: string) => project.snake(`${line} --port port`);
  beforeAll(() => plugIn(releasedHandheld(), inProject('port')));

  it.each(PORT_SCRIPTS)('gives the same to `snake %s`', async (line) => {
    const { status, printed } = releasedJson<Outcome>('made/port-scripts.json')[line];
    expect(await onPort(line)).toMatchObject({ status, printed });
  });

  it("takes today's game, which keeps its scores", async () => {
    const { printed } = await onPort('scores --json');
    expect(await onPort(`push node_modules/pocket-snake/dist/snake.wasm`)).toMatchObject({
      status: 0,
    });
    expect(await onPort('scores --json')).toMatchObject({ status: 0, printed });
  });

  it('holds one game, so `snake games` says how to hold more', async () => {
    expect(await onPort('games')).toMatchObject({ said: expect.stringContaining('snake flash') });
  });
});
