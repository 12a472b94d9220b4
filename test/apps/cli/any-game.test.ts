// The commands for a handheld, against games and firmware other than today's. Only the opening of
// the port and the printing are replaced.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { connect } from '../../../host/apps/api/link.js';
import { info } from '../../../host/apps/cli/commands/info.js';
import { push } from '../../../host/apps/cli/commands/push.js';
import { run } from '../../../host/apps/cli/commands/run.js';
import { scores } from '../../../host/apps/cli/commands/scores.js';
import { printJson, printMessage } from '../../../host/apps/cli/output.js';
import { REGIONS } from '../../../host/hardware/image/layout.js';
import { GAME_FILE } from '../../../host/node/assets.js';
import { Progress } from '../../../host/node/flashing/progress.js';
import { connect as openLink, withLink } from '../../../host/node/ports/connect.js';
import { dataFolder } from '../../../host/node/storage/data-folder.js';
import { snakeOf } from '../../../host/snake/description.js';
import { releasedFile } from '../../released/files.js';
import { Cable } from '../../support/cable.js';
import { fifthModeGame, tinyGame } from '../../support/modules.js';
import { Rig } from '../../support/rig.js';

vi.mock('../../../host/node/ports/connect.js');
vi.mock('../../../host/node/flashing/progress.js');
vi.mock('../../../host/apps/cli/output.js');
afterEach(() => void (process.exitCode = undefined));

const fifth = await fifthModeGame({ isUsual: true });
const port = 'cable';

function plugIn(rig: Rig) {
  const cable = new Cable(rig);
  rig.boot();
  vi.mocked(openLink).mockImplementation(() => cable.open());
  vi.mocked(withLink).mockImplementation(async (_port, use) => {
    const link = await cable.open();
    return cable.until((async () => use(link))().finally(() => link.close()));
  });
  return cable;
}

/** Gives what the command prints as JSON, and all else that it says. */
async function output(command: () => Promise<void>) {
  let said = '';
  const json: object[] = [];
  const say = (text: string) => void (said += `${text}\n`);
  vi.mocked(printJson).mockImplementation(async (value) => void json.push(value as object));
  vi.mocked(printMessage).mockImplementation(say);
  vi.mocked(Progress.prototype.say).mockImplementation(say);
  const log = vi.spyOn(console, 'log').mockImplementation(say);
  await command().finally(() => log.mockRestore());
  return { json, said };
}

const said = async (command: () => Promise<void>) => (await output(command)).said;

async function expectRunAsHere(options: Parameters<typeof run>[0], game?: string) {
  const here = await output(() => run({ ...options, game, seed: 7, trace: true }));
  expect(here.json).toHaveLength(options.moves!.length + 1);
  expect(await output(() => run({ ...options, port, seed: 7, trace: true }))).toEqual(here);
}

function backupOf(mode: string) {
  const path = join(dataFolder(), 'backup.json');
  const score = { mode, width: 8, height: 8, levelId: 0, score: 7, initials: 'EVE', game: 3 };
  const format = 'pocket-snake-handheld-scores';
  writeFileSync(path, JSON.stringify({ format, version: 2, scores: [score] }));
  return path;
}

describe('a handheld with a fifth mode', () => {
  it('is named, and runs it as the desktop does', async () => {
    const cable = plugIn(new Rig('max7219-8x8', { game: fifth.bytes }));
    expect(await said(() => info({ port }))).toMatch(/Title +orchard/);
    await expectRunAsHere({ moves: '..BD.BB' }, fifth.source);
    await expect(run({ port, record: join(dataFolder(), 'a') })).rejects.toThrow('Add --game');
    await expect(run({ port, game: 'snake' })).rejects.toThrow('is not playing "snake"');
    const remote = await cable.until((await connect()).start({ seed: 7 }));
    expect(await cable.until(remote.move('..'))).toMatchObject({ mode: 'orchard', score: 7 });
  });

  it('has scores that a game without that mode declines by name, and keeps by number', async () => {
    const backup = join(dataFolder(), 'out.json');
    plugIn(new Rig('max7219-8x8', { game: fifth.bytes }));
    expect(await said(() => scores({ port, restore: backupOf('orchard'), backup }))).toContain(
      'orchard: orchard 8x8',
    );
    expect(JSON.parse(readFileSync(backup, 'utf8'))).toMatchObject({
      version: 2,
      identity: 'orchard',
    });
    const standIn = `mode ${snakeOf(fifth)!.usualMode.number}`;
    expect(await said(() => scores({ port, restore: backupOf(standIn) }))).toMatch(
      /orchard 8x8\n +1\. +7 +EVE\n$/,
    );

    plugIn(new Rig('max7219-8x8'));
    expect(await said(() => scores({ port, restore: backup }))).toMatch(
      /no mode "orchard".*left out 1.*No scores/s,
    );
    expect(process.exitCode).toBe(1);
    expect(await said(() => scores({ port, restore: backupOf(standIn), backup }))).toContain(
      `${standIn} 8x8`,
    );
    expect(JSON.parse(readFileSync(backup, 'utf8')).scores).toMatchObject([{ mode: standIn }]);
  });
});

it.each([
  [
    '"Pong", which is not a Snake',
    `import { bytesWritten, startDescription } from '../console/words';
    export function describe(): i32 { startDescription('pong', 'Pong'); return bytesWritten(); }`,
  ],
  ['does not report its state as Snake does', ''],
])('a game that is no Snake is left playing: %s', async (words, extra) => {
  plugIn(new Rig('max7219-8x8', { game: await tinyGame({ extra }) }));
  for (const command of [() => run({ port }), () => scores({ port }), () => push('mill', { port })])
    await expect(output(command)).rejects.toThrow(words);
  expect((await output(() => info({ port, json: true }))).json).toMatchObject([{ fault: null }]);
});

it("a released handheld takes today's games, and says when to reflash", async () => {
  const rig = new Rig('max7219-8x8', { game: releasedFile('snake.wasm') });
  rig.flash.bytes.set(gunzipSync(releasedFile('firmware.bin.gz')));
  rig.flash.bytes.set(releasedFile('max7219-8x8.record'), REGIONS.board.offset);
  const cable = plugIn(rig);
  expect(await said(() => info({ port }))).toMatch(/flashed, 16297 bytes.*snake flash/s);

  expect(await said(() => push(GAME_FILE, { port }))).toMatch(/^The handheld is playing/);
  expect(await said(() => info({ port }))).toMatch(/pushed.*Title +Snake/s);
  await expectRunAsHere({ mode: 'wrap', moves: '.U.Q' });
  const handheld = await connect();
  const picture = new Promise((resolve, reject) => handheld.mirror(resolve).catch(reject));
  expect(await cable.until(picture)).toMatchObject({ width: 8, height: 8 });
  await cable.until(handheld.close());

  expect(await said(() => push(fifth.source, { port }))).toMatch(/one save.*snake flash/);
  await expect(run({ port, mode: 'orchard' })).rejects.toThrow('snake flash');
  await expectRunAsHere({ game: fifth.source, moves: '..B' }, fifth.source);
});
