import { expect, it, onTestFinished, vi } from 'vitest';
import { Failure } from '../../../host/common/errors.js';
import { builtInBoard } from '../../../host/hardware/boards/built-in.js';
import type { Board } from '../../../host/hardware/boards/schema.js';
import { PARTS } from '../../../host/hardware/displays/setups.js';
import { LinkLost } from '../../../host/hardware/link/channel.js';
import { Presence, Verdict } from '../../../host/hardware/link/messages.js';
import { Setup } from '../../../host/hardware/setup/setup.js';
import { Workbench } from '../../../host/hardware/setup/workbench.js';
import { ManualClock } from '../../support/manual-clock.js';
import { type Answers, ScriptedHandheld } from '../link/scripted-handheld.js';
import { ScriptedAsker } from './scripted-asker.js';

const BOARD = builtInBoard('max7219-8x8')!;
const OTHER = builtInBoard('ws2812-8x8')!;
const pictureOf = (cells: number) => ({
  width: cells,
  height: 1,
  inks: new Uint8Array(cells),
  palette: new Uint8Array(256),
  brightness: 1,
});

class FakeBench {
  readonly timers = new ManualClock();
  readonly flashed: [Board, boolean][] = [];
  readonly failures: Error[] = [];
  readonly handhelds: ScriptedHandheld[] = [];
  readonly answers: Answers = {
    Info: () => ({ board: this.flashed.at(-1)![0].name, width: 8, height: 4 }),
  };
  readonly asker: ScriptedAsker;
  readonly workbench: Workbench;
  isPluggedIn = true;

  constructor(...answers: string[]) {
    this.asker = new ScriptedAsker(...answers);
    this.workbench = new Workbench(this, this.asker);
  }

  get handheld() {
    return this.handhelds.at(-1)!;
  }

  async flash(board: Board, isRestarting: boolean) {
    this.flashed.push([board, isRestarting]);
    if (this.failures.length) throw this.failures.shift();
  }

  async connect() {
    if (!this.isPluggedIn) throw new LinkLost('No handheld.');
    this.handhelds.push(new ScriptedHandheld(this.answers, this.timers));
    return this.handheld.open();
  }

  asked() {
    return this.handheld.asked().filter((request) => request !== 'Ping');
  }

  /** What the job gives or throws within that time. */
  async within(ms: number, job: Promise<unknown>) {
    let outcome: unknown = 'waiting';
    job.then(
      (value) => (outcome = value),
      (error) => (outcome = error),
    );
    await this.timers.advance(ms);
    return outcome;
  }
}

async function installed(...answers: string[]) {
  const bench = new FakeBench(...answers);
  expect(bench.workbench.isUnfinished).toBe(false);
  expect(await bench.within(300, bench.workbench.install(BOARD))).toBeUndefined();
  expect(bench.asked()).toEqual(['Info', 'Attach 2']);
  return { bench, workbench: bench.workbench };
}

it('flashes each new display once with no buttons, and at last the whole board', async () => {
  const { bench, workbench } = await installed();
  await bench.within(300, workbench.install({ ...BOARD, piezo: 9 }));
  await workbench.show(pictureOf(1));
  await bench.within(300, workbench.install(OTHER));
  expect([workbench.isUnfinished, bench.asked()]).toEqual([true, ['Info', 'Attach 2']]);
  await bench.within(300, workbench.finish(BOARD));
  expect([workbench.isUnfinished, bench.asked()]).toEqual([false, ['Info', 'Attach 0']]);
  await workbench.close();
  await bench.timers.advance(1000);
  expect(
    bench.flashed.map(([{ display, buttons }, isRestarting]) => [display, buttons, isRestarting]),
  ).toEqual([
    [BOARD.display, {}, false],
    [OTHER.display, {}, true],
    [BOARD.display, BOARD.buttons, true],
  ]);
  expect(bench.handhelds.map((one) => [one.asked().at(-1), one.closes])).toEqual([
    ['BootDrive', 1],
    ['BootDrive', 1],
    [undefined, 1],
  ]);
  expect(bench.asker.said).toEqual([]);
});

it('offers to flash again after a failure, but not after a bug', async () => {
  const { bench, workbench } = await installed('Try', 'Stop');
  bench.failures.push(new Failure('First.'), new Failure('Second.'), new TypeError('A bug.'));
  expect(await bench.within(300, workbench.install(OTHER))).toEqual(new Failure('Second.'));
  expect(await bench.within(300, workbench.install(OTHER))).toEqual(new TypeError('A bug.'));
  expect(bench.flashed.map(([, isRestarting]) => isRestarting)).toEqual([
    false,
    true,
    false,
    false,
  ]);
  expect(bench.asker.said).toEqual([
    'First.',
    'What next? > Try again',
    'Second.',
    'What next? > Stop',
  ]);
});

it('waits twenty seconds each time for a handheld that does not answer', async () => {
  const bench = Object.assign(new FakeBench('Try', 'Stop'), { isPluggedIn: false });
  const installing = bench.workbench.install(BOARD);
  const problem = 'The handheld does not answer. No handheld.';
  await bench.within(20_000, installing);
  expect(bench.asker.said).toEqual([]);
  await bench.timers.advance(20_000);
  expect(bench.asker.said).toEqual([problem, 'What next? > Try again']);
  expect(await bench.within(500, installing)).toEqual(new Failure(problem));
});

it('shows the picture again after a lapse or a pulled cable, and says once that it waits', async () => {
  const { bench, workbench } = await installed();
  // With its header and palette, this is just two KiB.
  await workbench.show(pictureOf(1784));
  const shown = (number: number) => [`Show ${number} 0 +1024`, `Show ${number} 1024 +1024`];
  bench.handheld.dropRole();
  await bench.timers.advance(300);
  expect(bench.asked()).toEqual([...shown(1), 'Attach 2', ...shown(2)]);

  bench.isPluggedIn = false;
  bench.handheld.unplug();
  await bench.timers.advance(0);
  let tries = 0;
  bench.answers.Sense = () =>
    tries++
      ? { free: 1, high: 2, adc0: 3, adc1: 4, adc2: 5 }
      : (bench.handheld.unplug(), 'silence');
  const sensing = workbench.sense(true);
  expect(await bench.within(900, sensing)).toBe('waiting');
  bench.isPluggedIn = true;
  expect(await bench.within(2000, sensing)).toMatchObject({
    free: 1,
    high: 2,
    voltages: [3, 4, 5],
  });
  expect(bench.asked()).toEqual(['Info', 'Attach 2', ...shown(4), 'Sense 1']);
  expect(bench.handhelds.map(({ closes }) => closes)).toEqual([1, 1, 0]);
  expect(bench.asker.said).toEqual(['Waiting for the handheld. Plug it in again.']);
});

it('says that it waits when the cable goes during a request', async () => {
  const { bench, workbench } = await installed();
  bench.answers.Sense = () => ((bench.isPluggedIn = false), bench.handheld.unplug(), 'silence');
  await bench.within(900, workbench.sense(true));
  expect(bench.asker.said).toEqual(['Waiting for the handheld. Plug it in again.']);
});

it('gives up a picture for a newer one', async () => {
  const { bench, workbench } = await installed();
  bench.answers.Show = ({ picture }) => (picture === 1 && void workbench.show(pictureOf(1)), {});
  await bench.within(0, workbench.show(pictureOf(2000)));
  expect(bench.asked()).toEqual(['Show 1 0 +1024', 'Show 2 0 +265']);
});

it.each([
  [Verdict.WrongRole, 2],
  [Verdict.Malformed, 1],
])('after the verdict %i has asked %i times', async (verdict, times) => {
  const { bench, workbench } = await installed();
  bench.answers.Sense = { verdict };
  await bench.within(300, workbench.sense(false));
  expect(bench.asked()).toEqual(Array(times).fill('Sense 0'));
});

it.each([
  [Presence.Answers, true, 1, 0],
  [Presence.Silent, false, 1, 0],
  [Presence.Busy, false, 25, 500],
])('darkens the display and knocks, where the chip is %i', async (presence, answer, knocks, ms) => {
  const { bench, workbench } = await installed();
  bench.answers.Knock = { presence };
  const knocking = workbench.answersAt(60).then((found) => [found, bench.timers.now() - 300]);
  expect(await bench.within(1000, knocking)).toEqual([answer, ms]);
  expect(bench.asked()).toEqual(['Info', 'Show 1 0 +296', ...Array(knocks).fill('Knock 60')]);
});

it('lets go of a handheld that answers only as it is closed', async () => {
  const bench = new FakeBench();
  bench.answers.Attach = () => (void bench.workbench.close(), {});
  await bench.within(900, bench.workbench.install(BOARD));
  expect(bench.handhelds.map(({ closes }) => closes)).toEqual([1]);
});

it('a setup keeps the suggested controls if none is tried, and frees the port at its end', async () => {
  const bench = new FakeBench('Pimoroni Pico Scroll', '', 'Yes', 'Leave', 'No');
  bench.answers.Knock = { presence: Presence.Answers };
  const kept: string[] = [];
  const setup = new Setup(
    bench.asker,
    bench,
    async (text) => (kept.push(text, setup.unkept!), 'mine'),
  );
  const board = await bench.within(20_000, setup.run());
  expect(board).toEqual({ ...builtInBoard('pico-scroll'), name: 'mine' });
  expect([kept[0], setup.unkept, bench.flashed.at(-1)![0]]).toEqual([kept[1], undefined, board]);
  expect(bench.handhelds.map(({ closes }) => closes)).toEqual([1, 1]);
});

/** A setup of this part, whose display turns out to differ so from the likeliest. */
function finding(title: string, change: object, ...answers: string[]) {
  const identify = vi.spyOn(
    PARTS.find((part) => part.title.startsWith(title))!,
    'identify',
  );
  onTestFinished(() => identify.mockRestore());
  identify.mockImplementation(async (display) => ({ ...display, ...change }));
  const bench = new FakeBench(title, '', ...answers);
  const setup = new Setup(bench.asker, bench, async () => 'mine');
  return { bench, setup, outcome: bench.within(1000, setup.run()) };
}

it('a setup asks about power again when it finds more LEDs, and keeps that if it is stopped', async () => {
  const plan = ['', '16x16', '', "The Pico's", ''];
  const { bench, setup, outcome } = finding(
    'WS2812B',
    { skip: { first: 0, betweenLines: 20, betweenTiles: 0 } },
    ...plan,
    'A 5 V',
    '3000',
  );
  bench.asker.onTold = (text) => {
    if (text === 'Press Up.') throw new Failure('Stopped.');
  };
  expect(await outcome).toEqual(new Failure('Stopped.'));
  expect(JSON.parse(setup.unkept!).display).toMatchObject({
    skip: { betweenLines: 20 },
    maxMilliamps: 3000,
  });
  expect([setup.leavesUnplayable, bench.handheld.closes]).toEqual([true, 1]);
});

it('a setup stops at a fault that no supply would mend', async () => {
  const { outcome } = finding('ST7789', { pins: { clk: 12, din: 19, dc: 16 } }, '', '');
  expect(await outcome).toEqual(new Failure('These parts make no valid board.'));
});
