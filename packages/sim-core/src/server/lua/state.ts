import { Budget, COST } from './budget.ts';
import { type CApi, FIRST_UPVALUE_INDEX, type Pointer } from './c-api.ts';
import { type HostFunction, LuaStack, SCRATCH_BYTES, type StackOwner } from './stack.ts';

const COUNT_HOOK_MASK = 8;
const INSTRUCTIONS_PER_HOOK = 250;

/** The WebAssembly module, with the three callbacks that all of its states share. Adding one is slow. */
export class LuaModule {
  readonly allocator: Pointer;
  readonly hook: Pointer;
  readonly dispatcher: Pointer;
  readonly scratch: Pointer;
  /** Scripts do not nest, so at most one state runs at a time. */
  running: LuaState | undefined;

  constructor(readonly api: CApi) {
    this.scratch = api._malloc(SCRATCH_BYTES);
    this.allocator = api.addFunction(
      (_: Pointer, block: Pointer, oldBytes: number, newBytes: number) =>
        this.running?.reallocate(block, oldBytes >>> 0, newBytes >>> 0),
      'iiiii',
    );
    this.hook = api.addFunction((thread: Pointer) => this.running?.countInstructions(thread), 'vii');
    this.dispatcher = api.addFunction((thread: Pointer) => this.running?.dispatch(thread), 'ii');
  }
}

/** A `lua_State` with the standard libraries that touch nothing outside it, and limits on what it may use. */
export class LuaState implements StackOwner {
  readonly api: CApi;
  readonly scratch: Pointer;
  readonly budget = new Budget();
  private readonly hostFunctions: HostFunction[] = [];
  private readonly mainThread: Pointer;

  constructor(private readonly module: LuaModule) {
    const { api } = module;
    this.api = api;
    this.scratch = module.scratch;
    module.running = this;
    this.mainThread = api._lua_newstate(module.allocator, 0);
    this.enter((stack) => {
      for (const open of [api._luaopen_base, api._luaopen_table, api._luaopen_string, api._luaopen_math]) {
        stack.push(() => open(this.mainThread));
        stack.call(0, 0);
      }
    });
  }

  /** Lends the main thread's stack, empty. */
  enter<Result>(use: (stack: LuaStack) => Result): Result {
    this.module.running = this;
    this.api._lua_sethook(this.mainThread, this.module.hook, COUNT_HOOK_MASK, INSTRUCTIONS_PER_HOOK);
    const stack = new LuaStack(this, this.mainThread);
    stack.top = 0;
    return use(stack);
  }

  close(): void {
    this.module.running = this;
    this.api._lua_close(this.mainThread);
    this.module.running = undefined;
  }

  /** The function stays known for the life of the state, so none should be made afresh for each call. */
  pushFunction(thread: Pointer, hostFunction: HostFunction, slots = 0): void {
    const known = this.hostFunctions.indexOf(hostFunction);
    this.api._lua_pushnumber(thread, known < 0 ? this.hostFunctions.push(hostFunction) - 1 : known);
    this.api._lua_insert(thread, -1 - slots);
    this.api._lua_pushcclosure(thread, this.module.dispatcher, 1 + slots);
  }

  dispatch(thread: Pointer): number | undefined {
    const stack = new LuaStack(this, thread);
    stack.spend(COST.libraryCall);
    return this.hostFunctions[stack.number(FIRST_UPVALUE_INDEX)]?.(stack);
  }

  countInstructions(thread: Pointer): void {
    this.budget.spend(INSTRUCTIONS_PER_HOOK);
    // From now on every instruction fails, or a script could catch the error and carry on.
    if (this.budget.isSpent) this.api._lua_sethook(thread, this.module.hook, COUNT_HOOK_MASK, 1);
    new LuaStack(this, thread).stopIfSpent();
  }

  reallocate(block: Pointer, oldBytes: number, newBytes: number): Pointer {
    if (!this.budget.grantMemory(newBytes - oldBytes)) return 0;
    if (newBytes > 0) return this.api._realloc(block, newBytes);
    this.api._free(block);
    return 0;
  }
}
