// The options and the help that several commands have.
import { type Command, Option } from 'commander';
import { MAX_SEED, parseSeed, parseSize, parseStepMs } from '../../../snake/settings.js';

export const HANDHELD_KEYS =
  'arrows or WASD steer, Enter or Space is button A, Tab or X is button B, Esc leaves';

export const GAME_FORMS =
  "a built-in game's name, a folder that holds game.ts, a .ts file or a .wasm file";

export function section(title: string, ...lines: string[]): string {
  return `\n${title}:\n${lines.map((line) => `  ${line}`).join('\n')}`;
}

export function examples(...commands: string[]): string {
  return section('Examples', ...commands);
}

export function addGame(command: Command): Command {
  return command.option('--game <game>', `in place of Snake: ${GAME_FORMS}`);
}

/** The options of every command that starts a game. They are read as `GameOptions`. */
export function addGameOptions(command: Command): Command {
  return addGame(command)
    .option('--mode <mode>', "one of the game's modes, which the menu of `snake play` lists")
    .option('--size <WxH>', "the board's width and height (default: the mode's)", parseSize)
    .addOption(
      new Option('--level <level>', "a built-in maze's name or a level file").conflicts('size'),
    )
    .option('--seed <n>', `0 to ${MAX_SEED}, to repeat a game (default: random)`, parseSeed)
    .option('--step-ms <n>', "milliseconds between steps (default: the mode's)", parseStepMs)
    .option('--autopilot', 'let the game play itself')
    .option('--record <file>', 'write a recording, for `snake replay`');
}
