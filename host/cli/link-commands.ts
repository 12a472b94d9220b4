// Declares the commands that are about a connected handheld.
import type { Command } from 'commander';
import { examples, section } from './help.js';

function withPort(command: Command): Command {
  return command.option('--port <port>', "the handheld's serial port (searched for if absent)");
}

export function declareLinkCommands(program: Command): void {
  withPort(program.command('connect'))
    .description('mirror and control a handheld over its USB cable')
    .addHelpText(
      'after',
      section(
        'Keys',
        'arrows or WASD steer, Enter or Z is button A, Tab or X is button B, Esc leaves',
      ),
    )
    .addHelpText('after', examples('snake connect', 'snake connect --port /dev/ttyACM0'))
    .action(async (options) => (await import('./commands/connect.js')).connect(options));

  withPort(program.command('info'))
    .description('show what a handheld runs, and why a game was rolled back')
    .option('--json', 'print it as JSON')
    .addHelpText('after', examples('snake info', 'snake info --port COM3 --json'))
    .action(async (options) => (await import('./commands/info.js')).info(options));

  withPort(program.command('push'))
    .description('send a game or a level to a handheld')
    .argument('[file]', 'a game (.wasm) or a level')
    .option('--builtin', 'go back to the flashed game')
    .addHelpText(
      'after',
      examples('snake push dist/snake.wasm', 'snake push maze.txt', 'snake push --builtin'),
    )
    .action(async (file, options) => (await import('./commands/push.js')).push(file, options));

  withPort(program.command('doctor'))
    .description('check the toolchain, ports, permissions and boot drive')
    .addHelpText('after', examples('snake doctor', 'snake doctor --port /dev/ttyACM0'))
    .action(async (options) => (await import('./commands/doctor.js')).doctor(options));
}
