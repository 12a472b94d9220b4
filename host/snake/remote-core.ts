// The module that a handheld runs, driven from here.
import { MEMORY_BYTES } from '../../assembly/console/abi.js';
import {
  FIRST_REPORT_WORDS,
  ModeFact,
  type Move,
  Report,
  ScoreWord,
} from '../../assembly/snake/abi.js';
import { Failure, objectionTo, UsageError } from '../common/errors.js';
import { quote } from '../common/visible.js';
import { textOf } from '../console/description.js';
import type { Game } from '../console/game.js';
import { askDescription } from '../hardware/link/describe.js';
import type { Link } from '../hardware/link/link.js';
import { MAX_CHUNK, Role } from '../hardware/link/messages.js';
import { completeSetup, type GameChoices } from './choices.js';
import { modeNamed, newGameArguments, readModeFacts } from './core.js';
import { describeSnake, RELEASED_SNAKE, type SnakeDescription } from './description.js';
import type { Playable } from './runner.js';
import { type HandheldScore, readScores, scoreWords } from './scores/words.js';
import { explainRefusal, type GameSetup, type ModeFacts } from './setup.js';
import {
  type GameState,
  gridLength,
  isSound,
  readState,
  readSummary,
  type Summary,
  wordsOf,
} from './state.js';
import { STOCK_CRC } from './stock.js';

const GO_BACK = '`snake push --builtin` goes back to the flashed game.';
export const TOO_OLD_TO_ASK =
  "This handheld's firmware is too old to ask a game for its title and modes. Run `snake flash` to update it.";

/** The Snake that a handheld runs. */
export interface RemoteSnake {
  snake: SnakeDescription;
  crc: number;
  /** The stock game has none, nor has one that cannot be told from it. */
  identity?: string;
  /** It has a description which the firmware cannot ask for, so `snake` is a guess. */
  isGuessed: boolean;
}

/** What it changes lasts only if kept: closing the link starts the owner's game from its save. */
export class RemoteCore implements Playable {
  /** The parts of the module's memory that have been fetched. */
  private readonly memory = new Uint8Array(MEMORY_BYTES);
  private isBorrowed = false;
  private hasGrid = false;
  private running?: RemoteSnake;

  /** `known` is a game that it may well run, which an old firmware could not describe. */
  constructor(
    private readonly link: Link,
    private readonly known?: Game,
  ) {}

  /** Refuses a game that is no Snake, before anything is asked of it that it would fail on. */
  async game(): Promise<RemoteSnake> {
    if (this.running) return this.running;
    const { gameCrc: crc } = await this.link.info();
    const known = crc === this.known?.crc ? this.known : undefined;
    const answer = known ? known.description : await askDescription(this.link);
    const description = answer === 'unasked' ? undefined : answer;
    const snake = description ? describeSnake(description) : RELEASED_SNAKE;
    if (!snake) {
      throw new Failure(
        `The handheld is playing ${quote(description!.title)}, which is not a Snake, so it has no modes, levels or score tables. ${GO_BACK}`,
      );
    }
    const isGuessed = (await this.report()).length > FIRST_REPORT_WORDS && answer === 'unasked';
    const identity = crc === STOCK_CRC ? undefined : description?.identity;
    return (this.running = { snake, crc, identity, isGuessed });
  }

  /** With the defaults of the handheld's own modes. */
  async completeSetup(choices: GameChoices): Promise<GameSetup> {
    const { snake, isGuessed } = await this.game();
    const mode = choices.mode ?? snake.usualMode.name;
    const objection = objectionTo(() => modeNamed(snake, mode));
    if (objection) throw new UsageError(isGuessed ? `${objection} ${TOO_OLD_TO_ASK}` : objection);
    const facts = await this.modeFacts(mode);
    return completeSetup({ snake, modeFacts: () => facts }, choices);
  }

  async newGame(setup: GameSetup): Promise<void> {
    const { snake } = await this.game();
    if (setup.level) await this.fillExchange(setup.level);
    const refusal = await this.call('newGame', ...newGameArguments(snake, setup));
    if (refusal)
      throw new UsageError(explainRefusal(refusal, setup, await this.modeFacts(setup.mode)));
    if (setup.autopilot) await this.call('autopilot');
    this.hasGrid = false;
  }

  async move(move: Move): Promise<void> {
    await this.call('move', move);
  }

  async state(): Promise<GameState> {
    const { snake, identity, isGuessed } = await this.game();
    const report = await this.report();
    if (!this.hasGrid) await this.fetch(report[Report.Grid], gridLength(report));
    // In the stock game's first modes the walls stay put. Elsewhere, walls and things move at any step.
    const isFirstMode = report[Report.Mode] < RELEASED_SNAKE.modes.length;
    this.hasGrid = isFirstMode && identity === undefined && !isGuessed;
    const [ring, end] = [report[Report.Ring], report[Report.HeadSlot] + 1];
    const start = end - report[Report.Length];
    await this.fetch(ring + 2 * Math.max(0, start), 2 * (end - Math.max(0, start)));
    if (start < 0) await this.fetch(ring + 2 * (report[Report.RingSize] + start), -2 * start);
    return readState(report, this.memory.buffer, snake, await this.ownWords(report));
  }

  async summary(): Promise<Summary> {
    const { snake, identity } = await this.game();
    const report = await this.report();
    return { ...readSummary(report, snake, await this.ownWords(report)), game: identity };
  }

  /** Does not disturb a game in progress. */
  async scores(): Promise<HandheldScore[]> {
    const { snake } = await this.game();
    const report = await this.report();
    await this.fetch(report[Report.Scores], report[Report.ScoreCount] * ScoreWord.Count * 4);
    return readScores(report, this.memory.buffer, snake);
  }

  /** Merges them with the handheld's own. A score that it already has is not doubled. */
  async addScores(scores: HandheldScore[]): Promise<void> {
    const { snake } = await this.game();
    for (const score of scores) await this.call('addScore', ...scoreWords(score, snake));
    await this.keep();
  }

  /** It becomes the handheld's own level, and is chosen in its menu. */
  async storeLevel(level: Uint8Array): Promise<void> {
    await this.game();
    await this.fillExchange(level);
    await this.call('storeLevel');
    await this.keep();
  }

  private async modeFacts(name: string): Promise<ModeFacts> {
    const { number } = modeNamed((await this.game()).snake, name);
    const facts: number[] = [];
    while (facts.length in ModeFact) facts.push(await this.call('modeFact', number, facts.length));
    return readModeFacts((fact) => facts[fact]);
  }

  private async ownWords(report: Int32Array): Promise<string> {
    const [start, length] = [report[Report.Words], Math.min(report[Report.WordsLength], MAX_CHUNK)];
    if (!(start >= 0 && length > 0 && start + length <= MEMORY_BYTES)) return '';
    await this.fetch(start, length);
    return textOf(this.memory.subarray(start, start + length));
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
    if (isSound(report)) return report;
    throw new Failure(
      `The game on the handheld does not report its state as Snake does, so it has no modes, levels or score tables. ${GO_BACK}`,
    );
  }

  private async fetch(start: number, bytes: number): Promise<void> {
    for (let address = start; address < start + bytes; address += MAX_CHUNK) {
      const length = Math.min(MAX_CHUNK, start + bytes - address);
      this.memory.set((await this.link.ask('Read', { address, length })).tail, address);
    }
  }
}
