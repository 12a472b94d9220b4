// The declarations that `snake new` leaves in a folder, so that an editor needs nothing installed.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type TypeScript from 'typescript';
import { EDITOR_FOLDER, ROOT } from '../node/assets.js';
import type { Part } from './stamps.js';

const COMPILER = join(ROOT, 'node_modules/assemblyscript');
const MODULES = { mode: 'assembly/snake/mode.ts', kit: 'assembly/console/kit.ts' };
const SHARED_TYPES = join(ROOT, 'assembly/console/types.ts');

const CONSOLE = `declare namespace console {
${['log', 'debug', 'info', 'warn', 'error'].map((name) => `  /** Writes a line to the game's log. */\n  export function ${name}(...values: unknown[]): void;`).join('\n')}
  /** Writes a line to the game's log, unless the condition holds. */
  export function assert(condition: unknown, message?: string): void;
}`;

const LIBRARY_CHANGES: [RegExp, string][] = [
  [/^declare namespace console \{[^]*?^\}/m, CONSOLE],
  [/^declare function trace\(.*/m, 'declare function trace(...values: unknown[]): void;'],
  [/$/, '\n/** Any field may be left out. */\ntype Partial<T> = { [K in keyof T]?: T[K] };\n'],
];

function library(): string {
  const read = (name: string): string => readFileSync(join(COMPILER, name), 'utf8');
  let text = read('std/assembly/index.d.ts');
  for (const [from, to] of LIBRARY_CHANGES) {
    if (!from.test(text)) throw new Error(`The compiler's declarations no longer have ${from}.`);
    text = text.replace(from, to);
  }
  return `// AssemblyScript's declarations, under the licence in assemblyscript-licence.txt.\n// Changed by Pocket Snake: console and trace take any values, and Partial is added.\n\n${text}`;
}

/** What the module exports, and the types that those name, from whichever files they are in. */
function declarationsOf(ts: typeof TypeScript, path: string): string {
  const program = ts.createProgram([path, join(COMPILER, 'std/assembly/index.d.ts')], {
    declaration: true,
    emitDeclarationOnly: true,
    experimentalDecorators: true,
    noCheck: true,
    noLib: true,
    strict: true,
    types: [],
    moduleResolution: ts.ModuleResolutionKind.Bundler,
  });
  const checker = program.getTypeChecker();
  const exported = checker
    .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(path)!)!)
    .map((each) => (each.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(each) : each))
    .map(({ name, declarations }) => ({ name, file: declarations![0].getSourceFile() }));
  const files = new Set([...exported.map(({ file }) => file), program.getSourceFile(SHARED_TYPES)]);
  const statements = [...files].flatMap((file) => {
    let text = '';
    if (file) program.emit(file, (_, emitted) => (text = emitted), undefined, true);
    return ts
      .createSourceFile('a.d.ts', text, ts.ScriptTarget.Latest, true)
      .statements.map((node) => {
        const named = ts.isVariableStatement(node) ? node.declarationList.declarations[0] : node;
        return { file, node, name: (named as TypeScript.NamedDeclaration).name?.getText() };
      });
  });

  const wanted = new Set(
    statements.filter((each) =>
      exported.some(({ name, file }) => name === each.name && file === each.file),
    ),
  );
  const publicCount = wanted.size;
  const addTypesIn = (node: TypeScript.Node): void => {
    if (ts.isTypeReferenceNode(node)) {
      const type = statements.find(({ name }) => name === node.typeName.getText());
      if (type) wanted.add(type);
    }
    node.forEachChild(addTypesIn);
  };
  for (const { node } of wanted) addTypesIn(node);
  const texts = [...wanted].map(({ node }, index) => {
    const text = node.getText().replace(/^ *private .*\n/gm, '');
    const comment = node
      .getSourceFile()
      .text.slice(node.getStart(undefined, true), node.getStart());
    return comment + (index < publicCount ? text : text.replace(/^export /, ''));
  });
  return `${texts.join('\n\n')}\n\nexport {};\n`;
}

export const editor: Part = {
  name: "editor's declarations",
  recipe: import.meta.url,
  reads: () => [join(ROOT, 'assembly')],
  output: join(EDITOR_FOLDER, 'assemblyscript.d.ts'),
  async build() {
    const { default: ts } = await import('typescript');
    rmSync(EDITOR_FOLDER, { recursive: true, force: true });
    mkdirSync(EDITOR_FOLDER, { recursive: true });
    for (const [name, path] of Object.entries(MODULES)) {
      writeFileSync(join(EDITOR_FOLDER, `${name}.d.ts`), declarationsOf(ts, join(ROOT, path)));
    }
    const notices = ['NOTICE', 'LICENSE'].map((name) => readFileSync(join(COMPILER, name), 'utf8'));
    writeFileSync(join(EDITOR_FOLDER, 'assemblyscript-licence.txt'), notices.join('\n'));
    writeFileSync(editor.output, library());
  },
};
