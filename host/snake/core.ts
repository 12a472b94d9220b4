// A Snake, switched on: its games, moves and state, beyond what any game has.
import { ModeFact, type Move, Refusal, Report } from '../../assembly/snake/abi.js';
import { UsageError } from '../common/errors.js';
import { tidy } from '../common/typed.js';
import { quote, quotePath, visible } from '../common/visible.js';
import { splitReport, textOf } from '../console/description.js';
import type { Game } from '../console/game.js';
import { type BootOptions, Machine } from '../console/machine.js';
import type { Size } from '../console/picture.js';
import { type ModeLook, type SnakeDescription, snakeOf } from './description.js';
import { levelAt } from './levels/level.js';
import { type HandheldScore, readScores } from './scores/words.js';
import { explainRefusal, type GameSetup, type ModeFacts } from './setup.js';
import { type GameState, isSound, readState, readSummary, type Summary, wordsOf } from './state.js';

const LARGEST_ARGUMENT = 0x7fffffff;
const MAX_BUILT_IN_LEVELS = 255;

/** The name may be in any letter case. */
export function modeNamed({ modes }: SnakeDescription, name: string): ModeLook {
  const typed = tidy(String(name));
  const mode = modes.find((each) => each.name.normalize('NFKC') === typed);
  if (mode) return mode;
  const names = modes.map((each) => each.name).join(', ');
  throw new UsageError(`There is no mode ${quote(String(name))}. Choose one of ${names}.`);
}

export function newGameArguments(snake: SnakeDescription, setup: GameSetup): number[] {
  const { mode, width, height, level, stepMs, seed } = setup;
  // A larger number would wrap round into range on its way into the module.
  const [columns, rows, ms] = [width, height, stepMs].map((n) => Math.min(n, LARGEST_ARGUMENT));
  return [modeNamed(snake, mode).number, columns, rows, level ? 1 : 0, ms, seed];
}

export function readModeFacts(fact: (which: ModeFact) => number): ModeFacts {
  return {
    width: fact(ModeFact.Width),
    height: fact(ModeFact.Height),
    smallestSide: fact(ModeFact.SmallestSide),
    stepMs: fact(ModeFact.StepMs),
    hasLadder: fact(ModeFact.HasLadder) !== 0,
    dashes: fact(ModeFact.Dashes) !== 0,
  };
}

function requireSnake(game: Game): SnakeDescription {
  const snake = snakeOf(game);
  if (snake) return snake;
  throw new UsageError(
    `${quotePath(game.source)} is not a Snake, so it has no modes, levels, moves or recordings. Play it with \`snake play --game\`.`,
  );
}

export class Core extends Machine {
  readonly snake: SnakeDescription;

  /** `seed` is that of the first game started from the title. */
  constructor(game: Game, options?: BootOptions) {
    const snake = requireSnake(game);
    super(game, options);
    this.snake = snake;
  }

  /** The game waits for its first direction, or for any `move`. */
  newGame(setup: GameSetup): void {
    if (setup.level) this.exchange().set(setup.level);
    const refusal: Refusal = this.call('newGame', ...newGameArguments(this.snake, setup));
    if (refusal !== Refusal.None) {
      throw new UsageError(explainRefusal(refusal, setup, this.modeFacts(setup.mode)));
    }
    if (setup.autopilot) this.call('autopilot');
  }

  /** Plays one move with no clock. */
  move(move: Move): void {
    this.call('move', move);
  }

  /** What a handheld would keep, which holds the game if that is paused. */
  save(): Uint8Array | undefined {
    this.call('save');
    return this.takeChanges().save;
  }

  /** For a screen. A frame two larger than the board each way shows all of it, with its border. */
  resize(size: Size): void {
    if (size.width === this.size.width && size.height === this.size.height) return;
    if (!this.call('resize', size.width, size.height)) {
      this.fail(`it cannot draw a frame of ${size.width}x${size.height}`);
    }
    this.size = { width: size.width, height: size.height };
  }

  modeFacts(name: string): ModeFacts {
    const { number } = modeNamed(this.snake, name);
    return readModeFacts((fact) => this.call('modeFact', number, fact));
  }

  builtInLevels(): { name: string; bytes: Uint8Array }[] {
    const levels = [];
    while (levels.length < MAX_BUILT_IN_LEVELS) {
      const address = this.call('builtInLevel', levels.length + 1);
      if (!address) break;
      const bytes = this.levelAt(address);
      const nameAt = address + bytes.length;
      const name = this.bytesAt(nameAt + 1, this.bytesAt(nameAt, 1)[0]);
      levels.push({ bytes, name: visible(new TextDecoder().decode(name).toLowerCase()) });
    }
    return levels;
  }

  /** The level that a new game began with. */
  level(): Uint8Array | undefined {
    const address = this.report()[Report.Level];
    return address ? this.levelAt(address) : undefined;
  }

  /** 0 for the mode's own board. The first release does not say. */
  levelId(): number | undefined {
    return wordsOf(splitReport(this.reportBytes()).numbers)[Report.LevelId];
  }

  summary(): Summary {
    const report = this.report();
    const summary = readSummary(report, this.snake, this.ownWords(report));
    if (!this.game.isStock) summary.game = this.game.description?.identity ?? this.snake.title;
    return summary;
  }

  state(): GameState {
    const report = this.report();
    return readState(report, this.memory, this.snake, this.ownWords(report));
  }

  /** The scores that a handheld keeps. A screen's host keeps its own. */
  scores(): HandheldScore[] {
    return readScores(this.report(), this.memory, this.snake);
  }

  /** The words of `Report`, as a view that the next call changes. */
  report(): Int32Array {
    const report = wordsOf(this.reportBytes());
    if (!isSound(report, this.memory.byteLength)) this.fail('its report makes no sense');
    return report;
  }

  private ownWords(report: Int32Array): string {
    const length = this.game.description && report[Report.WordsLength];
    return length ? textOf(this.bytesAt(report[Report.Words], length)) : '';
  }

  private levelAt(address: number): Uint8Array {
    return levelAt(this.memory, this.bytesAt(address, 0).byteOffset);
  }
}
