// Declares `snake web`.
import { type Command, Option } from 'commander';
import { examples } from './help.js';

export function declareWeb(program: Command): void {
  program
    .command('web')
    .description('serve the graphical simulator on loopback')
    .option('--http-port <number>', 'serve on this port, or 0 for any free one (usually 7625)')
    .option('--port <port>', 'mirror the handheld on this serial port')
    .addOption(
      new Option('--out <folder>', 'only write the page, as a static site').conflicts([
        'port',
        'httpPort',
      ]),
    )
    .option('--no-open', 'print the address, and start no browser')
    .addHelpText(
      'after',
      examples('snake web', 'snake web --port /dev/ttyACM0', 'snake web --out site'),
    )
    .action(async (options) => (await import('./commands/web.js')).web(options));
}
