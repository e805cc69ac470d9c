/** An address in the WebAssembly memory. */
export type Pointer = number;

export const REGISTRY_INDEX = -10000;
export const GLOBALS_INDEX = -10002;
export const FIRST_UPVALUE_INDEX = -10003;

/** In the order of Lua's type codes, which start at -1. */
export const TYPE_NAMES = [
  'no value',
  'nil',
  'boolean',
  'lightuserdata',
  'number',
  'string',
  'table',
  'function',
  'userdata',
  'thread',
] as const;

export type TypeName = (typeof TYPE_NAMES)[number];

type CFunctionName =
  | 'free'
  | 'malloc'
  | 'realloc'
  | `luaopen_${'base' | 'math' | 'string' | 'table'}`
  | `luaL_${'argerror' | 'callmeta' | 'checkany' | 'checklstring' | 'checknumber' | 'checkstack' | 'checktype'}`
  | `luaL_${'loadbuffer' | 'ref' | 'where'}`
  | `lua_${'call' | 'close' | 'createtable' | 'error' | 'gc' | 'gettable' | 'gettop' | 'insert' | 'isnumber'}`
  | `lua_${'newstate' | 'next' | 'objlen' | 'pcall' | 'replace' | 'sethook' | 'setmetatable' | 'settop' | 'type'}`
  | `lua_push${'boolean' | 'cclosure' | 'lightuserdata' | 'lstring' | 'nil' | 'number' | 'value'}`
  | `lua_raw${'get' | 'geti' | 'set' | 'seti'}`
  | `lua_to${'boolean' | 'pointer'}`;

/**
 * Lua 5.1's C API, as wasmoon's Emscripten module exports it. wasmoon's own wrappers are not used:
 * they cut strings at the first NUL and read them as UTF-8.
 */
export type CApi = Record<`_${CFunctionName}`, (...values: number[]) => number> & {
  /** Replaced whenever the memory grows, so it must be read afresh after any call. */
  readonly HEAPU8: Uint8Array;
  addFunction(callback: (...values: never[]) => unknown, signature: string): Pointer;
};
