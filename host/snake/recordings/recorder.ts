// Notes the moves of a core's games from its journal, however they came about.
import { MAX_STEP_MS, Move, Pilot, Report, Status } from '../../../assembly/snake/abi.js';
import { type Game, hexOf, identityOf } from '../../console/game.js';
import type { Core } from '../core.js';
import { decodeLevel } from '../levels/level.js';
import { isDash, resultOf } from './playback.js';
import { MAX_MOVES, type Recording } from './recording.js';

type Noted = Omit<Recording, 'moves' | 'result'> & { moves: number[]; dashMs: number[] };

export class Recorder {
  private game?: Noted;
  private steppedAt?: number;

  constructor(
    private readonly module: Game,
    private readonly core: Core,
    private readonly levelName = 'level',
  ) {}

  /** Call after `newGame` and after every `tick` or `move`. A game resumed from a save is not recorded. */
  observe(nowMs?: number): void {
    const report = this.core.report();
    const count = report[Report.MoveCount];
    const isNew = count === 0 && report[Report.Status] === Status.Playing;
    if (isNew && report[Report.Pilot] !== Pilot.Demo) this.begin();
    const { game } = this;
    if (!game || game.seed !== report[Report.Seed] >>> 0) return;

    while (game.moves.length < Math.min(count, MAX_MOVES)) {
      const move = (report[Report.Journal] >>> (4 * (count - game.moves.length - 1))) & 15;
      game.moves.push(move);
      if (nowMs === undefined) continue;
      if (isDash(this.core, game, move))
        game.dashMs.push(Math.round(nowMs - (this.steppedAt ?? -1000)));
      if (isDash(this.core, game, move) || move === Move.Step) this.steppedAt = nowMs;
    }
  }

  /** For a core that has just played the recording through, and plays on from there. */
  resume(recording: Recording): void {
    const { game, rules, level, seed, moves, dashMs = [] } = recording;
    const played = { moves: [...moves], dashMs: Array.from(dashMs) };
    this.game = { ...(game && { game }), rules, level, seed, ...played };
  }

  /** The latest game so far, whether or not it has ended. */
  recording(): Recording | undefined {
    if (!this.game) return undefined;
    const { moves, dashMs, ...start } = this.game;
    const game = { ...start, moves: Uint8Array.from(moves), ...(dashMs.length ? { dashMs } : {}) };
    return { ...game, result: resultOf(this.module, game) };
  }

  private begin(): void {
    const { mode, width, height, seed, ...now } = this.core.summary();
    // A mode may change the pace as it starts, and will do so again in a replay.
    const first = this.core.report()[Report.FirstStepMs];
    const stepMs = this.module.description && first <= MAX_STEP_MS ? first : now.stepMs;
    const bytes = this.core.level();
    const level = bytes && { name: this.levelName, rows: decodeLevel(bytes) };
    const { module } = this;
    const maker = module.isStock
      ? {}
      : {
          game: {
            title: this.core.snake.title,
            identity: identityOf(module),
            crc: hexOf(module.crc),
          },
        };
    this.game = {
      ...maker,
      rules: { mode, width, height, stepMs },
      level,
      seed,
      moves: [],
      dashMs: [],
    };
    this.steppedAt = undefined;
  }
}
