// The parts of the Code and Levels views that need no browser.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import ts from 'typescript';
import { expect, it } from 'vitest';
import { readDeclarations } from '../../../host/apps/web/page/code/declarations.js';
import { marked, resized } from '../../../host/apps/web/page/levels/drawing.js';
import { EDITOR_FOLDER } from '../../../host/node/assets.js';
import { formatLevel } from '../../../host/snake/levels/format.js';
import { parseLevel } from '../../../host/snake/levels/parse.js';

function factsOf(node: ts.Node) {
  const comment = ts.getJSDocCommentsAndTags(node).at(-1) as ts.JSDoc | undefined;
  return {
    name: ts.getNameOfDeclaration(node as ts.Declaration)?.getText() ?? 'constructor',
    help: ts.getTextOfJSDocComment(comment?.comment)?.replace(/\s+/g, ' ') ?? '',
  };
}

it.each(['mode', 'kit'])('the editor finds in %s.d.ts all that TypeScript does', (name) => {
  const text = readFileSync(join(EDITOR_FOLDER, `${name}.d.ts`), 'utf8');
  const { statements } = ts.createSourceFile('', text, ts.ScriptTarget.Latest, true);
  const expected = statements
    .filter((node) => node.getText().startsWith('export') && !ts.isExportDeclaration(node))
    .map((node) => (ts.isVariableStatement(node) ? node.declarationList.declarations[0] : node))
    .map((node) => ({
      ...factsOf(node),
      members: (ts.isClassDeclaration(node) || ts.isEnumDeclaration(node) ? [...node.members] : [])
        .filter((member) => !ts.isSetAccessor(member))
        .map((member) => ({
          ...factsOf(member),
          isStatic: ts.isEnumMember(member) || member.getText().startsWith('static'),
        })),
    }));
  expect(expected.length).toBeGreaterThan(10);
  expect(readDeclarations(text)).toMatchObject(expected);
});

it('any drawing comes back from its file', () => {
  const side = fc.integer({ min: 1, max: 12 });
  const strokes = fc.array(
    fc.tuple(fc.nat(11), fc.nat(11), fc.constantFrom(...'###.@$'), fc.boolean()),
  );
  fc.assert(
    fc.property(side, side, strokes, fc.string(), (width, height, strokes, name) => {
      const rows = strokes.reduce(
        (rows, [x, y, mark, mirrors]) => marked(rows, [x, y], mark, mirrors),
        resized([], { width, height }),
      );
      const level = parseLevel(formatLevel({ name, rows }), 'drawn.txt');
      expect(level.rows).toEqual(rows);
      expect(level.note).toBeUndefined();
    }),
    { numRuns: 500 },
  );
});
