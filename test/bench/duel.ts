// How strong duel's computer is, and that its thinking holds up no step on the firmware.
import { match, ok } from 'node:assert';
import { Button, Surface } from '../../assembly/console/abi.js';
import { Machine } from '../../host/console/machine.js';
import { builtInBoard } from '../../host/hardware/boards/built-in.js';
import { BUTTONS_BY_NAME, screenOf } from '../../host/hardware/boards/console.js';
import type { Board, ButtonName } from '../../host/hardware/boards/schema.js';
import { CYCLE_NANOS } from '../../host/hardware/emulator/chip.js';
import { loadBuiltIn } from '../../host/node/built-in-games.js';
import { computerWins, greedy, signsOf } from '../support/duel.js';
import { ramUse } from '../support/probe.js';
import { Rig } from '../support/rig.js';
import { statusIn } from '../support/status.js';
import { BUDGETS } from './budgets.js';
import type { Report } from './report.js';
import { matrixBoard } from './step.js';

const NAMES = Object.keys(BUTTONS_BY_NAME) as ButtonName[];

/**
 * The greedy bot plays the strongest computer by the pins. It looks at a copy of the game in colour,
 * which is given the same calls. A step is late by as much as its call starts after it was asked for.
 */
function playOnPico(board: Board, steps: number) {
  const game = loadBuiltIn('duel');
  const screen = { ...screenOf(board), surface: Surface.Colour };
  const rig = new Rig(board, { game: game.bytes });
  const [lateMs, callsMs]: number[][] = [[], []];
  let copy!: Machine;
  let [dueAt, head, isPlaying] = [0, -1, false];
  rig.probe.watch('cartridge_call', ([, count, at], { mcu }) => {
    const isBoot = count === 6;
    if (isBoot)
      copy = new Machine(game, {
        ...screen,
        now: mcu.readUint32(at),
        seed: mcu.readUint32(at + 16),
      });
  });
  rig.probe.watch('cartridge_tick', ([now, button, held]) => {
    copy.tick(now, button, held);
    const signs = signsOf(copy.picture());
    const [before, lateBy] = [head, Math.max(0, now - dueAt)];
    head = signs.indexOf('B');
    const hasStepped = before >= 0 && [1, screen.width].includes(Math.abs(head - before));
    if (hasStepped) lateMs.push(lateBy);
    isPlaying = head >= 0 && !signs.includes('x') && (isPlaying || hasStepped);
    return (wait, cycles) => {
      dueAt = now + wait;
      if (isPlaying) callsMs.push((cycles * CYCLE_NANOS) / 1e6);
    };
  });

  rig.boot().run(500);
  rig.tap('b', 'b');
  rig.run(200);
  match(statusIn(copy.reportBytes())!, /Hard/);
  rig.tap('a');
  for (let seen = 0, pressedAt = 0; lateMs.length < steps; rig.run(10)) {
    const button =
      lateMs.length > seen ? greedy(signsOf(copy.picture()), screen.width) : Button.None;
    seen = lateMs.length;
    if (button) pressedAt = rig.ms;
    if (button) rig.tap(NAMES.find((name) => BUTTONS_BY_NAME[name] === button)!);
    // The match is over.
    if (head < 0 && rig.ms - pressedAt > 6000) {
      pressedAt = rig.ms;
      rig.tap('a');
    }
    ok(rig.ms < 1000 * steps + 10_000, 'The duel has stopped.');
  }
  return { lateMs, callsMs, freeKiB: ramUse(rig.chip).free / 1024 };
}

export function addDuelRows(report: Report) {
  const largest = { ...matrixBoard({ width: 32, height: 32 }), name: '32x32 LEDs' };
  const boards = ['max7219-8x8', 'ws2812-16x16', 'ssd1306-128x64', 'pico-lcd-1.3'];
  const plays = [...boards.map((name) => builtInBoard(name)!), largest].map((board) => {
    const play = playOnPico(board, board === largest ? 250 : 60);
    report.add(`Duel on ${board.name}: a step is late by, ms`, play.lateMs, BUDGETS.lateStepMs);
    return play;
  });
  const callsMs = plays.flatMap((play) => play.callsMs);
  report.add('Duel: a button waits, ms', callsMs, BUDGETS.thinkingMs);
  report.add(
    'Duel: RAM free, KiB',
    plays.map((play) => play.freeKiB),
    { atLeast: true },
  );

  for (const [choice, width, height] of [
    ['Easy', 16, 16],
    ['Fair', 16, 16],
    ['Hard', 16, 16],
    ['Hard', 8, 8],
    ['Hard', 32, 32],
  ] as const) {
    report.add(
      `Duel on ${width}x${height}: ${choice} beats a greedy bot, of 100`,
      [computerWins(loadBuiltIn('duel'), choice, { width, height })],
      choice === 'Hard' ? BUDGETS.duelWins : {},
    );
  }
}
