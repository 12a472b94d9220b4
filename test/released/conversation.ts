// A program that uses the release's own client for every message of the protocol. make.ts holds it
// with the release's firmware, and the test with today's.
import { setImmediate } from 'node:timers/promises';
import type { Cable } from '../support/cable.js';
import { releasedFile } from './files.js';

/** A message and its payload, in hex, that are wrong in some way. */
const MISTAKES = [
  [99, ''],
  [4, ''],
  [4, '09000000'],
  [6, '0100000000000000'],
  [8, 'ffff000010000000'],
  [9, '0000000000'],
  [11, ''],
  [12, '0000000000000000'],
  [14, ''],
] as const;
const RIGHT = 2;

/** The client is JavaScript with no types, as made/client.js.gz has it. */
export async function converse(clientCode: Buffer, cable: Cable) {
  const client = await import(`data:text/javascript;base64,${clientCode.toString('base64')}`);
  const { rig } = cable;
  rig.runUntil(() => cable.usb.identity);

  async function until(isDone: () => unknown) {
    const limit = rig.ms + 2000;
    while (!isDone() && rig.ms < limit) await setImmediate();
  }

  async function talk() {
    const link = await client.Link.open(cable, { timers: cable });
    const facts = async () => {
      const { board, width, height, surface, buttons, abi, game, fault } = client.factsOf(
        await link.info(),
      );
      const pushed = game.source === 'pushed' && game;
      return { board, width, height, surface, buttons, abi, pushed, fault };
    };
    const results: Record<string, unknown> = { facts: await facts() };
    results.hello = (await link.ask('Hello', {})).protocol;
    for (const [message, hex] of MISTAKES) {
      const { verdict } = await link.channel.request(message, Buffer.from(hex, 'hex'), 1000);
      results[`verdict on ${message} ${hex}`] = verdict;
    }

    const core = new client.RemoteCore(link);
    const here = new client.Core(new WebAssembly.Module(releasedFile('snake.wasm')));
    await core.addScores(JSON.parse(String(releasedFile('desktop/backup.json'))).scores);
    await core.storeLevel(here.builtInLevels()[1].bytes);
    await core.newGame(client.completeSetup(here, { mode: 'rocks', seed: 7 }));
    for (const move of client.parseMoves('U.R.')) await core.move(move);
    results.state = await core.state();
    await link.attach(0);
    results.scores = await new client.RemoteCore(link).scores();

    await client.pushGame(link, releasedFile('made/lamp.wasm'));
    results.pushed = await facts();
    let picture: { inks: Uint8Array } | undefined;
    await client.mirror(link, (seen: typeof picture) => (picture = seen));
    await link.ask('Press', { button: RIGHT });
    await until(() => picture?.inks[1]);
    results.mirrored = picture!.inks.join('');

    const presses: number[] = [];
    const display = await client.tether(link, (press: number) => press && presses.push(press));
    results.role = (await link.ask('Ping', {})).role;
    display.show({ ...picture, inks: picture!.inks.toReversed() }, 0);
    await until(() => rig.rows()[7].includes('#'));
    rig.tap('left', 'b');
    await until(() => presses.length === 2);
    results.tethered = { rows: rig.rows(), presses };

    await link.attach(0);
    await link.ask('UseFlashed', {});
    results.flashed = [await facts(), await new client.RemoteCore(link).scores()];
    await link.ask('BootDrive', {});
    await link.channel.close();
    rig.run(100);
    return { ...results, end: rig.state };
  }
  return cable.until(talk());
}
