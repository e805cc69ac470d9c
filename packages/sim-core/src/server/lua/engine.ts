import type { Bytes } from '../../resp/bytes.ts';
import type { Argv, ErrorReply } from '../../resp/reply.ts';
import type { TypedReply } from '../../resp/typed-reply.ts';

/** What a script has chosen with `redis.setresp` and `redis.set_repl`. */
export interface CallMode {
  protocol: 2 | 3;
  toAof: boolean;
  toReplicas: boolean;
}

/** What a running script can reach of the server. */
export interface ScriptHost {
  /** Runs one `redis.call` or `redis.pcall`. A failure is returned as an `ErrorReply`, not thrown. */
  call(argv: Argv, findLine: () => number | null, mode: Readonly<CallMode>): TypedReply;
}

/** One node's Lua state. It lives outside the JavaScript heap, so it must be closed. */
export interface LuaInterpreter {
  /** Compiles a script and keeps it under `sha`. A first line that starts with `#!` is skipped. */
  load(sha: string, body: Bytes): ErrorReply | undefined;
  /** Runs a script that was loaded. Whatever goes wrong in it comes back as an `ErrorReply`. */
  run(sha: string, keys: Argv, args: Argv, host: ScriptHost): TypedReply;
  close(): void;
}

/** For nodes that run in real time. A run that must repeat cannot go by a clock. */
export interface TimeLimit {
  limitMs: number;
  nowMs(): number;
}

/** A Lua 5.1 implementation, loaded once and shared by many runs. */
export interface LuaEngine {
  createInterpreter(timeLimit?: TimeLimit): LuaInterpreter;
}
