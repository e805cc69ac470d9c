import { LuaApi } from 'wasmoon-lua5.1';
import type { Bytes } from '../../resp/bytes.ts';
import type { Argv, ErrorReply } from '../../resp/reply.ts';
import type { TypedReply } from '../../resp/typed-reply.ts';
import type { LuaEngine, LuaInterpreter, ScriptHost, TimeLimit } from './engine.ts';
import { ScriptRunner } from './runner.ts';
import { LuaModule } from './state.ts';

let loading: Promise<LuaEngine> | undefined;

/**
 * Loads Lua 5.1, once per process or Worker. Node reads the wasm from the package;
 * a browser passes the URL of `wasmoon-lua5.1/dist/liblua5.1.wasm`.
 */
export function loadLuaEngine(wasmUrl?: string): Promise<LuaEngine> {
  // Emscripten puts the program's path in `_`, and aborts if that has a character beyond Latin-1.
  loading ??= LuaApi.initialize(wasmUrl, { _: 'lua' }).then(
    (api) => {
      const module = new LuaModule(api.module);
      return { createInterpreter: (timeLimit) => new WasmoonInterpreter(module, timeLimit) };
    },
    (cause: unknown) => {
      loading = undefined;
      throw new Error(`Could not load Lua from ${wasmUrl ?? 'the package wasmoon-lua5.1'}`, { cause });
    },
  );
  return loading;
}

/** Keeps the source of its scripts, so that it can make a new Lua state when one is lost. */
class WasmoonInterpreter implements LuaInterpreter {
  private readonly bodiesBySha = new Map<string, Bytes>();
  private runner: ScriptRunner | undefined;

  constructor(
    private readonly module: LuaModule,
    private readonly timeLimit?: TimeLimit,
  ) {}

  load(sha: string, body: Bytes): ErrorReply | undefined {
    if (this.bodiesBySha.has(sha)) return undefined;
    const failure = this.withRunner((runner) => runner.compile(sha, body));
    if (failure === undefined) this.bodiesBySha.set(sha, body);
    return failure;
  }

  run(sha: string, keys: Argv, args: Argv, host: ScriptHost): TypedReply {
    const body = this.bodiesBySha.get(sha);
    if (body === undefined) return { error: 'NOSCRIPT No matching script. Please use EVAL.' };
    return this.withRunner((runner) => runner.compile(sha, body) ?? runner.run({ sha, keys, args, host }));
  }

  close(): void {
    this.runner?.close();
    this.runner = undefined;
  }

  private withRunner<Result>(use: (runner: ScriptRunner) => Result): Result | ErrorReply {
    this.runner ??= new ScriptRunner(this.module, this.timeLimit);
    try {
      return use(this.runner);
    } catch (exception) {
      // A JavaScript exception skips Lua's own unwinding, and leaves the state fit only for closing.
      this.close();
      // Library functions that call each other through Lua can exhaust the engine's stack.
      if (exception instanceof RangeError) return { error: 'ERR Script stopped: stack overflow' };
      throw exception;
    }
  }
}
