// Declares the commands for levels and recordings.
import type { Command } from 'commander';
import { examples, section } from './help.js';

export function declareSharingCommands(program: Command): void {
  program
    .command('levels')
    .description('list the built-in mazes, or print one as a file to start from')
    .argument('[level]', "a built-in maze's name or a level file")
    .addHelpText('after', examples('snake levels', 'snake levels rooms > mine.txt'))
    .action(async (name) => (await import('./commands/levels.js')).levels(name));

  program
    .command('replay')
    .description('watch a recording, or draw it as a GIF')
    .argument('<file>', 'a recording made with --record')
    .option('--json', 'print its last state, as `snake run` does')
    .option('--gif <file>', 'draw it as an animated GIF')
    .option('--board <board>', "draw the GIF as this handheld's LEDs: a built-in name or a file")
    .addHelpText(
      'after',
      section(
        'Keys',
        'space pauses, left and right step, + and - change speed, R restarts, Esc leaves',
      ),
    )
    .addHelpText(
      'after',
      examples(
        'snake replay game.json',
        'snake replay game.json --gif game.gif --board ws2812-16x16',
      ),
    )
    .action(async (file, options) => (await import('./commands/replay.js')).replay(file, options));
}
