// Lets a user's files mean what they would in TypeScript, where AssemblyScript alone refuses them.
// It reaches into one exact version of the compiler, and acts on no other files.
import {
  type ArrayLiteralExpression,
  AssertionKind,
  type BinaryExpression,
  type CallExpression,
  CommonFlags,
  Compiler,
  type Expression,
  type FieldDeclaration,
  type FloatLiteralExpression,
  type ForOfStatement,
  type FunctionDeclaration,
  LiteralKind,
  type NamedTypeNode,
  Node,
  NodeKind,
  Parser,
  type Range,
  ReportMode,
  type ThrowStatement,
  Token,
  Type,
  TypeKind,
  type VariableStatement,
} from 'assemblyscript';
import { isUsers } from './sources.js';

const TYPE_EXPECTED = 1110;

/** The compiler's private methods. */
interface Insides extends Pick<
  Compiler,
  | 'program'
  | 'module'
  | 'currentType'
  | 'currentFlow'
  | 'makeCallDirect'
  | 'convertExpression'
  | 'makeToString'
  | 'compileStatement'
> {
  compileCallExpression(call: CallExpression, ...rest: unknown[]): number;
  compileBinaryExpression(sum: BinaryExpression, ...rest: unknown[]): number;
  compileArrayLiteral(list: ArrayLiteralExpression, wanted: Type, ...rest: unknown[]): number;
  compileThrowStatement(statement: ThrowStatement): number;
  compileForOfStatement(loop: ForOfStatement): number;
}

function isFraction(node: Node): boolean {
  return node.isLiteralKind(LiteralKind.Float) && (node as FloatLiteralExpression).value % 1 !== 0;
}

/** A `number` may stand for a whole one, and any number or boolean for a string. */
function convertLeniently(insides: Insides): void {
  const convert = insides.convertExpression;
  insides.convertExpression = function (this: Insides, value, from, to, isExplicit, node): number {
    if (isExplicit || !isUsers(node) || !from.isValue || from.kind === TypeKind.Void)
      return convert.call(this, value, from, to, isExplicit, node);
    if (to.nonNullableType === this.program.stringInstance.type)
      return this.makeToString(value, from, node);

    const rounds = to.kind === TypeKind.Isize;
    if (
      !from.isFloatValue ||
      !to.isIntegerValue ||
      to.isBooleanValue ||
      (!rounds && isFraction(node))
    )
      return convert.call(this, value, from, to, isExplicit, node);
    const double = convert.call(this, value, from, Type.f64, true, node);
    const whole = this.makeCallDirect(
      this.program.requireFunction(rounds ? '__rounded' : '__whole'),
      [double],
      node,
    );
    return convert.call(this, whole, Type.i32, to, true, node);
  };
}

function isText(node: Node): boolean {
  return [LiteralKind.String, LiteralKind.Template].some((kind) => node.isLiteralKind(kind));
}

/** A bare `[]` is a list of `number`, where the compiler would take it for one of addresses. */
function listNumbers(insides: Insides): void {
  const compile = insides.compileArrayLiteral;
  insides.compileArrayLiteral = function (this: Insides, list, wanted, ...rest): number {
    const isBare = isUsers(list) && !list.elementExpressions.length && wanted === Type.auto;
    const { resolver, arrayPrototype } = this.program;
    if (isBare) this.currentType = resolver.resolveClass(arrayPrototype, [Type.f64])!.type;
    return compile.call(this, list, wanted, ...rest);
  };
}

/** `throw 'words'` keeps its words. */
function throwWords(insides: Insides): void {
  const { compileThrowStatement } = insides;
  insides.compileThrowStatement = function (this: Insides, statement): number {
    const { value, range } = statement;
    if (isUsers(statement) && isText(value))
      statement.value = Node.createNewExpression(
        Node.createSimpleTypeName('Error', range),
        null,
        [value],
        range,
      );
    return compileThrowStatement.call(this, statement);
  };
}

/** In `count + ' words'`, the count becomes text. */
function joinAnything(insides: Insides): void {
  const compile = insides.compileBinaryExpression;
  insides.compileBinaryExpression = function (this: Insides, sum, ...rest): number {
    const { operator, left, right, range } = sum;
    if (!isUsers(sum) || operator !== Token.Plus || !isText(right))
      return compile.call(this, sum, ...rest);
    const text = Node.createTemplateLiteralExpression(null, ['', ''], ['', ''], [left], left.range);
    return compile.call(this, Node.createBinaryExpression(operator, text, right, range), ...rest);
  };
}

function typeNamed(name: string, range: Range): NamedTypeNode {
  return Node.createNamedType(Node.createSimpleTypeName(name, range), null, false, range);
}

/** Where a `number` is wanted, `lives / 3` keeps its fraction. */
function divideExactly(insides: Insides): void {
  const compile = insides.compileBinaryExpression;
  insides.compileBinaryExpression = function (this: Insides, sum, wanted, ...rest): number {
    const { operator, left, right, range } = sum;
    if (!isUsers(sum) || operator !== Token.Slash || wanted !== Type.f64)
      return compile.call(this, sum, wanted, ...rest);
    const type = typeNamed('f64', left.range);
    const exact = Node.createAssertionExpression(AssertionKind.As, left, type, left.range);
    const quotient = Node.createBinaryExpression(operator, exact, right, range);
    return compile.call(this, quotient, wanted, ...rest);
  };
}

const OPERATOR_IN = new Map([
  [Token.Plus_Equals, Token.Plus],
  [Token.Minus_Equals, Token.Minus],
  [Token.Asterisk_Equals, Token.Asterisk],
  [Token.Slash_Equals, Token.Slash],
  [Token.Percent_Equals, Token.Percent],
  [Token.Asterisk_Asterisk_Equals, Token.Asterisk_Asterisk],
]);

/** `game.stepMs *= 0.97` rounds the product, where the compiler would round the 0.97. */
function roundLast(insides: Insides): void {
  const compile = insides.compileBinaryExpression;
  insides.compileBinaryExpression = function (this: Insides, sum, ...rest): number {
    const { left, right, range } = sum;
    const operator = OPERATOR_IN.get(sum.operator);
    if (!isUsers(sum) || operator === undefined) return compile.call(this, sum, ...rest);
    const { resolver } = this.program;
    const target = resolver.resolveExpression(
      left,
      this.currentFlow,
      Type.auto,
      ReportMode.Swallow,
    );
    if (target?.kind !== TypeKind.Isize) return compile.call(this, sum, ...rest);
    const value = Node.createBinaryExpression(operator, left, right, range);
    return compile.call(
      this,
      Node.createBinaryExpression(Token.Equals, left, value, range),
      ...rest,
    );
  };
}

/** A field that starts as a plain number, text or boolean need not say which. */
function assumeFieldTypes(): void {
  const parse = Parser.prototype.parseClassMember;
  Parser.prototype.parseClassMember = function (this: Parser, ...args): Node | null {
    const node = parse.apply(this, args);
    if (node?.kind !== NodeKind.FieldDeclaration || !isUsers(node)) return node;
    const field = node as FieldDeclaration;
    const { initializer: first, range } = field;
    if (field.type || !first) return node;
    const text = first.range.toString();
    const isNumber = /^-?\.?\d[\w.]*$/.test(text);
    const name = isNumber
      ? 'number'
      : isText(first)
        ? 'string'
        : /^(true|false)$/.test(text) && 'bool';
    const complaint = this.diagnostics.at(-1);
    if (!name || complaint?.code !== TYPE_EXPECTED) return node;
    this.diagnostics.pop();
    field.type = typeNamed(name, range);
    return node;
  };
}

/** A function that gives nothing back need not say `: void`. */
function assumeVoid(method: 'parseFunction' | 'parseClassMember'): void {
  const parse = Parser.prototype[method] as (...args: unknown[]) => Node | null;
  Parser.prototype[method] = function (this: Parser, ...args: unknown[]): never {
    const node = parse.apply(this, args);
    const { signature, body } = (node ?? {}) as Partial<FunctionDeclaration>;
    if (
      !signature ||
      !body ||
      !isUsers(body) ||
      /\breturn[ \t]*[^\s;}]/.test(body.range.toString())
    )
      return node as never;
    const { range } = signature.returnType;
    const complaint = this.diagnostics.findIndex(
      (each) =>
        each.code === TYPE_EXPECTED &&
        each.range?.source === range.source &&
        each.range.start === range.start,
    );
    if (complaint < 0) return node as never;
    this.diagnostics.splice(complaint, 1);
    signature.returnType = typeNamed('void', range);
    return node as never;
  };
}

/** `console.log` and `trace` take any values, and put spaces between them. */
function logAnything(insides: Insides): void {
  const compile = insides.compileCallExpression;
  insides.compileCallExpression = function (this: Insides, call, ...rest): number {
    const { range } = call;
    const name = isUsers(call) ? call.expression.range.toString() : '';
    if (!/^(trace|console\.(log|debug|info|warn|error))$/.test(name))
      return compile.call(this, call, ...rest);
    const [first, second, ...others] = call.args;
    // The compiler's own `trace` has a count before its numbers.
    const isCounted =
      name === 'trace' && others.length > 0 && second.range.toString() === `${others.length}`;
    const values = isCounted ? [first, ...others] : call.args;
    const gaps = [...values.map((_, index) => (index ? ' ' : '')), ''];
    const line = Node.createTemplateLiteralExpression(null, gaps, gaps, values, range);
    const log = Node.createIdentifierExpression('__log', range);
    return compile.call(this, Node.createCallExpression(log, null, [line], range), ...rest);
  };
}

/** `for (const item of list)` becomes a loop over its indices. */
function loopOverLists(insides: Insides): void {
  const compile = insides.compileForOfStatement;
  insides.compileForOfStatement = function (this: Insides, loop): number {
    if (!isUsers(loop) || loop.variable.kind !== NodeKind.Variable) return compile.call(this, loop);
    const { range } = loop.iterable;
    const [list, index, length] = [`list#${range.start}`, `index#${range.start}`, 'length'].map(
      (name) => Node.createIdentifierExpression(name, range),
    );
    const declare = (name: typeof list, value: Expression): VariableStatement =>
      Node.createVariableStatement(
        null,
        [Node.createVariableDeclaration(name, null, CommonFlags.Let, null, value, range)],
        range,
      );
    const [item] = (loop.variable as VariableStatement).declarations;
    const zero = Node.createIntegerLiteralExpression(
      (globalThis as { i64_zero?: never }).i64_zero!,
      range,
    );
    const counting = Node.createForStatement(
      declare(index, zero),
      Node.createBinaryExpression(
        Token.LessThan,
        index,
        Node.createPropertyAccessExpression(list, length, range),
        range,
      ),
      Node.createUnaryPostfixExpression(Token.Plus_Plus, index, range),
      Node.createBlockStatement(
        [declare(item.name, Node.createElementAccessExpression(list, index, range)), loop.body],
        loop.range,
      ),
      loop.range,
    );
    return this.compileStatement(
      Node.createBlockStatement([declare(list, loop.iterable), counting], loop.range),
    );
  };
}

for (const teach of [
  convertLeniently,
  listNumbers,
  throwWords,
  joinAnything,
  divideExactly,
  roundLast,
  logAnything,
  loopOverLists,
])
  teach(Compiler.prototype as unknown as Insides);
assumeFieldTypes();
assumeVoid('parseFunction');
assumeVoid('parseClassMember');
