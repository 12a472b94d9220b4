// The one wrapper of snake.wasm. It uses nothing of Node's, so it serves a browser too.
import { instantiateSync } from '@assemblyscript/loader';
import {
  ABI_VERSION,
  Button,
  Change,
  EXCHANGE_BYTES,
  PALETTE_SIZE,
  Port,
  Surface,
} from '../../assembly/console/abi.js';
import { ModeFact, type Move, Refusal, Report } from '../../assembly/snake/abi.js';
import { Failure, UsageError } from '../common/errors.js';
import type { Picture, Size } from '../console/picture.js';
import { levelAt } from './levels/level.js';
import { MODE_NAMES, type ModeName } from './names.js';
import { type HandheldScore, readScores } from './scores/words.js';
import { explainRefusal, type GameSetup, type ModeFacts } from './setup.js';
import { type GameState, readState, readSummary, type Summary } from './state.js';

/** See assembly/snake/index.ts. */
type Exports = {
  memory: WebAssembly.Memory;
  abiVersion(): number;
  boot(
    now: number,
    width: number,
    height: number,
    surface: Surface,
    seed: number,
    held: number,
  ): number;
  restore(length: number): number;
  tick(now: number, button: Button, held: number): number;
  report(): void;
  modeFact(mode: number, fact: ModeFact): number;
  newGame(...args: number[]): Refusal;
  move(move: Move): void;
  autopilot(): void;
  resize(width: number, height: number): number;
  builtInLevel(number: number): number;
};

export interface BootOptions extends Partial<Size> {
  surface?: Surface;
  /** Of the first game started from the title. */
  seed?: number;
  now?: number;
  /** A mask of the buttons held at power-on. */
  held?: number;
}

/** What the module has asked of its console since the last look. */
export interface Changes {
  picture: boolean;
  /** In hertz; 0 is silence. */
  tone?: number;
  save?: Uint8Array;
}

const LARGEST_ARGUMENT = 0x7fffffff;

export function newGameArguments({
  mode,
  width,
  height,
  level,
  stepMs,
  seed,
}: GameSetup): number[] {
  // A larger number would wrap round into range on its way into the module.
  const [columns, rows, ms] = [width, height, stepMs].map((n) => Math.min(n, LARGEST_ARGUMENT));
  return [MODE_NAMES.indexOf(mode), columns, rows, level ? 1 : 0, ms, seed];
}

export class Core {
  private readonly exports: Exports;
  private readonly memory: ArrayBuffer;
  private readonly port: Int32Array;
  private size: Size;

  /** With no options the core is a screen of one pixel, which is all that a bot needs. */
  constructor(module: WebAssembly.Module, options: BootOptions = {}) {
    const {
      width = 1,
      height = 1,
      surface = Surface.Screen,
      seed = 0,
      now = 0,
      held = 0,
    } = options;
    this.exports = instantiateSync<Exports>(module, {}).exports;
    const version = this.exports.abiVersion();
    if (version !== ABI_VERSION) {
      throw new Failure(
        `The game has interface version ${version}, and this program knows version ${ABI_VERSION}. Rebuild the game, or update Pocket Snake.`,
      );
    }
    this.memory = this.exports.memory.buffer;
    this.size = { width, height };
    const port = this.exports.boot(now, width, height, surface, seed, held);
    this.port = new Int32Array(this.memory, port, Port.Count);
  }

  /** Gives the time in milliseconds and at most one press. Returns how long to wait for the next call. */
  tick(now: number, button: Button = Button.None, held = 0): number {
    return this.exports.tick(Math.floor(now), button, held);
  }

  /** The game waits for its first direction, or for any `move`. */
  newGame(setup: GameSetup): void {
    if (setup.level) this.exchange().set(setup.level);
    const refusal = this.exports.newGame(...newGameArguments(setup));
    if (refusal !== Refusal.None) {
      throw new UsageError(explainRefusal(refusal, setup, this.modeFacts(setup.mode)));
    }
    if (setup.autopilot) this.exports.autopilot();
  }

  /** Plays one move with no clock. */
  move(move: Move): void {
    this.exports.move(move);
  }

  /** Says whether the game recognised the save. */
  restore(save: Uint8Array): boolean {
    if (save.length > EXCHANGE_BYTES) return false;
    this.exchange().set(save);
    return this.exports.restore(save.length) !== 0;
  }

  /** For a screen. A frame two larger than the board each way shows all of it, with its border. */
  resize(size: Size): void {
    if (size.width === this.size.width && size.height === this.size.height) return;
    if (!this.exports.resize(size.width, size.height)) {
      throw new RangeError(`The core cannot draw a frame of ${size.width}x${size.height}.`);
    }
    this.size = { width: size.width, height: size.height };
  }

  modeFacts(mode: ModeName): ModeFacts {
    const fact = (which: ModeFact): number =>
      this.exports.modeFact(MODE_NAMES.indexOf(mode), which);
    return {
      width: fact(ModeFact.Width),
      height: fact(ModeFact.Height),
      smallestSide: fact(ModeFact.SmallestSide),
      stepMs: fact(ModeFact.StepMs),
      hasLadder: fact(ModeFact.HasLadder) !== 0,
      dashes: fact(ModeFact.Dashes) !== 0,
    };
  }

  builtInLevels(): { name: string; bytes: Uint8Array }[] {
    const levels = [];
    for (let address; (address = this.exports.builtInLevel(levels.length + 1));) {
      const bytes = levelAt(this.memory, address);
      const name = new Uint8Array(this.memory, address + bytes.length);
      levels.push({
        bytes,
        name: new TextDecoder().decode(name.subarray(1, 1 + name[0])).toLowerCase(),
      });
    }
    return levels;
  }

  /** The level that the game began with. */
  level(): Uint8Array | undefined {
    const address = this.report()[Report.Level];
    return address ? levelAt(this.memory, address) : undefined;
  }

  summary(): Summary {
    return readSummary(this.report());
  }

  state(): GameState {
    return readState(this.report(), this.memory);
  }

  /** The scores that a handheld keeps. A screen's host keeps its own. */
  scores(): HandheldScore[] {
    return readScores(this.report(), this.memory);
  }

  picture(): Picture {
    const { width, height } = this.size;
    return {
      width,
      height,
      inks: new Uint8Array(this.memory, this.port[Port.Frame], width * height),
      palette: new Uint8Array(this.memory, this.port[Port.Palette], PALETTE_SIZE * 4),
      brightness: this.port[Port.Brightness],
    };
  }

  takeChanges(): Changes {
    const changes = this.port[Port.Changes];
    this.port[Port.Changes] = 0;
    return {
      picture: (changes & Change.Picture) !== 0,
      tone: changes & Change.Tone ? this.port[Port.Tone] : undefined,
      save:
        changes & Change.Save ? this.exchange().slice(0, this.port[Port.SaveLength]) : undefined,
    };
  }

  private exchange(): Uint8Array {
    return new Uint8Array(this.memory, this.port[Port.Exchange], EXCHANGE_BYTES);
  }

  /** The words of `Report`, as a view that the next call changes. */
  report(): Int32Array {
    this.exports.report();
    return new Int32Array(this.memory, this.port[Port.Report], Report.Count);
  }
}
