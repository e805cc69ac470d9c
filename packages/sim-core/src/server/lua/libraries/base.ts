/** The base functions that must differ from stock Lua: to match Redis, to keep the limits, or to repeat exactly. */
import type { Bytes } from '../../../resp/bytes.ts';
import { readStringField } from '../replies.ts';
import { ALL_RESULTS, type HostFunction, type Library, type LuaStack } from '../stack.ts';

/** Leaves the results or the error. Running out of instructions is not an error that a script can catch. */
function attempt(stack: LuaStack, argumentCount: number): boolean {
  const outcome = stack.tryCall(argumentCount, ALL_RESULTS);
  stack.reserve(3);
  stack.stopIfSpent();
  if (outcome === 'out-of-memory') stack.collectGarbage();
  return outcome === 'ok';
}

function returnAfter(stack: LuaStack, succeeded: boolean): number {
  stack.push(succeeded);
  stack.insert(1);
  return stack.top;
}

/** Redis's `pcall` hands over a failed command's text rather than its table. */
function pcall(stack: LuaStack): number {
  stack.expect(1);
  const succeeded = attempt(stack, stack.top - 1);
  const error = !succeeded && stack.type(-1) === 'table' ? readStringField(stack, 'err') : undefined;
  if (error !== undefined) {
    stack.pop();
    stack.push(error);
  }
  return returnAfter(stack, succeeded);
}

/** Stock `xpcall` would run its handler inside the instruction hook, where nothing could stop it. */
function xpcall(stack: LuaStack): number {
  stack.expect(2);
  stack.top = 2;
  stack.insert(1);
  if (attempt(stack, 0)) {
    stack.push(true);
    stack.replace(1);
    return stack.top;
  }
  if (!attempt(stack, 1)) {
    stack.pop();
    stack.push('error in error handling');
  }
  stack.top = 1;
  return returnAfter(stack, false);
}

function compile(stack: LuaStack, source: Bytes, defaultName: Bytes): number {
  if (stack.compile(source, stack.isAbsent(2) ? defaultName : stack.bytes(2))) return 1;
  stack.push(undefined);
  stack.insert(-2);
  return 2;
}

function load(stack: LuaStack): number {
  stack.expect(1, 'function');
  stack.top = 2;
  let source = '';
  let piece: Bytes;
  do {
    stack.pushCopy(1);
    stack.call(0, 1);
    if (!stack.isAbsent(-1) && !stack.isText(-1)) stack.fail('reader function must return a string');
    piece = stack.isText(-1) ? stack.bytes(-1) : '';
    stack.pop();
    source += piece;
  } while (piece !== '');
  return compile(stack, source, '=(load)');
}

/** In a base other than 10, this build of Lua would stop at 32 bits. */
function tonumber(stack: LuaStack): number {
  const base = stack.isAbsent(2) ? 10 : Math.trunc(stack.number(2));
  if (base === 10) {
    stack.expect(1);
    return stack.push(stack.isNumeric(1) ? stack.number(1) : undefined);
  }
  const numeral = base === 16 ? /^\s*([+-]?)(?:0x)?([\da-z]+)\s*$/i : /^\s*([+-]?)([\da-z]+)\s*$/i;
  const [, sign, digits = '?'] = numeral.exec(stack.bytes(1)) ?? [];
  if (!(base >= 2 && base <= 36)) stack.failArgument(2, 'base out of range');
  let value = 0n;
  for (const character of digits) {
    const digit = Number.parseInt(character, base);
    if (Number.isNaN(digit)) return stack.push(undefined);
    if (value < 1n << 64n) value = value * BigInt(base) + BigInt(digit);
  }
  return stack.push(value < 1n << 64n ? Number(BigInt.asUintN(64, sign === '-' ? -value : value)) : 2 ** 64);
}

/** Stock `tostring` shows an object's address, which depends on what ran before. This numbers them instead. */
function numberingTostring(setup: LuaStack): HostFunction {
  setup.pushTable();
  setup.pushTable({ __mode: 'k' });
  setup.setMetatable(-2);
  const numbersByObject = setup.keep();
  let lastNumber = 0;

  function numberOfArgument(stack: LuaStack): number {
    stack.top = 1;
    stack.pushKept(numbersByObject);
    stack.pushCopy(1);
    stack.get(2);
    if (!stack.isAbsent(-1)) return stack.number(-1);
    stack.pushCopy(1);
    stack.push(++lastNumber);
    stack.set(2);
    return lastNumber;
  }

  return (stack) => {
    stack.expect(1);
    if (stack.callMetamethod(1, '__tostring')) return 1;
    if (stack.isText(1)) return stack.push(stack.bytes(1));
    const type = stack.type(1);
    if (type === 'nil') return stack.push('nil');
    if (type === 'boolean') return stack.push(String(stack.boolean(1)));
    if (type === 'lightuserdata') return stack.push('userdata: (nil)');
    return stack.push(`${type}: 0x${numberOfArgument(stack).toString(16).padStart(8, '0')}`);
  };
}

export function baseOverrides(setup: LuaStack): Library {
  return {
    pcall,
    xpcall,
    load,
    loadstring: (stack) => compile(stack, stack.bytes(1), stack.bytes(1)),
    tonumber,
    tostring: numberingTostring(setup),
  };
}
