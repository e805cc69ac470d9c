import type { Bytes } from '../../resp/bytes.ts';
import type { Argv, ErrorReply } from '../../resp/reply.ts';
import type { TypedReply } from '../../resp/typed-reply.ts';
import { MAX_INSTRUCTIONS, MAX_MEMORY_BYTES } from './budget.ts';
import type { CallMode, ScriptHost, TimeLimit } from './engine.ts';
import { pushReply, readReply, readStringField, toLine } from './replies.ts';
import { installSandbox } from './sandbox.ts';
import { CHUNK_NAME, scriptLine } from './script-line.ts';
import type { LuaStack } from './stack.ts';
import { type LuaModule, LuaState } from './state.ts';

const OVER_INSTRUCTIONS = `ERR Script stopped at the simulator's limit of ${MAX_INSTRUCTIONS} Lua instructions`;
const OVER_MEMORY = `ERR Script stopped at the simulator's limit of ${MAX_MEMORY_BYTES / 1024 / 1024} MB of Lua memory`;

const FIRST_MODE: Readonly<CallMode> = { protocol: 2, toAof: true, toReplicas: true };

interface ScriptCall {
  sha: string;
  keys: Argv;
  args: Argv;
  host: ScriptHost;
}

/** One sandboxed Lua state, and the scripts compiled in it. */
export class ScriptRunner {
  private readonly state: LuaState;
  private readonly functionsBySha = new Map<string, number>();
  private readonly kept: { globals: number; task: number; errorHandler: number };
  /** What the next protected call does. One Lua function serves them all. */
  private task: ((stack: LuaStack) => void) | undefined;
  private call: ScriptCall | undefined;
  private readonly mode = { ...FIRST_MODE };
  private error = '';

  constructor(module: LuaModule, timeLimit?: TimeLimit) {
    this.state = new LuaState(module);
    this.state.budget.timeLimit = timeLimit;
    this.kept = this.state.enter((stack) => {
      const globals = installSandbox(
        stack,
        { call: (...request) => this.call?.host.call(...request) ?? null },
        this.mode,
      );
      const keepFunction = (body: (stack: LuaStack) => void): number => {
        stack.push((inner) => {
          body(inner);
          return 0;
        });
        return stack.keep();
      };
      return {
        globals,
        task: keepFunction((inner) => this.task?.(inner)),
        errorHandler: keepFunction((inner) => this.describeError(inner)),
      };
    });
  }

  compile(sha: string, body: Bytes): ErrorReply | undefined {
    if (this.functionsBySha.has(sha)) return undefined;
    return this.protect((stack) => {
      if (!stack.compile(body.replace(/^#![^\n]*/, ''), CHUNK_NAME)) {
        pushReply(stack, { error: `ERR Error compiling script (new function): ${stack.bytes(-1)}` });
        stack.raise();
      }
      this.functionsBySha.set(sha, stack.keep());
    });
  }

  run(call: ScriptCall): TypedReply {
    const script = this.functionsBySha.get(call.sha);
    if (script === undefined) throw new Error(`Script ${call.sha} was run before it was loaded`);
    this.call = call;
    Object.assign(this.mode, FIRST_MODE);
    let reply: TypedReply = null;
    const failure = this.protect((stack) => {
      stack.pushKept(this.kept.globals);
      stack.setField('KEYS', () => pushReply(stack, call.keys));
      stack.setField('ARGV', () => pushReply(stack, call.args));
      stack.pushKept(script);
      stack.call(0, 1);
      reply = readReply(stack, this.mode.protocol);
    });
    return failure ?? reply;
  }

  close(): void {
    this.state.close();
  }

  private protect(task: (stack: LuaStack) => void): ErrorReply | undefined {
    const { budget } = this.state;
    this.task = task;
    // Stands if the handler itself fails, as it does when the error is that calls nest too deeply.
    this.error = 'ERR error in error handling';
    return this.state.enter((stack) => {
      stack.pushKept(this.kept.errorHandler);
      stack.pushKept(this.kept.task);
      const { outcome, isSpent } = budget.enforceDuring(() => ({
        outcome: stack.tryCall(0, 0, 1),
        isSpent: budget.isSpent,
      }));
      // A wrapped library function passes a failed allocation on as an ordinary error.
      const isFull = outcome === 'out-of-memory' || this.error.startsWith('ERR not enough memory');
      if (!isSpent && !isFull) return outcome === 'ok' ? undefined : { error: this.error };
      // Lua 5.1 does not collect when an allocation fails, so the next script would find the memory still taken.
      stack.collectGarbage();
      if (isSpent && budget.isOverdue)
        return { error: `ERR Script stopped: it ran for over ${budget.timeLimit?.limitMs} ms` };
      return { error: isSpent ? OVER_INSTRUCTIONS : OVER_MEMORY };
    });
  }

  /** Runs where the error was raised, while the script's line can still be found. */
  private describeError(stack: LuaStack): void {
    this.error = toLine(errorText(stack));
    const line = scriptLine(stack);
    if (line !== null) this.error += ` script: ${this.call?.sha}, on ${CHUNK_NAME}:${line}.`;
  }
}

function errorText(stack: LuaStack): Bytes {
  const type = stack.type(-1);
  if (type === 'table') return readStringField(stack, 'err') ?? 'ERR unknown error';
  if (type === 'boolean') return `ERR ${stack.boolean(-1)}`;
  return `ERR ${stack.isText(-1) ? stack.bytes(-1) : type}`;
}
