import { lstatSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { codeOf, Failure, UsageError } from '../../../common/errors.js';
import { quotePath, visible } from '../../../common/visible.js';
import { MAIN_FILE } from '../../../console/compiler/sources.js';
import { EDITOR_FOLDER, REBUILD, ROOT } from '../../../node/assets.js';
import { STOCK_GAME } from '../../../node/find-game.js';
import { explainWrite } from '../../../node/user-files.js';
import { printMessage } from '../output.js';

const HIDDEN = '.pocket-snake';
const SETTINGS = `// Only for your editor: snake does not read it.
{
  "compilerOptions": {
    "strict": true,
    "noEmit": true,
    "noLib": true,
    "skipLibCheck": true,
    "experimentalDecorators": true,
    "allowImportingTsExtensions": true,
    "target": "esnext",
    "module": "esnext",
    "moduleResolution": "bundler",
    "types": [],
    "paths": { "pocket-snake/*": ["./${HIDDEN}/*.d.ts"] }
  },
  "include": ["**/*.ts", "${HIDDEN}/*.d.ts"]
}
`;

function filesOf(template: string): [name: string, contents: string | Buffer][] {
  try {
    return [
      [MAIN_FILE, readFileSync(join(ROOT, 'assembly/games/templates', template, MAIN_FILE))],
      ['tsconfig.json', SETTINGS],
      ...readdirSync(EDITOR_FOLDER).map((name): [string, Buffer] => [
        join(HIDDEN, name),
        readFileSync(join(EDITOR_FOLDER, name)),
      ]),
    ];
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') throw error;
    throw new Failure(`The files for a new game are missing. ${REBUILD}`);
  }
}

function exists(path: string): boolean {
  try {
    return Boolean(lstatSync(path));
  } catch {
    return false;
  }
}

/** As a shell must be given it, and so that it is taken for neither an option nor a built-in game. */
function asArgument(folder: string): string {
  const isPlain = !folder.startsWith('-') && folder.toLowerCase() !== STOCK_GAME;
  const path = visible(isPlain ? folder : `./${folder}`);
  if (/^[\p{L}\p{N}_./-]+$/u.test(path)) return path;
  return process.platform === 'win32' ? `"${path}"` : `'${path.replaceAll("'", "'\\''")}'`;
}

export function newGame(folder: string, { template }: { template: string }): void {
  if (!folder) throw new UsageError('Give the folder a name, as in `snake new mine`.');
  const files = filesOf(template);
  const taken = [MAIN_FILE, 'tsconfig.json', HIDDEN].find((name) => exists(join(folder, name)));
  if (taken) {
    throw new UsageError(
      `${quotePath(join(folder, taken))} is there already, and nothing was changed. Name a new folder.`,
    );
  }
  const written: string[] = [];
  try {
    for (const [name, contents] of files) {
      const path = join(folder, name);
      mkdirSync(dirname(path), { recursive: true });
      written.push(path);
      writeFileSync(path, contents, { flag: 'wx' });
    }
  } catch (error) {
    const isInTheWay = codeOf(error) === 'EEXIST' || codeOf(error) === 'ENOTDIR';
    if (isInTheWay)
      throw new UsageError(`A file is in the way of ${quotePath(folder)}. Name a new folder.`);
    // Half a folder would stand in the way of a second try.
    for (const path of [...written, join(folder, HIDDEN)].filter(exists))
      rmSync(path, { recursive: true });
    throw explainWrite(error, folder);
  }
  printMessage(
    `Wrote ${quotePath(join(folder, MAIN_FILE))}. Play it, and it restarts whenever you save that file:\n\n    snake dev ${asArgument(folder)}\n`,
  );
}
