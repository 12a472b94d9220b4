// What a user's scripts ask of the command. make.ts runs them on the release, and the test on today's.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';

/** They leave the files that are kept in made/. */
export const RECORDERS = [
  'run --mode rainbow --seed 4 --moves RRDDLLDD+RRQ --record rainbow.json',
  'run --level maze.txt --mode rocks --seed 5 --moves R...P.P.D.. --record maze.json',
];

/** What they print is for programs, so all of it must stay. */
export const SCRIPTS = [
  ...RECORDERS,
  'run --seed 7 --moves ..U...L.',
  'run --mode wrap --size 9x5 --seed 4294967295 --step-ms 80 --moves - --trace',
  'run --mode rocks --seed 0 --moves U...........',
  'run --level ROOMS --seed 3 --moves R..D..',
  'run --autopilot --size 6x6 --seed 1',
  'run --autopilot --mode rainbow --seed 2 --max-steps 150',
  'replay made/rainbow.json --json',
  'replay made/maze.json --json',
  'scores --json',
  'levels rooms',
  'levels maze.txt',
  'boards pico-scroll --json',
  'boards max7219-32x8 --json',
  'boards ws2812-16x16 --json',
  'boards stack.json --json',
  'boards panel.json --json',
  'boards scroll.json --json',
];

/** What they print is for people, so only the exit status and the files must stay. */
export const CHORES = [
  'replay made/maze.json --gif maze.gif --board panel.json',
  'flash --board stack.json --out stack.uf2',
  'web --out site',
  'walk',
  'run --mode warp',
  'run --size 3x3',
  'run --moves X',
  'run --level rooms --size 9x9',
  'replay maze.txt --json',
  'boards maze.txt',
  'emulate --board pico-scroll',
  'info --port no-such-port',
  'push snake.wasm --port no-such-port',
  'connect --port no-such-port',
  'web --no-open --http-port 0 --port no-such-port',
];

/** Run in this order, with the `--port` of a handheld that has flash.bin.gz. */
export const PORT_SCRIPTS = [
  'scores --json',
  'scores --restore home/backup.json --json',
  'run --mode rocks --seed 7 --moves .U.Q --trace',
  'push maze.txt',
  'push made/lamp.wasm',
  'info --json',
  'push --builtin',
  'scores --json --backup kept.json',
];

export interface Outcome {
  status: number | null;
  /** The lines of JSON that it printed, or else the text. */
  printed: unknown;
}

const UNSTEADY = ['uptimeMs', 'freeRam'];

function parsed(output: string): unknown {
  if (!/^[[{]/.test(output)) return output;
  return output
    .trimEnd()
    .split(/\n(?=[[{])/)
    .map((json) =>
      JSON.parse(json, (key, value) => (UNSTEADY.includes(key) ? typeof value : value)),
    );
}

/** A user's project, with the package at `root` installed and the release's files in it. */
export class Project {
  constructor(
    readonly folder: string,
    root: string,
  ) {
    for (const [from, to] of [
      ['own', '.'],
      ['made', 'made'],
      ['desktop', 'home'],
      ['snake.wasm', 'snake.wasm'],
    ])
      cpSync(new URL(from, import.meta.url), join(folder, to), { recursive: true });
    mkdirSync(join(folder, 'node_modules'));
    symlinkSync(root, join(folder, 'node_modules', 'pocket-snake'), 'junction');
  }

  async node(...args: string[]) {
    const env = { ...process.env, SNAKE_HOME: join(this.folder, 'home') };
    const child = spawn(process.execPath, args, { cwd: this.folder, env, timeout: 120_000 });
    child.stdin.on('error', () => {}).end('D..R.+-\n');
    const [output, said, [status]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, 'close'),
    ]);
    return { status, printed: parsed(output), said } satisfies Outcome & { said: string };
  }

  snake(line: string) {
    return this.node('node_modules/pocket-snake/dist/cli/snake.js', ...line.split(' '));
  }

  /** From `--help`: the commands with their arguments, or one command's flags with theirs. */
  async offers(command = '') {
    const { printed } = await this.snake(`${command} --help`.trim());
    const [lists] = String(printed).split(/^(?:Keys|Moves|Examples):/m);
    return [...lists.matchAll(/^ {2}(\S+(?: \S+)*)/gm)].map(([, term]) => term);
  }

  filesIn(folder: string) {
    return readdirSync(join(this.folder, folder));
  }
}
