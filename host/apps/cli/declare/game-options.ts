import { type Command, Option } from 'commander';
import { MODE_NAMES } from '../../../snake/names.js';
import { MAX_SEED, parseMode, parseSeed, parseSize, parseStepMs } from '../../../snake/settings.js';

/** The options of every command that starts a game. They are read as `GameOptions`. */
export function addGameOptions(command: Command): Command {
  return command
    .option('--mode <mode>', `one of ${MODE_NAMES.join(', ')}`, parseMode)
    .option('--size <WxH>', "the board's width and height (default: the mode's)", parseSize)
    .addOption(
      new Option('--level <level>', "a built-in maze's name or a level file").conflicts('size'),
    )
    .option('--seed <n>', `0 to ${MAX_SEED}, to repeat a game (default: random)`, parseSeed)
    .option('--step-ms <n>', "milliseconds between steps (default: the mode's)", parseStepMs)
    .option('--autopilot', 'let the game play itself')
    .option('--record <file>', 'write a recording, for `snake replay`');
}
