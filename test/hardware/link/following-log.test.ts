import { expect, it } from 'vitest';
import { LOGBOOK_ADDRESS, LOGBOOK_SIGN } from '../../../assembly/console/abi.js';
import { followLog } from '../../../host/hardware/link/log.js';
import { Verdict } from '../../../host/hardware/link/messages.js';
import { ScriptedHandheld, settle } from './scripted-handheld.js';

const RING_AT = 1000;

async function following(ringBytes = 32) {
  const memory = new Uint8Array(4096);
  const words = new Int32Array(memory.buffer, LOGBOOK_ADDRESS, 4);
  words.set([LOGBOOK_SIGN, RING_AT, ringBytes, 0]);
  const game = {
    info: { starts: 1, gameCrc: 1 },
    afterRingIsRead: () => {},
    log(line: string) {
      for (const byte of Buffer.from(`${line}\n`, 'utf16le'))
        memory[RING_AT + (words[3]++ % ringBytes)] = byte;
    },
    restart(info: object) {
      Object.assign(game.info, info);
      words[3] = 0;
    },
  };
  const handheld = new ScriptedHandheld({
    Info: () => game.info,
    Read({ address, length }) {
      const tail = memory.slice(address, address + length);
      if (address >= RING_AT) {
        game.afterRingIsRead();
        game.afterRingIsRead = () => {};
      }
      return { tail };
    },
  });
  const link = await handheld.open();
  const lines: string[] = [];
  const stop = followLog(link, (line) => lines.push(line));
  await settle();
  const news = async () => (await handheld.clock.advance(100), lines.splice(0));
  return { game, handheld, link, stop, news };
}

it('reads only what is new, in small parts, round the end of the ring', async () => {
  const { game, handheld, news } = await following(400);
  expect(handheld.asked()).toEqual(['Info', 'Read 16 28']);
  for (const letter of 'ab') {
    game.log(letter.repeat(149));
    expect(await news()).toEqual([letter.repeat(149)]);
  }
  expect(handheld.asked().filter((line) => /^Read 1\d{3}/.test(line))).toEqual([
    'Read 1000 256',
    'Read 1256 44',
    'Read 1300 100',
    'Read 1000 200',
  ]);
  handheld.asked();
  expect([await news(), handheld.asked()]).toEqual([[], ['Ping', 'Info', 'Read 16 28']]);
});

it.each([
  ['a count of starts', { starts: 2 }, 'longer'],
  ['another game', { gameCrc: 2 }, 'longer'],
  ['a log that has shrunk', {}, 'a'],
])('begins again at %s', async (_, change, line) => {
  const { game, news } = await following();
  game.info.starts = 'starts' in change ? 1 : 0;
  game.log('one');
  expect(await news()).toEqual(['one']);
  game.restart(change);
  game.log(line);
  expect(await news()).toEqual([line]);
});

it.each([
  [{ starts: 2 }, 'longer'],
  [{}, 'a'],
])('drops what it was copying when the game started again: %j', async (change, line) => {
  const { game, news } = await following();
  game.log('one');
  game.afterRingIsRead = () => (game.restart(change), game.log(line));
  expect([await news(), await news()]).toEqual([[], [line]]);
});

it('distrusts only what the game may have written over during the copy', async () => {
  const { game, news } = await following();
  game.log('0123456789abc');
  game.afterRingIsRead = () => game.log('xyz');
  expect(await news()).toEqual(['(too much at once, so the start is lost) …23456789abc']);
  expect(await news()).toEqual(['xyz']);
});

it('waits while there is no game to read', async () => {
  const { game, handheld, news } = await following();
  const { Read } = handheld.answers;
  handheld.answers.Read = { verdict: Verdict.GameFailed };
  game.log('one');
  expect(await news()).toEqual([]);
  handheld.answers.Read = Read;
  expect(await news()).toEqual(['one']);
});

it('asks nothing once it is stopped between looks', async () => {
  const { handheld, stop, news } = await following();
  handheld.asked();
  stop();
  expect([await news(), handheld.asked()]).toEqual([[], []]);
});

it.each(['stopped', 'unplugged'])('gives nothing more once %s during a look', async (how) => {
  const { game, handheld, stop, news } = await following();
  game.log('one');
  game.afterRingIsRead = how === 'stopped' ? stop : handheld.unplug;
  expect(await news()).toEqual([]);
  handheld.asked();
  expect([await news(), handheld.asked()]).toEqual([[], []]);
});

it('leaves no timer behind when the link ends', async () => {
  const { handheld, link } = await following();
  await link.close();
  await settle();
  expect(handheld.clock['timers'].size).toBe(0);
});
