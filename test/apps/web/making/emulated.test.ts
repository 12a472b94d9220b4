// The page's end of the emulator's worker.
import { setImmediate } from 'node:timers/promises';
import { beforeEach, expect, it, vi } from 'vitest';
import { Button } from '../../../../assembly/console/abi.js';
import { emulate } from '../../../../host/apps/web/page/build/emulated.js';
import { log } from '../../../../host/apps/web/page/log.js';
import { makeImage } from '../../../../host/apps/web/page/workshop/image.js';
import { RP2040 } from '../../../../host/hardware/boards/microcontrollers.js';

vi.mock('../../../../host/apps/web/page/log.js', () => ({ log: vi.fn() }));
vi.mock('../../../../host/apps/web/page/workshop/image.js', () => ({ makeImage: vi.fn() }));

const DARK = { tone: 0, absence: 'Starting the emulated Pico…' };
const RUNNING = 'The real firmware, on an emulated Pico';
const FROZEN = 'Its time stands still while you are away · {A} goes on';
const [UP, A] = [1 << Button.Up, 1 << Button.A];
let worker, sent, sights, faults;

beforeEach(() => {
  [worker, sent, sights, faults] = [undefined, [], [], []];
  vi.resetAllMocks();
  vi.mocked(makeImage).mockResolvedValue('image');
  vi.stubGlobal('location', { protocol: 'http:' });
  vi.stubGlobal('document', { hidden: false });
  vi.stubGlobal('Worker', function (script) {
    const postMessage = (message) => sent.push(Object.values(message).join(' '));
    return (worker = { script, postMessage, terminate: vi.fn() });
  });
});

const switchOn = () =>
  emulate('board', 'game')(
    (sight) => sights.push(sight),
    (error) => faults.push(error.message),
  );
const glance = (facts = {}) =>
  worker.onmessage({
    data: { tone: 440, state: 'running', pace: 1, complaints: [], log: [], ...facts },
  });

async function running() {
  const engine = switchOn();
  await setImmediate();
  glance({ light: 'lit' });
  sent.length = sights.length = 0;
  return engine;
}

it('is dark until the display first lights, keeps that light, and passes the log on', async () => {
  switchOn();
  await setImmediate();
  glance({ log: ['one', 'two'] });
  glance({ light: 'lit' });
  glance({ tone: 0 });
  const glass = { light: 'lit', status: RUNNING };
  expect(sights).toEqual([DARK, DARK, { tone: 440, glass }, { tone: 0, glass }]);
  expect(sent).toEqual(['start board image', 'seen', 'seen', 'seen']);
  expect(vi.mocked(makeImage).mock.calls).toEqual([['board', 'game', [RP2040]]]);
  expect(vi.mocked(log).mock.calls.map(([line]) => line)).toEqual(['one', 'two']);
  expect([worker.script, faults]).toEqual(['snake-emulator.js', []]);
});

it.each([
  [{ pace: 0.9 }, RUNNING],
  [{ pace: 0.8 }, `${RUNNING} · at 80% speed here`],
  [{ state: 'starting' }, DARK.absence],
  [{ state: 'asleep' }, 'Asleep · {A} wakes it'],
  [{ state: 'stopped', complaints: ['Too fast'] }, 'The emulated Pico has stopped · Too fast'],
])('describes %j', async (facts, status) => {
  await running();
  glance(facts);
  expect(sights[0].glass.status).toBe(status);
});

it('sends both ends of each press', async () => {
  const { press } = await running();
  press(Button.Up, UP);
  press(Button.A, UP | A);
  press(Button.None, A);
  press(Button.None, 0);
  press(Button.None, 0);
  expect(sent).toEqual(['down up', 'down a', 'up up', 'up a']);
});

it('stops time, in silence, when a player looks away, and spends the next press on going on', async () => {
  const { press } = await running();
  press(Button.None, 0);
  press(Button.Suspend, 0);
  press(Button.Suspend, 0);
  expect(sent).toEqual([]);
  press(Button.Up, UP);
  press(Button.Suspend, 0);
  press(Button.None, 0);
  glance();
  press(Button.A, A);
  press(Button.None, 0);
  press(Button.Suspend, 0);
  expect(sent).toEqual(['down up', 'freeze', 'up up', 'seen', 'thaw', 'freeze']);
  expect(sights.map(({ tone, glass }) => [tone, glass.status])).toEqual([
    [0, FROZEN],
    [0, FROZEN],
    [440, RUNNING],
    [0, FROZEN],
  ]);
});

it('stays frozen if the tab was hidden while it was being fetched', async () => {
  const { press } = switchOn();
  document.hidden = true;
  press(Button.Suspend, 0);
  await setImmediate();
  glance();
  document.hidden = false;
  press(Button.Suspend, 0);
  expect(sent).toEqual(['start board image', 'freeze', 'seen']);
});

it('ends its worker when it is left, and starts none afterwards', async () => {
  switchOn().leave();
  await setImmediate();
  expect(worker).toBeUndefined();
  (await running()).leave();
  expect(worker.terminate).toHaveBeenCalledOnce();
});

it('tells why it cannot start, unless it has been left', async () => {
  vi.mocked(makeImage).mockRejectedValue(new Error('No firmware.'));
  switchOn().leave();
  switchOn();
  await setImmediate();
  location.protocol = 'file:';
  switchOn();
  await setImmediate();
  expect(faults).toEqual(['No firmware.', expect.stringMatching(/^The emulator needs this page/)]);
});

it.each([
  [undefined, 'its script did not load'],
  ['bad\x1b', 'bad^['],
])('ends a worker that fails with %j', async (message, cause) => {
  await running();
  const preventDefault = vi.fn();
  worker.onerror({ message, preventDefault });
  expect(faults).toEqual([
    `The emulator has stopped: ${cause}. Press “Real firmware” to start it again.`,
  ]);
  for (const step of [preventDefault, worker.terminate]) expect(step).toHaveBeenCalledOnce();
});
