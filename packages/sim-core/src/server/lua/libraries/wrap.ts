import type { Bytes } from '../../../resp/bytes.ts';
import { ALL_RESULTS, type LuaStack } from '../stack.ts';

const BAD_ARGUMENT = /^bad argument #(\d+) to '\?' \((.*)\)$/s;
/** Raised by Lua itself or by a function of the script, which `table.sort` calls. */
const COMPLETE_MESSAGE = /^attempt to compare|:\d+: /;

/** Makes a C function of the table on top call `prepare` first, which may change its arguments or refuse them. */
export function wrapFunction(setup: LuaStack, name: Bytes, prepare: (stack: LuaStack) => void): void {
  setup.pushField(name);
  const original = setup.keep();
  setup.assign({
    [name](stack) {
      prepare(stack);
      stack.pushKept(original);
      stack.insert(1);
      const outcome = stack.tryCall(stack.top - 1, ALL_RESULTS);
      if (outcome === 'ok') return stack.top;
      if (outcome === 'out-of-memory') stack.collectGarbage();
      if (outcome === 'out-of-memory' || stack.type(-1) !== 'string') stack.raise();
      const message = stack.bytes(-1);
      if (COMPLETE_MESSAGE.test(message)) stack.raise();
      // Called from here, the original knew neither its own name nor the script's line.
      const [, position, reason] = BAD_ARGUMENT.exec(message) ?? [];
      return reason === undefined ? stack.fail(message) : stack.failArgument(Number(position), reason);
    },
  });
}
