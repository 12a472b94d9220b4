// Declares the commands. Each is imported only when it runs, which keeps start-up short.
import { Command, Option } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { parseMaxSteps } from '../text/settings.js';
import { visibleLines } from '../text/visible.js';
import { addGameOptions } from './game-options.js';
import { examples, section } from './help.js';
import { declareLinkCommands } from './link-commands.js';
import { declareSharingCommands } from './sharing-commands.js';
import { declareWeb } from './web-command.js';

const PROGRAM_FLAGS = ['-h', '--help', '-V', '--version'];

function declarePlay(program: Command): void {
  addGameOptions(program.command('play'))
    .description('play in the terminal (the default)')
    .option('--name <name>', "the player's name")
    .option('--board <board>', "show exactly this handheld's LEDs: a built-in name or a file")
    .addOption(
      new Option('--port [port]', 'use a connected handheld as buttons and display').conflicts([
        'board',
        'plain',
      ]),
    )
    .option('--plain', 'print board after board, one a second, with no cursor control')
    .addHelpText(
      'after',
      section('Keys', 'arrows or WASD steer, space pauses, + and - change speed, Esc quits'),
    )
    .addHelpText(
      'after',
      examples(
        'snake play --mode rainbow',
        'snake play --mode rocks --size 12x9 --name Ada',
        'snake play --level rooms --record game.json',
        'snake play --board ws2812-16x16',
        'snake play --port /dev/ttyACM0',
      ),
    )
    .action(async (options) => (await import('./commands/play.js')).play(options));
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
    .action(async (options) => (await import('./commands/run.js')).run(options));
}

function declareFlash(program: Command): void {
  program
    .command('flash')
    .description('put the game on a Pico')
    .option('--board <board>', "a built-in board's name or a board file (asked for if absent)")
    .option('--drive <folder>', "the Pico's boot drive (searched for if absent)")
    .option('--port <port>', 'the running handheld to restart for it (searched for if absent)')
    .addOption(
      new Option('--out <file>', 'only write the UF2 image, here').conflicts(['drive', 'port']),
    )
    .addHelpText(
      'after',
      examples('snake flash --board pico-scroll', 'snake flash --board mine.json --out snake.uf2'),
    )
    .action(async (options) => (await import('./commands/flash.js')).flash(options));
}

function declareBoards(program: Command): void {
  program
    .command('boards')
    .description("list the built-in boards, or show one's parts and wiring")
    .argument('[board]', "a built-in board's name or a board file")
    .option('--json', 'print a board file to start from')
    .addHelpText(
      'after',
      examples('snake boards ws2812-16x16', 'snake boards max7219-32x8 --json > mine.json'),
    )
    .action(async (board, options) =>
      (await import('./commands/boards.js')).boards(board, options),
    );
}

function declareEmulate(program: Command): void {
  program
    .command('emulate')
    .description('run the real firmware on an emulated Pico')
    .requiredOption('--board <board>', "a built-in board's name, or a board file")
    .option('--flash <file>', "keep the Pico's flash, with its scores and settings, in this file")
    .option('--pty <link>', 'give it a serial port at this path (needs socat)')
    .option('--headless', 'draw nothing, print a line with "ready", and run until a signal')
    .addHelpText(
      'after',
      section(
        'Keys',
        'arrows or WASD steer, Enter or Z is button A, Tab or X is button B, Esc leaves',
        'H holds A, - holds B, R cycles the power, T shows the test pattern',
      ),
    )
    .addHelpText(
      'after',
      examples(
        'snake emulate --board pico-scroll --flash pico.bin',
        'snake emulate --board ws2812-16x16 --pty /tmp/snake',
      ),
    )
    .action(async (options) => (await import('./commands/emulate.js')).emulate(options));
}

function declareScores(program: Command): void {
  program
    .command('scores')
    .description('show the top five scores for each mode and size')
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
    .action(async (options) => (await import('./commands/scores.js')).scores(options));
}

function createProgram(): Command {
  const program = new Command('snake')
    .description(manifest.description)
    .version(manifest.version)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({
      outputError: (message, write) => write(visibleLines(message)),
    })
    .showHelpAfterError('Add --help to see what is allowed.')
    .addHelpText('after', examples('snake', 'snake --mode wrap', 'snake run --help'));
  for (const declare of [
    declarePlay,
    declareRun,
    declareSharingCommands,
    declareEmulate,
    declareScores,
    declareFlash,
    declareBoards,
    declareLinkCommands,
    declareWeb,
  ])
    declare(program);
  return program;
}

/** Commander's own default command would take a mistyped one for an argument and suggest nothing. */
function withDefaultCommand(args: string[]): string[] {
  const [first] = args;
  const plays = first === undefined || (first.startsWith('-') && !PROGRAM_FLAGS.includes(first));
  return plays ? ['play', ...args] : args;
}

export async function runProgram(args: string[]): Promise<void> {
  await createProgram().parseAsync(withDefaultCommand(args), { from: 'user' });
}
