// Gives each call, `throw` and `assert` in a user's files its place, so that a trap finds its line.
import { Compiler, getBlockChildAt } from 'assemblyscript';
// It wraps the same methods. These wrappers must be the outer ones.
import './inlining.js';
import { isUsers } from './sources.js';

/** The functions that the user's code has called, by the compiler's names. A build empties it. */
export const calledByUser = new Set<string>();

const { makeCallDirect, makeStaticAbort } = Compiler.prototype;

Compiler.prototype.makeCallDirect = function (callee, operands, node, isDropped): number {
  const code = makeCallDirect.call(this, callee, operands, node, isDropped);
  if (!isUsers(node)) return code;
  calledByUser.add(callee.internalName);
  // Or a call whose result is unused would have a place only on the instruction that drops it.
  this.addDebugLocation(code, node.range);
  return code;
};

Compiler.prototype.makeStaticAbort = function (message, node): number {
  const block = makeStaticAbort.call(this, message, node);
  if (isUsers(node)) this.addDebugLocation(getBlockChildAt(block, 0), node.range);
  return block;
};
