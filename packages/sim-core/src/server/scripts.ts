import type { Bytes } from '../resp/bytes.ts';
import { type Argv, CommandError } from '../resp/reply.ts';
import type { TypedReply } from '../resp/typed-reply.ts';
import type { LuaEngine, LuaInterpreter, ScriptHost } from './lua/engine.ts';
import { sha1Hex } from './lua/sha1.ts';

const SCRIPT_FLAGS = ['no-writes', 'allow-oom', 'allow-stale', 'no-cluster', 'allow-cross-slot-keys'] as const;

type ScriptFlag = (typeof SCRIPT_FLAGS)[number];

export interface Script {
  readonly sha: string;
  /** Undefined for a script with no `#!lua` line, which keeps the looser rules from before Redis 7. */
  readonly flags: readonly ScriptFlag[] | undefined;
}

function parseFlag(text: Bytes): ScriptFlag {
  const flag = SCRIPT_FLAGS.find((known) => known === text);
  if (!flag) throw new CommandError(`ERR Unexpected flag in script shebang: ${text}`);
  return flag;
}

export function parseShebang(body: Bytes): Script['flags'] {
  if (!body.startsWith('#!')) return undefined;
  const lineEnd = body.indexOf('\n');
  if (lineEnd < 0) throw new CommandError('ERR Invalid script shebang');
  const [engine, ...options] = body.slice(0, lineEnd).trimEnd().split(/\s+/);
  if (engine !== '#!lua') throw new CommandError(`ERR Unexpected engine in script shebang: ${engine}`);
  return options.flatMap((option) => {
    if (!option.startsWith('flags=')) throw new CommandError(`ERR Unknown lua shebang option: ${option}`);
    const list = option.slice('flags='.length);
    return list === '' ? [] : list.split(',').map(parseFlag);
  });
}

/** One node's script cache. Its interpreter is made when the first script arrives. */
export class Scripts {
  private readonly bySha = new Map<string, Script>();
  private interpreter: LuaInterpreter | undefined;

  constructor(
    private readonly engine: LuaEngine,
    private readonly onLoaded: (sha: string, body: Bytes) => void,
  ) {}

  find(sha: string): Script | undefined {
    return this.bySha.get(sha.toLowerCase());
  }

  load(body: Bytes): Script {
    const sha = sha1Hex(body);
    const known = this.bySha.get(sha);
    if (known) return known;
    const script = { sha, flags: parseShebang(body) };
    const failure = this.lua.load(sha, body);
    if (failure) throw new CommandError(failure.error);
    this.bySha.set(sha, script);
    this.onLoaded(sha, body);
    return script;
  }

  run({ sha }: Script, keys: Argv, args: Argv, host: ScriptHost): TypedReply {
    return this.lua.run(sha, keys, args, host);
  }

  /** Also frees the interpreter. */
  flush(): void {
    this.bySha.clear();
    this.interpreter?.close();
    this.interpreter = undefined;
  }

  private get lua(): LuaInterpreter {
    this.interpreter ??= this.engine.createInterpreter();
    return this.interpreter;
  }
}
