/**
 * The globals that a script sees. Of what Redis offers, these are left out: cjson's settings,
 * and `redis.acl_check_cmd`, `debug` and `breakpoint`.
 */
import { GLOBALS_INDEX } from './c-api.ts';
import type { CallMode, ScriptHost } from './engine.ts';
import { baseOverrides } from './libraries/base.ts';
import { BIT_LIBRARY } from './libraries/bit.ts';
import { chargeCollection, chargeInsert, chargeRepeat, TABLE_CHARGES } from './libraries/charges.ts';
import { decodeJson } from './libraries/cjson-decode.ts';
import { encodeJson } from './libraries/cjson-encode.ts';
import { CMSGPACK_LIBRARY } from './libraries/cmsgpack.ts';
import { formatIntegerArguments } from './libraries/format.ts';
import { MATCHING_FUNCTIONS } from './libraries/matching.ts';
import { randomFunctions } from './libraries/random.ts';
import { redisLibrary } from './libraries/redis.ts';
import { STRUCT_LIBRARY } from './libraries/struct.ts';
import { wrapFunction } from './libraries/wrap.ts';
import { ReadOnlyViews } from './read-only.ts';
import type { LuaStack } from './stack.ts';

/** `io`, `os`, `debug` and `require` are never opened. */
const REMOVED_GLOBALS = ['dofile', 'loadfile', 'print', 'getfenv', 'setfenv', 'newproxy'];

function refuseUnknownGlobal(stack: LuaStack): never {
  const name = stack.isText(2) ? stack.bytes(2) : stack.type(2);
  return stack.fail(`Script attempted to access nonexistent global variable '${name}'`);
}

/** Returns a reference to the real table of globals, where KEYS and ARGV go. */
export function installSandbox(stack: LuaStack, host: ScriptHost, mode: CallMode): number {
  const views = new ReadOnlyViews();
  const refuseView = (caller: LuaStack): void => views.refuseView(caller);

  /** Takes Lua's library of that name, or a new table, and leaves it read-only after `fill`. */
  function installLibrary(name: string, fill?: () => void): void {
    stack.setField(name, () => {
      stack.pushCopy(-1);
      stack.get(GLOBALS_INDEX);
      if (stack.isAbsent(-1)) {
        stack.pop();
        stack.pushTable();
      }
      fill?.();
      views.seal(stack);
    });
  }

  stack.pushCopy(GLOBALS_INDEX);
  for (const name of REMOVED_GLOBALS) stack.setField(name, () => stack.push(undefined));
  stack.assign({ ...baseOverrides(stack), ...views.rawReaders(stack) });
  wrapFunction(stack, 'rawset', refuseView);
  wrapFunction(stack, 'collectgarbage', chargeCollection);
  installLibrary('coroutine');
  installLibrary('table', () => {
    wrapFunction(stack, 'insert', (caller) => {
      refuseView(caller);
      chargeInsert(caller);
    });
    for (const [name, charge] of Object.entries(TABLE_CHARGES)) wrapFunction(stack, name, charge);
  });
  installLibrary('math', () => stack.assign(randomFunctions()));
  installLibrary('bit', () => stack.assign(BIT_LIBRARY));
  installLibrary('struct', () => stack.assign(STRUCT_LIBRARY));
  installLibrary('cmsgpack', () => stack.assign(CMSGPACK_LIBRARY));
  installLibrary('redis', () => stack.assign(redisLibrary(host, mode)));
  installLibrary('cjson', () => {
    stack.assign({ encode: encodeJson, decode: decodeJson });
    stack.setField('null', () => stack.push(null));
  });
  installLibrary('string', () => {
    wrapFunction(stack, 'format', formatIntegerArguments);
    wrapFunction(stack, 'rep', chargeRepeat);
    stack.assign(MATCHING_FUNCTIONS);
  });
  sealStringMethods(stack, views);

  stack.pushTable({ __index: refuseUnknownGlobal });
  stack.setMetatable(-2);
  stack.setField('_G', () => {
    stack.pushCopy(GLOBALS_INDEX);
    views.seal(stack);
  });
  stack.pushField('_G');
  stack.replace(GLOBALS_INDEX);
  return stack.keep();
}

/** The metatable that all strings share leads to the string library, so it too must lead to the view. */
function sealStringMethods(stack: LuaStack, views: ReadOnlyViews): void {
  stack.pushField('string');
  const library = stack.keep();
  const pushMetatable = (): void => {
    stack.pushTable();
    stack.setField('__index', () => stack.pushKept(library));
  };
  stack.push('');
  pushMetatable();
  stack.setField('__metatable', () => {
    pushMetatable();
    views.seal(stack);
  });
  stack.setMetatable(-2);
  stack.pop();
}
