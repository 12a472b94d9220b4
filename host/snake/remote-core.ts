// The module that a handheld runs, driven from here.
import { type Move, Refusal, Report, ScoreWord } from '../../assembly/snake/abi.js';
import { Failure } from '../common/errors.js';
import type { Link } from '../hardware/link/link.js';
import { MAX_CHUNK, Role } from '../hardware/link/messages.js';
import { newGameArguments } from './core.js';
import { RELEASED_SNAKE } from './description.js';
import type { Playable } from './runner.js';
import { type HandheldScore, readScores, scoreWords } from './scores/words.js';
import type { GameSetup } from './setup.js';
import {
  type GameState,
  gridLength,
  readState,
  readSummary,
  type Summary,
  wordsOf,
} from './state.js';

const MEMORY_BYTES = 65536;

/** What it changes lasts only if kept: closing the link starts the owner's game from its save. */
export class RemoteCore implements Playable {
  /** The parts of the module's memory that have been fetched. */
  private readonly memory = new Uint8Array(MEMORY_BYTES);
  private isBorrowed = false;
  private hasGrid = false;

  constructor(private readonly link: Link) {}

  async newGame(setup: GameSetup): Promise<void> {
    if (setup.level) await this.fillExchange(setup.level);
    const refusal = await this.call('newGame', ...newGameArguments(RELEASED_SNAKE, setup));
    if (refusal) {
      throw new Failure(
        `The handheld's game refused to start (${Refusal[refusal] ?? refusal}). \`snake push --builtin\` goes back to the flashed game.`,
      );
    }
    if (setup.autopilot) await this.call('autopilot');
    this.hasGrid = false;
  }

  async move(move: Move): Promise<void> {
    await this.call('move', move);
  }

  async state(): Promise<GameState> {
    const report = await this.report();
    // Only its walls are read, and they stay where they are.
    if (!this.hasGrid) await this.fetch(report[Report.Grid], gridLength(report));
    this.hasGrid = true;
    const [ring, end] = [report[Report.Ring], report[Report.HeadSlot] + 1];
    const start = end - report[Report.Length];
    await this.fetch(ring + 2 * Math.max(0, start), 2 * (end - Math.max(0, start)));
    if (start < 0) await this.fetch(ring + 2 * (report[Report.RingSize] + start), -2 * start);
    return readState(report, this.memory.buffer, RELEASED_SNAKE);
  }

  async summary(): Promise<Summary> {
    return readSummary(await this.report(), RELEASED_SNAKE);
  }

  /** Does not disturb a game in progress. */
  async scores(): Promise<HandheldScore[]> {
    const report = await this.report();
    await this.fetch(report[Report.Scores], report[Report.ScoreCount] * ScoreWord.Count * 4);
    return readScores(report, this.memory.buffer, RELEASED_SNAKE);
  }

  /** Merges them with the handheld's own. A score that it already has is not doubled. */
  async addScores(scores: HandheldScore[]): Promise<void> {
    for (const score of scores) await this.call('addScore', ...scoreWords(score));
    await this.keep();
  }

  /** It becomes the handheld's own level, and is chosen in its menu. */
  async storeLevel(level: Uint8Array): Promise<void> {
    await this.fillExchange(level);
    await this.call('storeLevel');
    await this.keep();
  }

  private async keep(): Promise<void> {
    await this.call('save');
    await this.link.ask('Keep', {});
  }

  private async borrow(): Promise<void> {
    if (!this.isBorrowed) await this.link.attach(Role.Borrow);
    this.isBorrowed = true;
  }

  private async call(name: string, ...args: number[]): Promise<number> {
    await this.borrow();
    return (await this.link.ask('Call', { name }, new Uint8Array(Uint32Array.from(args).buffer)))
      .result;
  }

  private async fillExchange(bytes: Uint8Array): Promise<void> {
    await this.borrow();
    await this.link.ask('Write', { address: (await this.link.info()).exchange }, bytes);
  }

  private async report(): Promise<Int32Array> {
    const report = wordsOf((await this.link.ask('Report', {})).tail);
    if (report.length > Report.ScoreCount) return report;
    throw new Failure(
      'The game on the handheld does not report its state as Snake does. `snake push --builtin` goes back to the flashed game.',
    );
  }

  private async fetch(start: number, bytes: number): Promise<void> {
    for (let address = start; address < start + bytes; address += MAX_CHUNK) {
      const length = Math.min(MAX_CHUNK, start + bytes - address);
      this.memory.set((await this.link.ask('Read', { address, length })).tail, address);
    }
  }
}
