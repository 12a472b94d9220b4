// Puts a list's checked `[]` in line where a user's loop has it. Under wasm3 the call costs more
// than the access; outside loops, a call takes less room.
import {
  Compiler,
  DecoratorFlags,
  getBlockChildAt,
  type Function as Func,
  type Node,
} from 'assemblyscript';
import { isUsers } from './sources.js';

const ACCESSOR = /^~lib\/(array|staticarray|typedarray)\/.*#__u?[gs]et$/;

type Insides = Pick<
  Compiler,
  'currentFlow' | 'makeCallDirect' | 'addDebugLocation' | 'makeStaticAbort'
>;

function inlineAccessors(insides: Insides): void {
  const { makeCallDirect, addDebugLocation, makeStaticAbort } = insides;
  /** The user's access that is being put in line. A failure in it is to have that place. */
  let access: Node | undefined;

  const isWanted = ({ currentFlow }: Insides, callee: Func, node: Node): boolean =>
    ACCESSOR.test(callee.internalName) &&
    (!!access || (isUsers(node) && !!currentFlow.continueLabel));

  insides.makeCallDirect = function (this: Insides, callee, operands, node, isDropped): number {
    if (!isWanted(this, callee, node))
      return makeCallDirect.call(this, callee, operands, node, isDropped);
    const [outer, flags] = [access, callee.decoratorFlags];
    access ??= node;
    callee.decoratorFlags |= DecoratorFlags.Inline;
    try {
      return makeCallDirect.call(this, callee, operands, node, isDropped);
    } finally {
      [access, callee.decoratorFlags] = [outer, flags];
    }
  };
  const isInLine = ({ currentFlow }: Insides): boolean =>
    !!access && isUsers(currentFlow.targetFunction.declaration);
  insides.addDebugLocation = function (this: Insides, code, range): void {
    addDebugLocation.call(this, code, isInLine(this) ? access!.range : range);
  };
  insides.makeStaticAbort = function (this: Insides, message, node): number {
    const block = makeStaticAbort.call(this, message, node);
    if (isInLine(this)) this.addDebugLocation(getBlockChildAt(block, 0), node.range);
    return block;
  };
}

inlineAccessors(Compiler.prototype);
