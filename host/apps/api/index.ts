// `pocket-snake`: the game, for bots and tools. Later releases must keep what is exported here.
import { type Game as Module, openGame } from '../../console/game.js';
import { loadGame as loadStockGame } from '../../node/assets.js';
import { completeSetup } from '../../snake/choices.js';
import { Core } from '../../snake/core.js';
import type { GameState } from '../../snake/game-state.js';
import { builtInLevels } from '../../snake/levels/names.js';
import { parseLevel as parseLevelFile } from '../../snake/levels/parse.js';
import { parseMoves } from '../../snake/moves.js';
import { Playback } from '../../snake/recordings/playback.js';
import { Recorder } from '../../snake/recordings/recorder.js';
import { formatRecording, parseRecording } from '../../snake/recordings/recording.js';
import { withBorder } from '../../snake/setup.js';
import { checkedChoices } from './choices.js';
import { plainPicture } from './pictures.js';
import type { Choices, Level, Picture, Size } from './types.js';

export type { ModeName, StatusName } from '../../snake/names.js';
export type { GameState, Point } from '../../snake/game-state.js';
export { Failure, UsageError } from '../../common/errors.js';
export type { Choices, Level, Picture, Size };

/** One game, with no clock. */
export interface Game {
  /** Plays the letters of `snake run --moves`, such as `U.` to turn up and step. */
  move(moves: string): GameState;
  state(): GameState;
  /** The whole board with its border, or as much as fits in `size`. */
  picture(size?: Size): Picture;
  /** The game so far, as the text of a file for `snake replay`. */
  recording(): string;
}

export interface Engine {
  /** Games are independent, and any number may run at once. */
  start(choices?: Choices): Game;
  /** The built-in levels. */
  levels(): Level[];
  /** The states of a recording: the first, and one for each step. */
  replay(recording: string): Iterable<GameState>;
}

function start(module: Module, choices: Choices): Game {
  const core = new Core(module);
  const setup = completeSetup(core, checkedChoices(core, choices));
  core.newGame(setup);
  const { level } = choices;
  const recorder = new Recorder(module, core, typeof level === 'string' ? level : level?.name);
  recorder.observe();
  return {
    move(moves) {
      for (const move of parseMoves(moves)) {
        core.move(move);
        recorder.observe();
      }
      return core.state();
    },
    state: () => core.state(),
    picture(size = withBorder(setup)) {
      core.resize(size);
      return plainPicture(core.picture());
    },
    recording: () => formatRecording(recorder.recording()!),
  };
}

function* statesOf(playback: Playback): Generator<GameState> {
  yield playback.core.state();
  while (!playback.isOver) {
    playback.advance();
    yield playback.core.state();
  }
}

/** Loads the package's own game, or any other Snake, with its own modes. */
export function loadGame(wasm?: Uint8Array): Engine {
  const stock = loadStockGame();
  const bytes = wasm ? new Uint8Array(wasm) : stock.bytes;
  // Throws a CompileError that says what is wrong with the bytes.
  if (wasm) new WebAssembly.Module(Uint8Array.from(bytes));
  const module = Buffer.compare(bytes, stock.bytes) ? openGame(bytes) : stock;
  return {
    start: (choices = {}) => start(module, choices),
    levels: () => builtInLevels(new Core(module)),
    replay: (text) => statesOf(new Playback(module, parseRecording(text, 'recording'))),
  };
}

/** Reads the text of a level file. */
export function parseLevel(text: string, fileName = 'level'): Level {
  const { name, rows, note } = parseLevelFile(text, fileName);
  return note === undefined ? { name, rows } : { name, rows, note };
}
