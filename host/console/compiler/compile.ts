// Compiles a user's source. It reads no file and no settings of theirs, so nothing of theirs runs here.
import { decode } from '@jridgewell/sourcemap-codec';
import {
  CommonFlags,
  ElementKind,
  type Function as Func,
  type Global,
  type Parser,
  type Program,
} from 'assemblyscript';
import asc, { type DiagnosticMessage } from 'assemblyscript/asc';
import binaryen from 'assemblyscript/binaryen';
import { bodiesOf, namesOf, withNames } from '../wasm/names.js';
import { advise, placeOf, type Problem } from './advice.js';
import { calledByUser } from './calls.js';
import { declarationsIn } from './declarations.js';
import { keepVariables } from './keeping.js';
import './leniency.js';
import { builds, changeLibrary, PRELUDE } from './library.js';
import type { Places } from './places.js';
import {
  type Foundation,
  isUsers,
  isUsersFile,
  replaceImports,
  type Sources,
  USERS_FOLDER,
} from './sources.js';
import './layout.js';
import './targets.js';

const ENTRY = 'entry.ts';
const OUTPUT = 'game.wasm';
const MAX_PROBLEMS = 5;
const ERROR = 3;

const FLAGS = [
  ...['--outFile', OUTPUT, '--sourceMap', '--debug', '--optimizeLevel', '3', '--shrinkLevel', '2'],
  ...['--runtime', 'minimal', '--initialMemory', '1', '--maximumMemory', '1', '--memoryBase', '64'],
  ...['--lib', 'assembly/console/globals.ts', '--use', 'abort=assembly/console/runtime/abort'],
];

export interface Build {
  /** Absent if there are errors. */
  wasm?: Uint8Array;
  errors: Problem[];
  warnings: Problem[];
  places: Places;
}

/** Gives the text of a file of ours, such as `assembly/console/abi.ts`. */
export type ReadOurs = (path: string) => string | undefined;

function upFrom(path: string): string {
  return '../'.repeat(path.split('/').length);
}

/** As the compiler is to see it. Lines and columns stay where they were. */
function adapt(path: string, text: string, { specifier, module }: Foundation): string {
  return replaceImports(text, (name) => {
    if (name === specifier) return `${upFrom(path)}assembly/${module}`;
    return name.startsWith('.') ? name.replace(/\.[jt]s$/, '') : name;
  });
}

/** The top-level variables that hold what a pause cannot keep. */
function unkeptVariables(program: Program): Global[] {
  const globals = [...program.elementsByName.values()].filter(
    ({ kind }) => kind === ElementKind.Global,
  ) as Global[];
  return globals.filter(({ declaration, type }) => {
    if (!isUsers(declaration) || type.isValue) return false;
    const isConstant = declaration.is(CommonFlags.Const);
    if (type.signatureReference || type === program.stringInstance.type) return !isConstant;
    const items = /^~lib\/\w*array\//.test(`${type}`) && type.classReference!.getArrayValueType();
    if (!items || type.isNullableReference) return true;
    return (
      items.isReference &&
      !(isConstant && (items === program.stringInstance.type || items.signatureReference))
    );
  });
}

/** What a handheld is to call each of the user's functions, by the compiler's name for it. */
function functionNames(program: Program): Map<string, string> {
  const functions = [...program.instancesByName.values()].filter(
    ({ kind }) => kind === ElementKind.Function,
  ) as Func[];
  return new Map(
    functions.flatMap(({ internalName, declaration }) => {
      const { source, start } = declaration.range;
      if (!isUsers(declaration) || internalName.includes('__visit')) return [];
      // An arrow function goes by whatever it is given to.
      const owner = /(\w+)\s*[:=]\s*$/.exec(source.text.slice(Math.max(0, start - 40), start))?.[1];
      const name = declaration.name.text || owner || `the function on line ${source.lineAt(start)}`;
      return [[internalName, name]];
    }),
  );
}

function deferStart(module: binaryen.Module): void {
  const call = module.getFunction('~start')
    ? module.call('~start', [], binaryen.none)
    : module.nop();
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const { name, base } = binaryen.getFunctionInfo(module.getFunctionByIndex(index));
    if (base !== 'start') continue;
    module.removeFunction(name);
    module.addFunction(name, binaryen.none, binaryen.none, [], call);
    break;
  }
  module.removeExport('_start');
}

/** Once in line, a function would have no name to give when it fails, nor its call a place. */
function keepOutOfLine(module: binaryen.Module, functions: string[]): void {
  for (const name of new Set(functions)) {
    if (/[#.][gs]et:/.test(name)) continue;
    binaryen.setPassArgument('no-inline', name);
    module.runPasses(['no-inline']);
  }
  binaryen.clearPassArguments();
}

function placesIn(wasm: Uint8Array, sourceMap: string): Places {
  const { sources, mappings } = JSON.parse(sourceMap) as { sources: string[]; mappings: string };
  const places: Places = bodiesOf(wasm).map(({ byteOffset }) => [byteOffset - wasm.byteOffset]);
  for (const [offset, source = -1, line = 0, column = 0] of decode(mappings)[0]) {
    if (!isUsersFile(sources[source] ?? '')) continue;
    places.push([
      offset,
      { file: sources[source].slice(USERS_FOLDER.length), line: line + 1, column: column + 1 },
    ]);
  }
  return places.sort(([a], [b]) => a - b);
}

async function compileAlone(
  sources: Sources,
  foundation: Foundation,
  readOurs: ReadOurs,
): Promise<Build> {
  const [first] = sources.keys();
  const files = new Map(
    [...sources].map(([path, text]) => [USERS_FOLDER + path, adapt(path, text, foundation)]),
  );
  const main = USERS_FOLDER + first;
  const declarations = declarationsIn(files.get(main)!);
  files.set(
    ENTRY,
    PRELUDE + foundation.entry(main.replace(/\.ts$/, ''), sources, declarations ?? []),
  );
  const build: Build = { errors: [], warnings: [], places: [] };
  const output = new Map<string, Uint8Array | string>();
  let names = new Map<string, string>();

  const problemAt = (path: string, offset: number, message: string): Problem => ({
    place: placeOf(path.slice(USERS_FOLDER.length), files.get(path)!, offset),
    message,
  });
  const mistakes = (declarations && foundation.mistakesIn?.(declarations)) ?? [];
  if (mistakes.length)
    return {
      ...build,
      errors: mistakes.map(({ offset, message }) => problemAt(main, offset, message)),
    };

  const reportDiagnostic = ({
    category,
    message,
    range,
    relatedRange,
  }: DiagnosticMessage): void => {
    if (category !== ERROR) return;
    const at = [range, relatedRange].find((each) =>
      isUsersFile(each?.source?.normalizedPath ?? ''),
    );
    if (!at) return void build.errors.push({ message: advise(message, '') });
    const path = at.source.normalizedPath;
    build.errors.push(
      problemAt(path, at.start, advise(message, files.get(path)!.slice(at.start, at.start + 80))),
    );
  };
  class Steps {
    declare program: Program;

    afterParse(parser: Parser): void {
      if (!foundation.keeper) return;
      keepVariables(parser, {
        keeper: foundation.keeper,
        files: parser.sources.filter(({ normalizedPath }) => isUsersFile(normalizedPath)),
        entry: parser.sources.find(({ normalizedPath }) => normalizedPath === ENTRY)!,
      });
    }

    afterCompile(module: binaryen.Module): void {
      names = functionNames(this.program);
      for (const { name, declaration } of foundation.keeper ? unkeptVariables(this.program) : []) {
        const { source, start } = declaration.range;
        const message = `A paused game does not save ${name}. If it changes in play, use numbers, booleans or lists of them.`;
        build.warnings.push(problemAt(source.normalizedPath, start, message));
      }
      if (foundation.defersStart) deferStart(module);
      keepOutOfLine(module, [...names.keys(), ...calledByUser]);
    }
  }

  calledByUser.clear();
  const undo = changeLibrary(asc.libraryFiles);
  const { error } = await asc
    .main([ENTRY, ...FLAGS, ...(foundation.defersStart ? ['--exportStart', '_start'] : [])], {
      readFile(name, folder) {
        const path = `${folder}/${name}`
          .replaceAll('\\', '/')
          .replace(/^.*?(?=\b(assembly|game)\/|entry\.ts$)/, '');
        if (!path.startsWith('assembly/')) return files.get(path) ?? null;
        return foundation.leavesOut?.(path) ? '' : (readOurs(path) ?? null);
      },
      writeFile: (name, contents) => void output.set(name, contents),
      listFiles: () => [],
      reportDiagnostic,
      transforms: [Steps as never],
    })
    .finally(undo);

  if (error) {
    const theirs = build.errors.filter(({ place }) => place);
    const errors = theirs.length ? theirs : build.errors;
    // One mistake often brings several complaints about its line.
    const firsts = errors.filter(
      ({ place }, index) =>
        errors.findIndex(
          (other) => other.place?.line === place?.line && other.place?.file === place?.file,
        ) === index,
    );
    // Once the parser has lost its way, what it says of later lines is false.
    const isLost = /^'.+' expected/.test(firsts[0]?.message ?? '');
    return {
      ...build,
      errors: firsts.length
        ? firsts.slice(0, isLost ? 1 : MAX_PROBLEMS)
        : [
            {
              message: `The compiler failed (${error.message}). Undo your last change, and write it another way.`,
            },
          ],
    };
  }
  const wasm = output.get(OUTPUT) as Uint8Array;
  const kept = [...namesOf(wasm)].flatMap(([index, name]): [number, string][] =>
    names.has(name) ? [[index, names.get(name)!]] : [],
  );
  return {
    ...build,
    wasm: withNames(wasm, new Map(kept)),
    places: placesIn(wasm, output.get(`${OUTPUT}.map`) as string),
  };
}

export function compile(
  sources: Sources,
  foundation: Foundation,
  readOurs: ReadOurs,
): Promise<Build> {
  return builds.run(() => compileAlone(sources, foundation, readOurs));
}
