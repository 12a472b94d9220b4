// Holding on to a handheld, and sending it to its boot drive, with scripted ones on fake ports.
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { Failure } from '../../host/common/errors.js';
import { LinkLost } from '../../host/hardware/link/channel.js';
import { askForBootDrive } from '../../host/node/ports/boot-drive.js';
import { withLink } from '../../host/node/ports/connect.js';
import { NoHandheld } from '../../host/node/ports/find-port.js';
import { NoSuchPort, openPort } from '../../host/node/ports/open-port.js';
import { type ListedPort, THESE_PORTS } from '../../host/node/ports/ports.js';
import { dialler, isAway, LastingLink } from '../../host/node/ports/reconnect.js';
import { type Answers, ScriptedHandheld } from '../hardware/link/scripted-handheld.js';

vi.mock('../../host/node/ports/ports.js', () => ({ THESE_PORTS: { list: vi.fn() } }));
vi.mock('../../host/node/ports/open-port.js', { spy: true });
vi.mock('node:timers/promises', () => ({
  setTimeout: (ms: number, value: unknown, { signal }: { signal: AbortSignal }) =>
    new Promise((resolve, reject) => {
      signal.throwIfAborted();
      signal.addEventListener('abort', reject);
      setTimeout(resolve, ms, value);
    }),
}));

const portOf = (name: string) => ({
  path: `/fake/${name}`,
  vendorId: '2e8a',
  productId: '000a',
  serialNumber: `SNAKE${name}`,
});
const pass = vi.advanceTimersByTimeAsync;
let listed: ListedPort[];
let handhelds: ScriptedHandheld[];
let answers: Answers;
let told: string[];
const user = {
  attach: vi.fn(async () => void told.push('attached')),
  lost: (problem?: string) => told.push(`lost ${problem}`),
  waiting: ({ message }: Failure) => told.push(message.split('.')[0]),
};

beforeEach(() => {
  vi.useFakeTimers();
  vi.resetAllMocks();
  [listed, handhelds, answers, told] = [[portOf('a')], [], {}, []];
  vi.mocked(THESE_PORTS.list).mockImplementation(async () => listed);
  vi.mocked(openPort).mockImplementation(
    async () => handhelds[handhelds.push(new ScriptedHandheld(answers)) - 1],
  );
});
afterEach(() => void vi.useRealTimers());
const closes = () => handhelds.map((one) => one.closes);

it('a handheld is away only if there is none, or its port is gone', () => {
  expect([new NoHandheld(), new NoSuchPort(), new Failure()].map(isAway)).toEqual([
    true,
    true,
    false,
  ]);
});

it('one of two handhelds is followed when they change places, and is given up soon when silent', async () => {
  listed = [portOf('a'), portOf('b')];
  const dial = await dialler('/fake/b');
  listed = [
    { ...portOf('a'), path: '/fake/b' },
    { ...portOf('b'), path: '/fake/a' },
  ];
  answers.Ping = 'silence';
  await dial();
  await pass(2000);
  expect([vi.mocked(openPort).mock.lastCall![1], closes()]).toEqual(['/fake/a', [1]]);
});

it('a link is closed after its job, even one that fails', async () => {
  await expect(withLink(undefined, () => Promise.reject(new Error('No.')))).rejects.toThrow('No.');
  await expect(
    LastingLink.use(await dialler(undefined), () => Promise.reject(new Error('No.'))),
  ).rejects.toThrow('No.');
  expect(closes()).toEqual([1, 1]);
});

describe('a lasting link', () => {
  /** Serves `user` during the job. The serving must end with it. */
  async function serving(job: (lasting: LastingLink<undefined>) => Promise<unknown>) {
    let served;
    await LastingLink.useOrWait(
      undefined,
      (lasting) => ((served = lasting.serve(user)), job(lasting)),
    );
    await pass(1000);
    await served;
  }

  it('comes back after a pulled cable, and ends in silence', async () => {
    await serving(async (lasting) => {
      const first = lasting.link;
      listed = [];
      handhelds[0].unplug();
      await pass(600);
      listed = [portOf('a')];
      await pass(300);
      expect([lasting.link === first, closes()]).toEqual([false, [1, 0]]);
    });
    const away = 'The handheld was unplugged';
    expect([told, closes()]).toEqual([
      ['attached', 'lost undefined', away, away, 'attached'],
      [1, 1],
    ]);
  });

  it('waits for a handheld that is not there yet', async () => {
    listed = [];
    await serving(async () => {
      expect(told).toEqual(['No handheld was found']);
      listed = [portOf('a')];
      await pass(300);
    });
    expect(told).toEqual(['No handheld was found', 'attached']);
  });

  it('does not wait on a path that was named, since it may be mistyped', async () => {
    vi.mocked(openPort).mockRejectedValue(new NoSuchPort('No port.'));
    await expect(LastingLink.useOrWait('/fake/x', vi.fn())).rejects.toThrow('No port.');
  });

  it.each([
    [new Failure('Too old.'), 'lost Too old.'],
    [new LinkLost('Gone.'), 'lost undefined'],
  ])('tries another link after %s', async (error, words) => {
    user.attach.mockRejectedValueOnce(error);
    await serving(() => pass(300));
    expect([told, closes()]).toEqual([
      [words, 'attached'],
      [1, 1],
    ]);
  });

  it('hides no bug of its user', async () => {
    user.attach.mockRejectedValueOnce(new TypeError('A bug.'));
    await expect(
      LastingLink.useOrWait(undefined, (lasting) => lasting.serve(user)),
    ).rejects.toThrow('A bug.');
  });

  it.each(['answers', 'fails'])(
    'that is closed while it dials tells nothing when that %s',
    async (how) => {
      await serving(async (lasting) => {
        handhelds[0].unplug();
        answers.Hello = () => (void lasting.close(), { protocol: how === 'answers' ? 1 : 9 });
        await pass(300);
      });
      expect([told, closes()]).toEqual([
        ['attached', 'lost undefined'],
        [1, 1],
      ]);
    },
  );
});

describe('asking for the boot drive', () => {
  const ask = (port?: string) => askForBootDrive(port, (line) => told.push(line));

  it('restarts the one handheld, and does not wait long for it to answer', async () => {
    answers.BootDrive = 'silence';
    const asking = ask();
    await pass(1500);
    expect([told, closes()]).toEqual([['The handheld is restarting into its boot drive.'], [1]]);
    expect([await asking, handhelds[0].asked()[1]]).toEqual([true, 'BootDrive']);
  });

  it('says nothing if there is none', async () => {
    listed = [];
    expect([await ask(), told, handhelds]).toEqual([false, [], []]);
  });

  it('says why it could not, and hides no bug', async () => {
    vi.mocked(openPort)
      .mockRejectedValueOnce(new Failure('Busy.'))
      .mockRejectedValueOnce(new TypeError('A bug.'));
    expect([await ask('/fake/x'), told]).toEqual([
      false,
      ['The handheld could not be restarted from here. Busy.'],
    ]);
    await expect(ask('/fake/x')).rejects.toThrow('A bug.');
  });
});
