// Every small fault that could be planted in the product, and a seeded draw of them.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import ts from 'typescript';
import { ROOT } from '../../host/node/assets.js';

export interface Fault {
  file: string;
  line: number;
  start: number;
  was: string;
  becomes: string;
}

/** A draw takes from each in turn. The build's own scripts are not shipped. */
export const AREAS = {
  core: /^assembly\/.*(?<!\.d|generated)\.ts$/,
  firmware: /^firmware\/.*\.c$/,
  hosts: /^host\/(?!build\/).*\.tsx?$/,
};

/** As Stryker's operators have them. */
const SWAPS: Record<string, string[]> = {
  '<': ['<=', '>='],
  '<=': ['<', '>'],
  '>': ['>=', '<='],
  '>=': ['>', '<'],
  '==': ['!='],
  '!=': ['=='],
  '===': ['!=='],
  '!==': ['==='],
  '&&': ['||'],
  '||': ['&&'],
  '+': ['-'],
  '-': ['+'],
  '*': ['/'],
  '/': ['*'],
  '+=': ['-='],
  '-=': ['+='],
  true: ['false'],
  false: ['true'],
};

type Edit = [start: number, end: number, becomes: string];

function swaps(text: string, start: number, end: number): Edit[] {
  return (SWAPS[text.slice(start, end)] ?? []).map((becomes) => [start, end, becomes]);
}

function editsInScript(file: string, text: string): Edit[] {
  const edits: Edit[] = [];
  const visit = (node: ts.Node) => {
    const replace = (part: ts.Node, ...texts: string[]) =>
      edits.push(...texts.map((becomes): Edit => [part.getStart(), part.end, becomes]));
    if (ts.isTypeNode(node) || ts.isEnumDeclaration(node)) return;
    const token = ts.isBinaryExpression(node) ? node.operatorToken : node;
    if (token !== node || /^(true|false)$/.test(node.getText()))
      edits.push(...swaps(text, token.getStart(), token.end));
    if (ts.isPrefixUnaryExpression(node) && node.operator === ts.SyntaxKind.ExclamationToken)
      replace(node, node.operand.getText());
    if (ts.isIfStatement(node)) replace(node.expression, 'true', 'false');
    if (ts.isExpressionStatement(node)) replace(node, '{}');
    node.forEachChild(visit);
  };
  visit(ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true));
  return edits;
}

/** The firmware's style puts a space on each side of an operator, and a statement on each line. */
function editsInC(text: string): Edit[] {
  const ignored = /\/\/.*|\/\*[^]*?\*\/|"(\\.|[^"\\])*"|^#(.*\\\n)*.*|^_?[sS]tatic_assert[^;]*/gm;
  const code = text.replace(ignored, (found) => '@'.repeat(found.length));
  const edits: Edit[] = [];
  const each = (pattern: RegExp, add: (start: number, end: number) => Edit[]) => {
    for (const { index, 0: found } of code.matchAll(pattern))
      edits.push(...add(index, index + found.length));
  };
  each(/(?<= )[-+*/<>=!&|]{1,2}(?=\s)|\b(true|false)\b/g, (start, end) => swaps(code, start, end));
  each(/!(?=[\w(])/g, (start, end) => [[start, end, '']]);
  each(/(?<=^ +(\} else )?if \().*?(?=\)( \{| [a-z_*][^;]*;)?$)/gm, (start, end) => {
    const condition = text.slice(start, end);
    // Still compiled, or what only it uses would be an error.
    return [
      [start, end, `(${condition}) || true`],
      [start, end, `(${condition}) && false`],
    ];
  });
  each(
    /(?<=[;{}@]\n+ +)(?!return|break|continue)[\w*.[\]>-]+(\(| [-+|&]?= |\+\+|--)[^\n]*;$/gm,
    (start, end) => {
      const statement = text.slice(start, end);
      return /^(if|for|while)\b/.test(statement) ? [] : [[start, end, `if (false) ${statement}`]];
    },
  );
  return edits;
}

function faultsIn(file: string): Fault[] {
  const text = readFileSync(join(ROOT, file), 'utf8');
  const edits = file.endsWith('.c') ? editsInC(text) : editsInScript(file, text);
  return edits.map(([start, end, becomes]) => {
    const line = text.slice(0, start).split('\n').length;
    return { file, line, start, was: text.slice(start, end), becomes };
  });
}

/** For each area, more faults than any run needs, since some will not compile. */
export function drawFaults(seed: number, count: number): Fault[][] {
  const files = execFileSync('git', ['ls-files'], { cwd: ROOT, encoding: 'utf8' }).split('\n');
  return Object.values(AREAS).map((area) => {
    const faults = files.filter((file) => area.test(file)).flatMap(faultsIn);
    const anyOne = fc.integer({ min: 0, max: faults.length - 1 });
    const places = fc.sample(anyOne, { seed, numRuns: 4 * count, unbiased: true });
    return [...new Set(places)].map((place) => faults[place]);
  });
}

export function withFault(text: string, { start, was, becomes }: Fault): string {
  return text.slice(0, start) + becomes + text.slice(start + was.length);
}
