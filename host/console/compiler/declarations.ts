// Lists the functions and variables at the top level of a file, without compiling it.
import {
  CommonFlags,
  type DeclarationStatement,
  DiagnosticCategory,
  type ExportStatement,
  type Expression,
  type FunctionDeclaration,
  type FunctionExpression,
  LiteralKind,
  NodeKind,
  Parser,
  type StringLiteralExpression,
  type VariableDeclaration,
  type VariableStatement,
} from 'assemblyscript';
import { type Declaration, USERS_FOLDER } from './sources.js';

function constantIn(value: Expression | null): string | number | undefined {
  if (value?.isLiteralKind(LiteralKind.String)) return (value as StringLiteralExpression).value;
  const text = value?.range.toString() ?? '';
  return value?.isNumericLiteral ? Number(text) : /^`([^`$\\]*)`$/.exec(text)?.[1];
}

function factsOf(node: DeclarationStatement): Pick<Declaration, 'parameters' | 'constant'> {
  if (node.kind === NodeKind.FunctionDeclaration)
    return { parameters: (node as FunctionDeclaration).signature.parameters.length };
  const { initializer } = node as VariableDeclaration;
  return initializer?.kind === NodeKind.Function
    ? factsOf((initializer as FunctionExpression).declaration)
    : { constant: constantIn(initializer) };
}

/** Undefined if the text cannot be parsed, which the compiler will go on to say. */
export function declarationsIn(text: string): Declaration[] | undefined {
  const parser = new Parser();
  parser.parseFile(text, `${USERS_FOLDER}game.ts`, true);
  if (parser.diagnostics.some(({ category }) => category === DiagnosticCategory.Error))
    return undefined;
  const { statements } = parser.sources[0];
  const listed = statements.flatMap((node) =>
    node.kind === NodeKind.Export ? ((node as ExportStatement).members ?? []) : [],
  );
  const declared = statements
    .flatMap((node): DeclarationStatement[] => {
      if (node.kind === NodeKind.Variable) return (node as VariableStatement).declarations;
      return node.kind === NodeKind.FunctionDeclaration ? [node as FunctionDeclaration] : [];
    })
    .map((node) => ({
      name: node.name.text,
      exportedAs: node.is(CommonFlags.Export) ? node.name.text : undefined,
      offset: node.name.range.start,
      ...factsOf(node),
    }));
  return [
    ...declared,
    ...listed.map(({ localName: { text: name, range }, exportedName }) => ({
      // What comes from another file is taken on trust.
      ...(declared.find((each) => each.name === name) ?? {
        name,
        offset: range.start,
        parameters: exportedName.text === 'update' ? 0 : undefined,
      }),
      exportedAs: exportedName.text,
    })),
  ];
}
