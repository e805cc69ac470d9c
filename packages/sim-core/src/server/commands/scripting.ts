import type { Bytes } from '../../resp/bytes.ts';
import { type Argv, CommandError, OK } from '../../resp/reply.ts';
import type { TypedReply } from '../../resp/typed-reply.ts';
import { parseInteger } from '../../store/arguments.ts';
import { argument, type Call, type Command, type Flag, unlessMalformed } from '../command.ts';
import { fitsArity, invocationOf } from '../command-table.ts';
import { executeNested, firstRefusal } from '../dispatch.ts';
import type { ScriptScope } from '../hooks.ts';
import type { CallMode } from '../lua/engine.ts';
import { runTraced } from '../script-trace.ts';
import { parseShebang, type Script, type Scripts } from '../scripts.ts';
import { mayReplicate } from '../write-pause.ts';

const FIRST_KEY_INDEX = 3;
/** A few calls of SETRANGE or COPY can take gigabytes, for no more Lua work than any other call. */
export const MAX_GROWTH_MB = 256;
const OVER_GROWTH = `ERR Script stopped at the simulator's limit of ${MAX_GROWTH_MB} MB of new data`;
const ONE_STREAM = 'ERR With appendonly yes, the simulator takes only REPL_ALL and REPL_NONE for redis.set_repl';

interface Run extends ScriptScope {
  readonly isReadOnly: boolean;
  readonly mostDataBytes: number;
}

function declaredKeys(argv: Argv): Argv {
  const count = parseInteger(argument(argv, 2));
  if (count > argv.length - FIRST_KEY_INDEX) {
    throw new CommandError("ERR Number of keys can't be greater than number of args");
  }
  if (count < 0) throw new CommandError("ERR Number of keys can't be negative");
  return argv.slice(FIRST_KEY_INDEX, FIRST_KEY_INDEX + count);
}

/** A script with a `#!lua` line says in advance what it will do, and is admitted or refused on that. */
function commandFlags(declared: Script['flags'], isReadOnly: boolean): Flag[] {
  const flags: Flag[] = ['noscript'];
  if (!declared && !isReadOnly) flags.push('undeclared');
  if (declared && !declared.includes('no-writes')) flags.push('write');
  if (flags.includes('write') && !declared?.includes('allow-oom')) flags.push('denyoom');
  if (declared?.includes('allow-stale')) flags.push('stale');
  return flags;
}

function callFromScript({ server, client }: Call, script: Run, argv: Argv, mode: Readonly<CallMode>): TypedReply {
  const command = server.commands.find(argv);
  if (!command) return { error: 'ERR Unknown Redis command called from script' };
  if (!fitsArity(command, argv)) return { error: 'ERR Wrong number of args calling Redis command from script' };
  if (command.flags.includes('noscript')) return { error: 'ERR This Redis command is not allowed from script' };
  const invocation = invocationOf(command, argv);
  if (script.isReadOnly && mayReplicate(invocation)) {
    return { error: 'ERR Write commands are not allowed from read-only scripts.' };
  }
  if (command.flags.includes('denyoom') && server.databases.memoryBytes > script.mostDataBytes)
    return { error: OVER_GROWTH };
  if (server.config.appendonly && mode.toAof !== mode.toReplicas && mayReplicate(invocation))
    return { error: ONE_STREAM };
  const request = { client, invocations: [invocation], script };
  const refusal = firstRefusal(server.hooks.admit, request) ?? firstRefusal(server.hooks.route, request);
  const overrides = {
    isScripted: true,
    protocol: mode.protocol,
    propagate: mode.toReplicas ? undefined : (): void => {},
  };
  return refusal ?? executeNested(server, client, invocation, overrides);
}

function runScript(call: Call, script: Script, argv: Argv, readOnlyCommand: boolean): TypedReply {
  const { flags } = script;
  if (flags?.includes('no-cluster') && call.server.options.mode === 'cluster') {
    throw new CommandError("ERR Can not run script on cluster, 'no-cluster' flag is set.");
  }
  const noWrites = flags?.includes('no-writes') ?? false;
  if (readOnlyCommand && flags && !noWrites) {
    throw new CommandError('ERR Can not execute a script with write flag using *_ro command.');
  }
  const keys = declaredKeys(argv);
  const scope: Run = {
    keys,
    allowsCrossSlot: flags?.includes('allow-cross-slot-keys') ?? true,
    allowsOom: flags !== undefined,
    isReadOnly: readOnlyCommand || noWrites,
    mostDataBytes: call.databases.memoryBytes + MAX_GROWTH_MB * 2 ** 20,
  };
  // A SELECT in a script holds for that script alone.
  const { db } = call.client;
  const reply = runTraced(call, script, keys, argv.slice(FIRST_KEY_INDEX + keys.length), (called, mode) =>
    callFromScript(call, scope, called, mode),
  );
  call.client.db = db;
  return reply;
}

/** How EVAL and EVALSHA get from their first argument to a script. */
interface ScriptSource {
  flags(text: Bytes): Script['flags'];
  script(argv: Argv): Script;
}

function evalCommands(name: string, firstArgument: string, source: ScriptSource): Command[] {
  return [false, true].map((readOnly) => ({
    name: readOnly ? `${name}_ro` : name,
    arity: -3,
    syntax: `${firstArgument} numkeys [key ...] [arg ...]`,
    flags: readOnly ? ['readonly', 'noscript', 'stale'] : ['noscript', 'stale'],
    flagsFor: (argv) => unlessMalformed(() => commandFlags(source.flags(argument(argv, 1)), readOnly)),
    keys: (argv) => unlessMalformed(() => declaredKeys(argv)),
    run: (call, argv) => runScript(call, source.script(argv), argv, readOnly),
  }));
}

export function scriptingCommands(scripts: Scripts): Command[] {
  const compiled = (argv: Argv): Script => {
    // A bad key count is refused before the script is compiled and cached.
    declaredKeys(argv);
    return scripts.load(argument(argv, 1));
  };
  const cached = (argv: Argv): Script => {
    const script = scripts.find(argument(argv, 1));
    if (!script) throw new CommandError('NOSCRIPT No matching script. Please use EVAL.');
    return script;
  };
  return [
    ...evalCommands('eval', 'script', { flags: parseShebang, script: compiled }),
    ...evalCommands('evalsha', 'sha1', { flags: (sha) => scripts.find(sha)?.flags, script: cached }),
    {
      name: 'script|load',
      arity: 3,
      syntax: 'script',
      flags: ['noscript', 'stale'],
      run: (_, argv) => scripts.load(argument(argv, 2)).sha,
    },
    {
      name: 'script|exists',
      arity: -3,
      syntax: 'sha1 [sha1 ...]',
      flags: ['noscript'],
      run: (_, argv) => argv.slice(2).map((sha) => (scripts.find(sha) ? 1 : 0)),
    },
    {
      name: 'script|flush',
      arity: -2,
      syntax: '[ASYNC|SYNC]',
      flags: ['noscript'],
      run: (_, [, , mode = 'SYNC', ...surplus]) => {
        if (surplus.length > 0 || !/^a?sync$/i.test(mode)) {
          throw new CommandError('ERR SCRIPT FLUSH only support SYNC|ASYNC option');
        }
        scripts.flush();
        return OK;
      },
    },
    // A script takes no virtual time, so no other command ever finds one running.
    {
      name: 'script|kill',
      arity: 2,
      syntax: '',
      flags: ['noscript'],
      run: () => ({ error: 'NOTBUSY No scripts in execution right now.' }),
    },
  ];
}
