import { type Bytes, copyInto, fromArray } from '../../resp/bytes.ts';
import { type Budget, COST } from './budget.ts';
import { type CApi, FIRST_UPVALUE_INDEX, type Pointer, REGISTRY_INDEX, TYPE_NAMES, type TypeName } from './c-api.ts';

/** A function that Lua can call. Its arguments are on the stack; it pushes its results and returns their count. */
export type HostFunction = (stack: LuaStack) => number;

export type Library = Record<string, HostFunction | Bytes | number>;

/** What the threads of one Lua state share. */
export interface StackOwner {
  readonly api: CApi;
  readonly budget: Budget;
  /** Room for a short string on its way into Lua, which saves allocating and freeing it. */
  readonly scratch: Pointer;
  pushFunction(thread: Pointer, hostFunction: HostFunction, slots?: number): void;
}

export const ALL_RESULTS = -1;
export const SCRATCH_BYTES = 1024;
const OUT_OF_MEMORY = 4;
const COLLECT_EVERYTHING = 2;

/**
 * The value stack of one Lua thread. Indexes count from 1 at the bottom and from -1 at the top; table access is raw.
 * A Lua error crosses JavaScript frames as an exception, which no host function may catch.
 */
export class LuaStack {
  private readonly api: CApi;

  constructor(
    private readonly owner: StackOwner,
    private readonly thread: Pointer,
  ) {
    this.api = owner.api;
  }

  get top(): number {
    return this.api._lua_gettop(this.thread);
  }

  set top(index: number) {
    this.api._lua_settop(this.thread, index);
  }

  pop(count = 1): void {
    this.top = -count - 1;
  }

  /** Moves the top value to `index`, shifting up what was there. */
  insert(index: number): void {
    this.api._lua_insert(this.thread, index);
  }

  /** Moves the top value to `index`, over what was there. */
  replace(index: number): void {
    this.api._lua_replace(this.thread, index);
  }

  reserve(slots: number): void {
    this.api._luaL_checkstack(this.thread, slots, 0);
  }

  type(index: number): TypeName {
    return TYPE_NAMES[this.api._lua_type(this.thread, index) + 1] ?? 'no value';
  }

  isAbsent(index: number): boolean {
    return this.api._lua_type(this.thread, index) <= 0;
  }

  /** A string or a number. */
  isText(index: number): boolean {
    const type = this.type(index);
    return type === 'string' || type === 'number';
  }

  /** A number, or a string that spells one. */
  isNumeric(index: number): boolean {
    return this.api._lua_isnumber(this.thread, index) !== 0;
  }

  boolean(index: number): boolean {
    return this.api._lua_toboolean(this.thread, index) !== 0;
  }

  /** Raises Lua's "bad argument" error for anything else, as do `bytes` and `expect`. */
  number(index: number): number {
    return this.api._luaL_checknumber(this.thread, index);
  }

  /** Turns a number into a string, in place. */
  bytes(index: number): Bytes {
    const view = this.view(index);
    this.spend(view.length * COST.convertedByte);
    return fromArray(view);
  }

  /** A string where it lies, which is good until Lua next allocates. */
  view(index: number): Uint8Array {
    const start = this.api._luaL_checklstring(this.thread, index, 0);
    return this.api.HEAPU8.subarray(start, start + this.length(index));
  }

  expect(index: number, type?: TypeName): void {
    if (type === undefined) this.api._luaL_checkany(this.thread, index);
    else this.api._luaL_checktype(this.thread, index, TYPE_NAMES.indexOf(type) - 1);
  }

  length(index: number): number {
    return this.api._lua_objlen(this.thread, index);
  }

  /** Tells objects apart. It differs between runs, so it must never reach a result. */
  address(index: number): Pointer {
    return this.api._lua_topointer(this.thread, index);
  }

  /** `undefined` is nil, and `null` is `cjson.null`. Returns 1, so that a host function can end with it. */
  push(value: Bytes | number | boolean | null | undefined | HostFunction): 1 {
    if (typeof value === 'string') this.pushBytes(value);
    else if (typeof value === 'number') this.api._lua_pushnumber(this.thread, value);
    else if (typeof value === 'boolean') this.api._lua_pushboolean(this.thread, Number(value));
    else if (value === null) this.api._lua_pushlightuserdata(this.thread, 0);
    else if (value === undefined) this.api._lua_pushnil(this.thread);
    else this.owner.pushFunction(this.thread, value);
    return 1;
  }

  /** Pops `slots` values, and pushes a function that keeps them. */
  pushClosure(hostFunction: HostFunction, slots: number): 1 {
    this.owner.pushFunction(this.thread, hostFunction, slots);
    return 1;
  }

  /** The index of a value that the running function keeps, counted from 1. */
  closureSlot(slot: number): number {
    return FIRST_UPVALUE_INDEX - slot;
  }

  pushCopy(index: number): void {
    this.api._lua_pushvalue(this.thread, index);
  }

  pushTable(fields: Library = {}): 1 {
    this.api._lua_createtable(this.thread, 0, 0);
    this.assign(fields);
    return 1;
  }

  /** Adds fields to the table on top. */
  assign(fields: Library): void {
    for (const [name, value] of Object.entries(fields)) this.setField(name, () => this.push(value));
  }

  /** Gives the table on top a field, whose value `pushValue` pushes. */
  setField(name: Bytes, pushValue: () => void): void {
    this.push(name);
    pushValue();
    this.set(-3);
  }

  /** Pushes a field of the table on top. */
  pushField(name: Bytes): TypeName {
    this.push(name);
    this.get(-2);
    return this.type(-1);
  }

  /** Replaces the key on top by its value. */
  get(table: number): void {
    this.api._lua_rawget(this.thread, table);
  }

  /** As `get`, but heeds a metatable. */
  index(table: number): void {
    this.api._lua_gettable(this.thread, table);
  }

  /** Pops a value and the key under it. */
  set(table: number): void {
    this.api._lua_rawset(this.thread, table);
  }

  pushItem(table: number, position: number): void {
    this.api._lua_rawgeti(this.thread, table, position);
  }

  setItem(table: number, position: number): void {
    this.api._lua_rawseti(this.thread, table, position);
  }

  /** Replaces the key on top by the next key and its value, or pops it at the table's end. */
  next(table: number): boolean {
    return this.api._lua_next(this.thread, table) !== 0;
  }

  /** Calls `visit` with each key and value of the table on top, at -2 and -1. */
  forEachPair(visit: () => void): void {
    for (this.push(undefined); this.next(-2); this.pop()) visit();
  }

  setMetatable(index: number): void {
    this.api._lua_setmetatable(this.thread, index);
  }

  /** Pushes the result of the value's metamethod, if it has that one. */
  callMetamethod(index: number, name: Bytes): boolean {
    return this.withCString(name, (cName) => this.api._luaL_callmeta(this.thread, index, cName)) !== 0;
  }

  /** Pops a value and holds it for the life of the state, for `pushKept`. */
  keep(): number {
    return this.api._luaL_ref(this.thread, REGISTRY_INDEX);
  }

  pushKept(reference: number): void {
    this.pushItem(REGISTRY_INDEX, reference);
  }

  /** Pushes the function, or the reason why there is none. */
  compile(source: Bytes, chunkName: Bytes): boolean {
    // With the space, Lua cannot take the source for bytecode, which it would run unchecked.
    const status = this.withCString(` ${source}`, (cSource) =>
      this.withCString(chunkName, (cName) => this.api._luaL_loadbuffer(this.thread, cSource, source.length + 1, cName)),
    );
    return status === 0;
  }

  call(argumentCount: number, resultCount: number): void {
    this.api._lua_call(this.thread, argumentCount, resultCount);
  }

  /** Leaves the results, or the error. */
  tryCall(argumentCount: number, resultCount: number, handler = 0): 'ok' | 'error' | 'out-of-memory' {
    const status = this.api._lua_pcall(this.thread, argumentCount, resultCount, handler);
    if (status === 0) return 'ok';
    return status === OUT_OF_MEMORY ? 'out-of-memory' : 'error';
  }

  collectGarbage(): void {
    this.api._lua_gc(this.thread, COLLECT_EVERYTHING, 0);
  }

  /** Such as `user_script:3: `, for the function `level` calls up; empty unless it is written in Lua. */
  where(level: number): Bytes {
    this.api._luaL_where(this.thread, level);
    const position = this.bytes(-1);
    this.pop();
    return position;
  }

  get memoryBytes(): number {
    return this.owner.budget.memoryBytes;
  }

  spend(instructions: number): void {
    this.owner.budget.spend(instructions);
    this.stopIfSpent();
  }

  stopIfSpent(): void {
    if (!this.owner.budget.isSpent) return;
    // Nothing can be allocated any more, so the error is a bare nil.
    this.push(undefined);
    this.raise();
  }

  /** Raises the value on top as an error. */
  raise(): never {
    return this.api._lua_error(this.thread) as never;
  }

  /** Raises a message, after the position of the caller. */
  fail(message: Bytes): never {
    this.push(this.where(1) + message);
    return this.raise();
  }

  failArgument(index: number, reason: Bytes): never {
    return this.withCString(reason, (cReason) => this.api._luaL_argerror(this.thread, index, cReason)) as never;
  }

  private pushBytes(bytes: Bytes): void {
    const { api, thread } = this;
    if (bytes.length > SCRATCH_BYTES)
      this.withCString(bytes, (start) => api._lua_pushlstring(thread, start, bytes.length));
    else api._lua_pushlstring(thread, this.copyTo(this.owner.scratch, bytes), bytes.length);
  }

  private copyTo(start: Pointer, bytes: Bytes): Pointer {
    copyInto(this.api.HEAPU8, start, bytes);
    return start;
  }

  private withCString(bytes: Bytes, use: (start: Pointer) => number): number {
    const start = this.copyTo(this.api._malloc(bytes.length + 1), bytes);
    this.api.HEAPU8[start + bytes.length] = 0;
    try {
      return use(start);
    } finally {
      this.api._free(start);
    }
  }
}
