// Has `counts[random(3)] += 1` in a user's file draw one number. The compiler alone works a target
// out twice, to read it and to write it.
import {
  type BinaryExpression,
  Compiler,
  type Expression,
  LocalFlags,
  Node,
  NodeKind,
  operatorTokenToString,
  Type,
  type UnaryExpression,
} from 'assemblyscript';
// It wraps one of the same methods. This wrapper must be the outer one.
import './leniency.js';
import { isUsers } from './sources.js';

type Change = BinaryExpression | UnaryExpression;
type Compile = (this: Compiler, change: Change, ...rest: unknown[]) => number;

const CHANGING_OPERATOR = /^(\+\+|--|([-+*/%&|^]|\*\*|<<|>>>?)=)$/;
/** A call, an assignment or a count. */
const MAY_ACT = /[(=]|\+\+|--/;
/** In the order in which they are worked out. */
const PARTS_OF = new Map([
  [NodeKind.ElementAccess, ['expression', 'elementExpression']],
  [NodeKind.PropertyAccess, ['expression']],
]);

/** The compiler may go over a loop's body twice, so its nodes must stay as they are. */
function copyOf<T extends Node>(node: T, changes: Record<string, Expression>): T {
  return Object.assign(Object.create(Object.getPrototypeOf(node)), node, changes);
}

/** `side` is the member of a change that holds its target. */
function settleTargets(method: string, side: string): void {
  const methods = Compiler.prototype as unknown as Record<string, Compile>;
  const compile = methods[method];
  methods[method] = function (change, ...rest): number {
    if (!isUsers(change) || !CHANGING_OPERATOR.test(operatorTokenToString(change.operator)))
      return compile.call(this, change, ...rest);
    const { module, currentFlow: flow } = this;
    const target: Expression = Reflect.get(change, side);
    const steps: number[] = [];
    const settled: Record<string, Expression> = {};
    for (const name of PARTS_OF.get(target.kind) ?? []) {
      const part: Expression = Reflect.get(target, name);
      if (!MAY_ACT.test(part.range.toString())) continue;
      const value = this.compileExpression(part, Type.auto);
      // It has no value to keep, which the compiler will go on to say.
      if (this.currentType === Type.void) continue;
      const localName = `part#${flow.targetFunction.localsByIndex.length}`;
      const { index, type } = flow.addScopedLocal(localName, this.currentType);
      flow.setLocalFlag(index, LocalFlags.Initialized);
      steps.push(module.local_set(index, value, type.isManaged));
      settled[name] = Node.createIdentifierExpression(localName, part.range);
    }
    if (!steps.length) return compile.call(this, change, ...rest);
    const code = compile.call(this, copyOf(change, { [side]: copyOf(target, settled) }), ...rest);
    return module.block(null, [...steps, code], this.currentType.toRef());
  };
}

settleTargets('compileBinaryExpression', 'left');
settleTargets('compileUnaryPrefixExpression', 'operand');
settleTargets('compileUnaryPostfixExpression', 'operand');
