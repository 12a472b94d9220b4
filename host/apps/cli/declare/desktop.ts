// The commands that need nothing but this computer.
import { type Command, Option } from 'commander';
import { parseMaxSteps } from '../../../snake/settings.js';
import { addGame, addGameOptions, examples, section } from './shared.js';

function declarePlay(program: Command): void {
  addGameOptions(program.command('play'))
    .description('play in the terminal (the default); with no option, from a menu')
    .option('--name <name>', "the player's name")
    .option('--board <board>', "show exactly this handheld's display: a built-in name or a file")
    .addOption(
      new Option('--port [port]', 'use a connected handheld as buttons and display').conflicts([
        'board',
        'plain',
      ]),
    )
    .option('--plain', 'print board after board, one a second, with no cursor control')
    .addHelpText(
      'after',
      section('Keys', 'arrows or WASD steer, space pauses, + and - change speed, Esc twice quits'),
    )
    .addHelpText(
      'after',
      section(
        'Environment',
        'SNAKE_ASCII=1          draw with plain ASCII',
        'SNAKE_KEYBOARD=dvorak  steer by position on this layout',
        'NO_COLOR=1             draw with no colour',
      ),
    )
    .addHelpText(
      'after',
      examples(
        'snake play',
        'snake play --mode rainbow',
        'snake play --mode rocks --size 12x9 --name Ada',
        'snake play --level rooms --record game.json',
        'snake play --game mine',
        'snake play --board ws2812-16x16',
        'snake play --port /dev/ttyACM0',
      ),
    )
    .action(async (options) => (await import('../commands/play.js')).play(options));
}

function declareRun(program: Command): void {
  addGameOptions(program.command('run'))
    .description('play with no screen and no clock, and print the state as JSON')
    .addOption(
      new Option(
        '--moves <text>',
        'the moves to play, or - to read them from standard input',
      ).conflicts('autopilot'),
    )
    .option('--max-steps <n>', 'stop the autopilot after this many steps', parseMaxSteps)
    .option('--port [port]', 'play the moves on a connected handheld')
    .option('--trace', 'print the state before the first move and after each one')
    .addHelpText(
      'after',
      section(
        'Moves',
        'U D L R  press a direction',
        '.        let one step pass',
        '+ -      faster, slower',
        'B        button B, in a mode that has an action',
        'P        pause or resume',
        'Q        quit',
      ),
    )
    .addHelpText(
      'after',
      examples(
        'snake run --seed 7 --moves "..U...L."',
        'echo "D..R." | snake run --moves - --trace',
        'snake run --autopilot --size 9x9',
      ),
    )
    .action(async (options) => (await import('../commands/run.js')).run(options));
}

function declareLevels(program: Command): void {
  program
    .command('levels')
    .description('list the built-in mazes, or print one as a file to start from')
    .argument('[level]', "a built-in maze's name or a level file")
    .addHelpText('after', examples('snake levels', 'snake levels rooms > mine.txt'))
    .action(async (name) => (await import('../commands/levels.js')).levels(name));
}

function declareReplay(program: Command): void {
  addGame(program.command('replay'))
    .description('watch a recording, or draw it as a GIF')
    .argument('<file>', 'a recording made with --record')
    .option('--json', 'print its last state, as `snake run` does')
    .option('--gif <file>', 'draw it as an animated GIF')
    .option('--board <board>', "draw the GIF as this handheld's display: a built-in name or a file")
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
    .action(async (file, options) => (await import('../commands/replay.js')).replay(file, options));
}

function declareScores(program: Command): void {
  program
    .command('scores')
    .description('show the top five scores by mode, size and level')
    .option('--json', 'print them as JSON')
    .option('--port [port]', "show a connected handheld's, not the desktop's")
    .option('--backup <file>', "write a handheld's scores to this file")
    .addOption(
      new Option('--restore <file>', "merge a backup into a handheld's scores").conflicts('backup'),
    )
    .addHelpText(
      'after',
      examples('snake scores', 'snake scores --json', 'snake scores --port --backup mine.json'),
    )
    .action(async (options) => (await import('../commands/scores.js')).scores(options));
}

function declareWeb(program: Command): void {
  addGame(program.command('web'))
    .description('serve the graphical simulator on loopback')
    .option('--http-port <number>', 'serve on this port, or 0 for any free one (usually 7625)')
    .option('--port [port]', 'mirror a connected handheld, and wait for one that is away')
    .addOption(
      new Option('--out <folder>', 'only write the page, as a static site').conflicts([
        'port',
        'httpPort',
      ]),
    )
    .option('--no-open', 'print the address, and start no browser')
    .addHelpText('after', examples('snake web', 'snake web --port', 'snake web --out site'))
    .action(async (options) => (await import('../commands/web.js')).web(options));
}

export const DESKTOP_COMMANDS = [
  declarePlay,
  declareRun,
  declareLevels,
  declareReplay,
  declareScores,
  declareWeb,
];
