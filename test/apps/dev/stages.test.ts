// Where `snake dev` plays: on a scripted handheld, and in a terminal whose games a test ends by hand.
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { HandheldStage } from '../../../host/apps/dev/handheld-stage.js';
import { TerminalStage } from '../../../host/apps/dev/terminal-stage.js';
import { playGame } from '../../../host/apps/terminal/play-game.js';
import { withSession } from '../../../host/apps/terminal/session.js';
import { Failure } from '../../../host/common/errors.js';
import { followLog } from '../../../host/hardware/link/log.js';
import { Verdict } from '../../../host/hardware/link/messages.js';
import { loadGame } from '../../../host/node/assets.js';
import { loadBuiltIn } from '../../../host/node/built-in-games.js';
import { ScriptedHandheld, settle } from '../../hardware/link/scripted-handheld.js';
import { FakeTerminal } from '../../support/fake-terminal.js';

const sleeps = vi.hoisted(() => [] as { wake(value?: unknown): void; ms: number; ref: boolean }[]);
vi.mock('node:timers/promises', () => ({
  setTimeout: (ms: number, _: unknown, { ref }: { ref: boolean }) =>
    new Promise((wake) => sleeps.push({ wake, ms, ref })),
}));
vi.mock('../../../host/hardware/link/log.js', () => ({ followLog: vi.fn() }));
vi.mock('../../../host/apps/terminal/play-game.js', () => ({ playGame: vi.fn() }));
afterEach(() => void vi.resetAllMocks());

const [snake, duel] = [loadGame(), loadBuiltIn('duel')];

describe('on a handheld', () => {
  let told: string[];
  let stage: HandheldStage;
  let info: Record<string, unknown>;
  const news = () => told.splice(0);
  const look = async () => (sleeps.splice(0).forEach(({ wake }) => wake()), await settle(), news());

  async function plugIn() {
    const handheld = new ScriptedHandheld({
      Info: () => info,
      PushBegin: ({ crc }) => (
        (info.gameCrc = crc),
        told.push(crc === duel.crc ? 'duel' : 'snake'),
        {}
      ),
    });
    await stage.attach(await handheld.open());
    return handheld;
  }

  beforeEach(() => {
    [told, info, sleeps.length] = [[], { runsFloats: 1 }, 0];
    stage = new HandheldStage((message) => told.push(message), vi.fn());
    vi.mocked(followLog).mockImplementation(
      () => (told.push('log'), () => void told.push('no log')),
    );
  });

  it('sends each build, with no log while it does, and only the last of those that wait', async () => {
    await plugIn();
    await stage.start(snake);
    await Promise.all([stage.start(snake), stage.start(duel)]);
    stage.warn('Beware.');
    expect(news()).toEqual(['snake', 'log', 'no log', 'duel', 'log', 'Beware.']);
    expect(sleeps).toMatchObject([{ ms: 500, ref: false }]);
    expect(await look()).toEqual([]);
  });

  it('keeps a build for a handheld that is away, and follows the log again when it is back', async () => {
    await plugIn();
    stage.lost();
    await expect(stage.start(duel)).rejects.toThrow('It gets this build once it is back');
    await plugIn();
    stage.lost('Too old.');
    await plugIn();
    expect(news()).toEqual([
      'The handheld is unplugged. Waiting for it to come back.',
      'duel',
      'log',
      'The handheld is back, and playing the latest build.',
      'Too old.',
      'log',
    ]);
    await look();
    expect(sleeps).toHaveLength(1);
  });

  it.each([
    ['is cut off', ['duel', 'log', 'The handheld is back, and playing the latest build.']],
    ['is refused', []],
  ])('sends a build again only if the cable was to blame: it %s', async (how, again) => {
    const handheld = await plugIn();
    await stage.start(snake);
    handheld.answers.PushEnd = () =>
      how === 'is refused' ? { verdict: Verdict.Corrupt } : (handheld.unplug(), 'silence');
    await expect(stage.start(duel)).rejects.toBeInstanceOf(Failure);
    news();
    await plugIn();
    expect(news().filter((line) => line !== 'no log')).toEqual(again);
  });

  it('refuses what no handheld can run even when there is none, and what this one has no RAM for', async () => {
    await expect(stage.start({ ...duel, bytes: new Uint8Array(8) })).rejects.toThrow(
      'A handheld cannot run',
    );
    await plugIn();
    info.gameRam = 1;
    await expect(stage.start(duel)).rejects.toThrow('A handheld cannot run');
    expect(news()).toEqual([]);
  });

  it.each([
    [{ faultCrc: duel.crc, fault: 'a trap\x1b' }, 'a trap^['],
    [{ faultCrc: 2, fault: 'an old one' }, 'another took its place'],
  ])('says once why the game has stopped', async (fault, reason) => {
    await plugIn();
    expect(await look()).toEqual([]);
    await stage.start(duel);
    news();
    Object.assign(info, fault, { gameCrc: 1 });
    expect([await look(), await look()]).toEqual([
      ['no log', `The handheld stopped the game: ${reason}\nSave to try again.`],
      [],
    ]);
  });

  it('does not take the next build for a fault', async () => {
    const handheld = await plugIn();
    await stage.start(snake);
    const pushing = stage.start(duel);
    handheld.answers.Info = () => ({ ...info, gameCrc: duel.crc });
    const said = await look();
    await pushing;
    expect(said.join()).not.toContain('stopped');
  });
});

describe('in a terminal', () => {
  const WAITING = '-- Waiting for a save. Esc leaves ------';

  /** Gives what the stage's run ends with. */
  function staged(
    job: (
      stage: TerminalStage,
      terminal: FakeTerminal,
      shown: () => Promise<string[]>,
    ) => Promise<void>,
  ) {
    const terminal = new FakeTerminal(40, 24);
    return withSession(terminal, async (session) => {
      const stage = new TerminalStage(session, 'board' as never);
      const ended = stage.run().catch((error) => error);
      await job(
        stage,
        terminal,
        async () => (
          await terminal.wait(),
          terminal
            .lines()
            .map((line) => line.trimEnd())
            .filter(Boolean)
        ),
      );
      return ended;
    });
  }

  it('shows a mistake in place of the picture until Esc, and wraps a warning without its excerpt', () =>
    staged(async (stage, terminal, shown) => {
      stage.fail('Not so.\nAt all.');
      await terminal.type('x');
      stage.warn(`${'word '.repeat(9)}end\n    an excerpt`);
      expect(await shown()).toEqual([
        'Not so.',
        'At all.',
        WAITING,
        'word '.repeat(8).trim(),
        'word end',
      ]);
      await terminal.pressEscape();
    }));

  it('starts each build afresh in its usual mode, and waits for a save when one fails', async () => {
    await staged(async (stage, terminal, shown) => {
      vi.mocked(playGame).mockRejectedValue(new Failure('It trapped.'));
      await stage.start(snake);
      expect(await shown()).toEqual(['It trapped.', 'Save to try again.', WAITING]);
      await terminal.pressEscape();
    });
    expect(vi.mocked(playGame).mock.calls).toMatchObject([
      [{}, {}, { choices: { mode: 'classic' }, board: 'board', startsAfresh: true }, {}],
    ]);
  });

  it('forgets the failure of a game that has been replaced, and hides no bug', async () => {
    const ended = staged(async (stage) => {
      vi.mocked(playGame)
        .mockImplementationOnce(() =>
          stage.start(duel).then(() => Promise.reject(new Failure('Old news.'))),
        )
        .mockRejectedValue(new TypeError('A bug.'));
      await stage.start(snake);
    });
    expect(await ended).toEqual(new TypeError('A bug.'));
    expect(vi.mocked(playGame).mock.calls.map(([, game]) => game.crc)).toEqual([
      snake.crc,
      duel.crc,
    ]);
  });
});
