// Declares the commands. Each is imported only when it runs, which keeps start-up short.
import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { visible } from '../text/visible.js';
import { addGameOptions } from './game-options.js';

const PROGRAM_FLAGS = ['-h', '--help', '-V', '--version'];

function section(title: string, ...lines: string[]): string {
  return `\n${title}:\n${lines.map((line) => `  ${line}`).join('\n')}`;
}

function examples(...commands: string[]): string {
  return section('Examples', ...commands);
}

function declarePlay(program: Command): void {
  addGameOptions(program.command('play'))
    .description('play in the terminal (the default)')
    .option('--name <name>', "the player's name")
    .option('--plain', 'print board after board, one a second, with no cursor control')
    .addHelpText(
      'after',
      section('Keys', 'arrows or WASD steer, space pauses, + and - change speed, Esc quits'),
    )
    .addHelpText(
      'after',
      examples('snake play --mode rainbow', 'snake play --mode rocks --size 12x9 --name Ada'),
    )
    .action(async (options) => (await import('./commands/play.js')).play(options));
}

function declareRun(program: Command): void {
  addGameOptions(program.command('run'))
    .description('play with no screen and no clock, and print the state as JSON')
    .option('--moves <text>', 'the moves to play, or - to read them from standard input')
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
      ),
    )
    .action(async (options) => (await import('./commands/run.js')).run(options));
}

function declareFlash(program: Command): void {
  program
    .command('flash')
    .description('put the game on a Pico')
    .requiredOption('--board <board>', "a built-in board's name")
    .requiredOption('--out <file>', 'write the UF2 image here')
    .addHelpText('after', examples('snake flash --board max7219-8x8 --out snake.uf2'))
    .action(async (options) => (await import('./commands/flash.js')).flash(options));
}

function createProgram(): Command {
  const program = new Command('snake')
    .description(manifest.description)
    .version(manifest.version)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({
      outputError: (message, write) => write(message.split('\n').map(visible).join('\n')),
    })
    .showHelpAfterError('Add --help to see what is allowed.')
    .addHelpText('after', examples('snake', 'snake --mode wrap', 'snake run --help'));
  for (const declare of [declarePlay, declareRun, declareFlash]) declare(program);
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
