// The page's connection to a handheld, with stand-ins for the ports and the link.
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import {
  askForPort,
  openLink,
  PortBusy,
} from '../../../../host/apps/web/page/connect/web-serial.js';

const desk = vi.hoisted(() => ({ ports: [], links: [] }));
vi.mock('../../../../host/apps/web/page/connect/web-serial.js', () => ({
  allowedPorts: async () => desk.ports,
  askForPort: vi.fn(),
  openLink: vi.fn(),
  PortBusy: class extends Error {},
}));
vi.mock('../../../../host/apps/web/sights.js', () => ({ LOST: 'Lost.' }));
vi.mock('../../../../host/hardware/link/log.js', () => ({
  followLog: (link, log) => (link.log = log),
}));

const NONE = 'No handheld is connected.';
const pass = (ms = 0) => vi.advanceTimersByTimeAsync(ms);
let page;

function aLink(port: string) {
  const link = { port, channel: { close: vi.fn() }, keepingRole: vi.fn((job) => job()) };
  link.ended = new Promise((resolve) => (link.end = resolve));
  link.close = vi.fn(async () => link.end());
  desk.links.push(link);
  return link;
}

/** The port that is open or why none is, and whether it keeps trying. */
const state = () => [page.link.value?.port ?? page.absence.value, page.isWanted.value];

beforeEach(async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  vi.stubGlobal('window', globalThis);
  Object.assign(desk, { ports: ['one'], links: [] });
  vi.mocked(askForPort).mockReset().mockResolvedValue('chosen');
  vi.mocked(openLink)
    .mockReset()
    .mockImplementation(async (port) => aLink(port));
  vi.resetModules();
  page = await import('../../../../host/apps/web/page/connect/connection.js');
});
afterEach(() => void vi.useRealTimers());

describe('connecting', () => {
  it.each([
    [true, ['one'], 'chosen'],
    [false, ['one'], 'one'],
    [false, [], 'chosen'],
    [false, ['one', 'two'], 'chosen'],
  ])('by choice (%s), with the ports %j, opens "%s"', async (asks, ports, opened) => {
    desk.ports = ports;
    expect([...state(), page.isBusy.value]).toEqual([NONE, false, false]);
    await page.connect(asks);
    expect([...state(), page.absence.value]).toEqual([opened, true, 'Connecting…']);
  });

  it('opens one link for two clicks', async () => {
    await Promise.all([page.connect(true), page.connect(true)]);
    expect(desk.links).toHaveLength(1);
  });

  it('is done unasked only to a port that was allowed, and not once the user has disconnected', async () => {
    desk.ports = [];
    await page.connectQuietly();
    expect(state()).toEqual([NONE, false]);
    desk.ports = ['one'];
    await page.connectQuietly();
    expect([...state(), vi.getTimerCount()]).toEqual(['one', true, 0]);
    await page.disconnect();
    await page.connectQuietly();
    await pass();
    expect([...state(), vi.getTimerCount()]).toEqual([NONE, false, 0]);
    expect(desk.links[0].close).toHaveBeenCalledOnce();
    expect(askForPort).not.toHaveBeenCalled();
  });

  it('is done unasked again after the user has tried to connect', async () => {
    await page.disconnect('In its boot drive.');
    expect(state()).toEqual(['In its boot drive.', false]);
    vi.mocked(openLink).mockRejectedValueOnce(new Error('No answer.'));
    await page.connect(false).catch(() => {});
    await page.connectQuietly();
    expect(state()).toEqual(['one', true]);
  });

  it('chooses none of several handhelds, but takes the last that is left', async () => {
    desk.ports = ['one', 'two'];
    await page.connectQuietly();
    expect(state()).toEqual([expect.stringMatching(/^Several handhelds are plugged in/), true]);
    desk.ports = ['two'];
    await page.connectQuietly();
    expect(desk.links).toEqual([]);
    await pass(1000);
    expect(state()).toEqual(['two', true]);
  });

  it('opens nothing if the user disconnects while it waits its turn', async () => {
    await page.connect(false);
    let finish;
    const job = page.withHandheld(() => new Promise((resolve) => (finish = resolve)));
    const first = page.disconnect();
    const second = page.connect(true);
    await pass();
    const third = page.disconnect();
    finish();
    await Promise.all([job, first, second, third]);
    expect([...state(), desk.links.length]).toEqual([NONE, false, 1]);
  });
});

describe('a port that fails', () => {
  it.each([
    ['is tried again if it is busy', new PortBusy('Run `snake flash`.'), 'one', true],
    ['is tried again if it has gone', new Error('Run `snake flash`.'), 'gone', true],
    ["is left alone if it is somebody else's", new Error('Run `snake flash`.'), 'one', false],
  ])('%s', async (_, error, port, isRetried) => {
    vi.mocked(askForPort).mockResolvedValue(port);
    vi.mocked(openLink).mockRejectedValueOnce(error);
    await expect(page.connect(true)).rejects.toBe(error);
    await pass(999);
    expect(state()).toEqual(['Give it a new UF2 from the Build view.', isRetried]);
    await pass(1);
    expect(desk.links).toHaveLength(Number(isRetried));
  });

  it('is tried once a second, however often the user has clicked', async () => {
    vi.mocked(openLink).mockRejectedValue(new PortBusy('Busy.'));
    for (let clicks = 0; clicks < 3; clicks++) await page.connect(false).catch(() => {});
    await pass(2000);
    expect(openLink).toHaveBeenCalledTimes(5);
  });
});

describe('a link', () => {
  it('is closed when its cable is pulled, waited for, and opened anew with an empty log', async () => {
    await page.connect(false);
    const lines = Array.from({ length: 201 }, (_, index) => `line ${index}`);
    for (const line of lines) desk.links[0].log(line);
    expect(page.handheldLog.value).toEqual(lines.slice(1));
    desk.ports = [];
    desk.links[0].end();
    await pass(3000);
    expect(state()).toEqual(['Lost.', true]);
    expect(desk.links[0].channel.close).toHaveBeenCalledOnce();
    desk.ports = ['two'];
    await pass(1000);
    expect([...state(), page.handheldLog.value]).toEqual(['two', true, []]);
  });

  it.each([
    ['disconnected', () => page.disconnect()],
    ['connected another', () => page.connect(true)],
  ])('is looked for no more once the user has %s', async (_, act) => {
    await page.connect(false);
    desk.ports = [];
    desk.links[0].end();
    await pass();
    await act();
    await pass(1000);
    expect(vi.getTimerCount()).toBe(0);
  });
});

describe('a job', () => {
  it('connects only if it must, is busy meanwhile, and is counted', async () => {
    const job = async ({ port }) => [port, page.isBusy.value];
    expect(await page.withHandheld(job)).toEqual(['one', true]);
    desk.ports = [];
    expect(await page.withHandheld(job)).toEqual(['one', true]);
    expect([page.isBusy.value, page.jobsDone.value]).toEqual([false, 2]);
    expect(desk.links[0].keepingRole).toHaveBeenCalledTimes(2);
    expect(askForPort).not.toHaveBeenCalled();
  });

  it("fails in the page's words, and is counted all the same", async () => {
    const job = () => Promise.reject(new Error('See `snake info`.'));
    await expect(page.withHandheld(job)).rejects.toThrow('See The Connect view.');
    expect([page.isBusy.value, page.jobsDone.value]).toEqual([false, 1]);
  });

  it('says why the link went before its turn came', async () => {
    await page.connect(false);
    void page.disconnect('Sent away.');
    await expect(page.withHandheld(vi.fn())).rejects.toThrow('Sent away.');
  });
});
