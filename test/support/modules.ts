// Small games, and broken ones, compiled from source as a user's would be.
import asc from 'assemblyscript/asc';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../host/node/assets.js';

/** Compiles the project's own game, with `edit` applied to the source of one of its files. */
export async function editedGame(
  file: string,
  edit: (source: string) => string,
  ...flags: string[]
) {
  let binary: Uint8Array | undefined;
  const { error, stderr } = await asc.main(['--baseDir', ROOT, ...flags], {
    readFile(name, baseDir) {
      try {
        const source = readFileSync(join(baseDir, name), 'utf8');
        return join(baseDir, name) === join(ROOT, 'assembly', file) ? edit(source) : source;
      } catch {
        return null;
      }
    },
    writeFile: (_name, contents) => void (binary = contents as Uint8Array),
  });
  if (error) throw new Error(stderr.toString());
  return binary!;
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
