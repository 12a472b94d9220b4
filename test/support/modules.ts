// Small games, and broken ones, compiled from source as a user's would be.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { openGame } from '../../host/console/game.js';
import { ROOT } from '../../host/node/assets.js';
import { replaceFile } from '../../host/node/replace-file.js';

const ASSEMBLY = join(ROOT, 'assembly');
const SETTINGS = ['../asconfig.json', '../node_modules/assemblyscript/package.json'];

function sourceOf(file: string) {
  return readFileSync(join(ASSEMBLY, file), 'utf8');
}

/** `files` stand in for those under assembly/. Gives the path of the module, which is built once. */
async function compile(files: Record<string, string>, flags: string[] = []) {
  const sources = readdirSync(ASSEMBLY, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.ts'))
    .sort()
    .map((name) => [name, sourceOf(name)]);
  const inputs = [SETTINGS.map(sourceOf), sources, files, flags];
  const digest = createHash('sha256').update(JSON.stringify(inputs)).digest('hex');
  const path = join(ROOT, '.cache', 'test-games', `${digest.slice(0, 16)}.wasm`);
  if (existsSync(path)) return path;

  mkdirSync(dirname(path), { recursive: true });
  // The compiler takes a second to load.
  const { compileSnake } = await import('../../host/build/compile-snake.js');
  const { error, stderr } = await compileSnake({
    flags,
    files: Object.fromEntries(
      Object.entries(files).map(([file, text]) => [`assembly/${file}`, text]),
    ),
    writeFile: (_name, contents) => replaceFile(path, contents),
  });
  if (error) throw new Error(stderr.toString());
  return path;
}

/** Compiles the project's own game, with `edit` applied to the source of one of its files. */
export async function editedGame(
  file: string,
  edit: (source: string) => string,
  ...flags: string[]
): Promise<Uint8Array> {
  return new Uint8Array(readFileSync(await compile({ [file]: edit(sourceOf(file)) }, flags)));
}

/**
 * A Snake with its first four modes and one more file in assembly/snake/modes. Its `source` is a path for `--game`.
 * With `isUsual` the game is built round that mode and goes by its name; otherwise it is "Snake".
 */
export async function snakeWithMode(source: string, { isUsual = false } = {}) {
  const first = sourceOf('snake/modes/generated.ts')
    .match(/import '\.\/\d.*/g)!
    .join('');
  const list = `${first} ${isUsual ? "import './usual';" : ''} import './extra';`;
  const path = await compile({
    'snake/modes/generated.ts': list,
    'snake/modes/usual.ts':
      "import { makeNextModeUsual } from '../rules/mode'; makeNextModeUsual();",
    'snake/modes/extra.ts': source,
  });
  return openGame(new Uint8Array(readFileSync(path)), path);
}

/**
 * The mode `orchard`, 12x8. A plum (`%`, purple) lies two cells ahead of the snake, is worth 7, and
 * comes again at random. B costs 3 and builds a wall at 0,0; a third B loses the game.
 */
export const FIFTH_MODE = `
  import { Button } from '../../console/abi';
  import { Ink, Shape, Status } from '../abi';
  import { cellAt } from '../rules/board';
  import { isFloor, placeAtRandom, putInk } from '../rules/cells';
  import { registerMode } from '../rules/mode';
  import { head } from '../rules/snake';
  import { Game } from '../rules/state';
  import { endGame } from '../rules/step';
  import { addKind, Touch } from '../rules/things';

  const PLUM = addKind({ name: 'plum', colour: 0xa040ff, glyph: '%', shape: Shape.Diamond, touch: Touch.Eaten });
  let plums = 0;
  let shakes = 0;

  registerMode({
    name: 'orchard',
    about: 'Plums are worth seven',
    width: 12,
    height: 8,
    stepMs: 300,
    onStart: () => {
      plums = shakes = 0;
      if (isFloor(head + 2)) putInk(head + 2, PLUM);
      else placeAtRandom(PLUM);
    },
    onEat: (thing: Ink) => {
      if (thing != PLUM) return;
      plums++;
      Game.score += 7;
      placeAtRandom(PLUM);
    },
    onPress: (button: Button) => {
      if (button != Button.B) return;
      Game.score -= 3;
      if (isFloor(cellAt(0, 0))) putInk(cellAt(0, 0), Ink.Wall);
      if (++shakes == 3) endGame(Status.Lost, 'The tree fell on you.');
    },
    status: (): string => (plums ? 'Plums picked' : 'No plums yet'),
  });`;

export function fifthModeGame(options?: { isUsual?: boolean }) {
  return snakeWithMode(FIFTH_MODE, options);
}

export interface TinyGame {
  /** Top-level declarations. */
  extra?: string;
  boot?: string;
  restore?: string;
  /** May use `now`, `button`, `held`, `frame`, `palette` and `port`. */
  tick?: string;
  flags?: string[];
}

/** The least that a console accepts. Ink 1 is white, and unless told otherwise pixel 0 has it. */
export function tinyGame({
  extra = '',
  boot = 'frame[0] = 1;',
  restore = '',
  tick = '',
  flags = [],
}: TinyGame) {
  const source = `
    import { ABI_VERSION, Change, Port } from '../console/abi';
    import { Fixed } from '../console/arrays';
    import { exchange, port } from '../console/port';
    const frame = changetype<Fixed<u8>>(memory.data(4096));
    const palette = changetype<Fixed<u32>>(memory.data(256));
    ${extra}
    export function abiVersion(): i32 { return ABI_VERSION; }
    export function boot(now: u32, width: i32, height: i32, surface: i32, seed: u32, held: i32): usize {
      port[Port.Frame] = changetype<i32>(frame);
      port[Port.Palette] = changetype<i32>(palette);
      port[Port.Exchange] = i32(exchange);
      port[Port.Brightness] = 255;
      port[Port.Changes] = Change.Picture;
      palette[1] = 0xffffff;
      ${boot}
      return changetype<usize>(port);
    }
    export function restore(length: i32): bool { ${restore} return true; }
    export function report(): void {}
    export function tick(now: u32, button: i32, held: i32): i32 { ${tick} return 100; }`;
  return editedGame('snake/index.ts', () => source, '--optimizeLevel', '1', ...flags);
}

/** Each goes wrong when `condition` holds. */
export function faultyGames(condition: string): Record<string, TinyGame> {
  return {
    traps: { tick: `if (${condition}) unreachable();` },
    'writes outside its memory': {
      tick: `if (${condition}) store<u32>(65534 + usize(now >>> 31), now);`,
    },
    'loops for ever': { tick: `while (${condition}) frame[1]++;` },
    'recurses without end': {
      extra:
        'function dive(depth: i32): i32 { frame[1] = depth; return dive(depth + 1) ^ dive(depth + 2); }',
      tick: `if (${condition}) dive(0);`,
    },
    'points its frame outside its memory': {
      tick: `if (${condition}) { port[Port.Frame] = 65530; port[Port.Changes] = Change.Picture; }`,
    },
  };
}
