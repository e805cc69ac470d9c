import type { Bytes } from '../../../resp/bytes.ts';
import { isError, type Reply } from '../../../resp/reply.ts';
import { type TypedReply, toResp2 } from '../../../resp/typed-reply.ts';
import { toExactText } from '../../../store/double.ts';
import { REDIS_VERSION, REDIS_VERSION_NUM } from '../../version.ts';
import { COST } from '../budget.ts';
import type { CallMode, ScriptHost } from '../engine.ts';
import { pushReply } from '../replies.ts';
import { scriptLine } from '../script-line.ts';
import { sha1Hex } from '../sha1.ts';
import type { HostFunction, Library, LuaStack } from '../stack.ts';

const LOG_LEVELS = { LOG_DEBUG: 0, LOG_VERBOSE: 1, LOG_NOTICE: 2, LOG_WARNING: 3 };
const REPL_TARGETS = { REPL_NONE: 0, REPL_AOF: 1, REPL_SLAVE: 2, REPL_REPLICA: 2, REPL_ALL: 3 };

function raiseError(stack: LuaStack, error: Bytes): never {
  pushReply(stack, { error });
  return stack.raise();
}

function runCommand(stack: LuaStack, host: ScriptHost, mode: CallMode): TypedReply {
  stack.spend(COST.command);
  const argv: Bytes[] = [];
  for (let index = 1, count = stack.top; index <= count; index++) {
    const type = stack.type(index);
    if (type === 'string') argv.push(stack.bytes(index));
    else if (type === 'number') argv.push(toExactText(stack.number(index)));
    else return { error: 'ERR Lua redis lib command arguments must be strings or integers' };
  }
  if (argv.length === 0) return { error: 'ERR Please specify at least one argument for this redis lib call' };
  const reply = host.call(argv, () => scriptLine(stack), mode);
  return mode.protocol === 2 ? toResp2(reply) : reply;
}

function replyBuilder(build: (text: Bytes) => Reply): HostFunction {
  return (stack) => {
    const isValid = stack.top === 1 && stack.type(1) === 'string';
    return pushReply(stack, isValid ? build(stack.bytes(1)) : { error: 'ERR wrong number or type of arguments' });
  };
}

/** The first word is the error's code, unless it is the only one. */
function toErrorReply(text: Bytes): Reply {
  const error = text.replace(/^-/, '');
  return { error: error.includes(' ') ? error : `ERR ${error}` };
}

function sha1hex(stack: LuaStack): number {
  if (stack.top !== 1) raiseError(stack, 'ERR wrong number of arguments');
  return stack.push(sha1Hex(stack.isText(1) ? stack.bytes(1) : ''));
}

/** A simulated node keeps no log, so the line is checked and dropped. */
function log(stack: LuaStack): number {
  if (stack.top < 2) raiseError(stack, 'ERR redis.log() requires two arguments or more.');
  if (!stack.isNumeric(1)) raiseError(stack, 'ERR First argument must be a number (log level).');
  if (!Object.values(LOG_LEVELS).includes(Math.trunc(stack.number(1)))) raiseError(stack, 'ERR Invalid debug level.');
  return 0;
}

const integerArgument = (stack: LuaStack): number => (stack.isNumeric(1) ? Math.trunc(stack.number(1)) : 0);

export function redisLibrary(host: ScriptHost, mode: CallMode): Library {
  return {
    call(stack) {
      const reply = runCommand(stack, host, mode);
      return isError(reply) ? raiseError(stack, reply.error) : pushReply(stack, reply, mode.protocol);
    },
    pcall: (stack) => pushReply(stack, runCommand(stack, host, mode), mode.protocol),
    setresp(stack) {
      if (stack.top !== 1) raiseError(stack, 'ERR redis.setresp() requires one argument.');
      const protocol = integerArgument(stack);
      if (protocol !== 2 && protocol !== 3) raiseError(stack, 'ERR RESP version must be 2 or 3.');
      mode.protocol = protocol;
      return 0;
    },
    set_repl(stack) {
      if (stack.top !== 1) raiseError(stack, 'ERR redis.set_repl() requires two arguments.');
      const targets = integerArgument(stack);
      if (targets < 0 || targets > REPL_TARGETS.REPL_ALL) {
        raiseError(stack, 'ERR Invalid replication flags. Use REPL_AOF, REPL_REPLICA, REPL_ALL or REPL_NONE.');
      }
      mode.toAof = (targets & REPL_TARGETS.REPL_AOF) !== 0;
      mode.toReplicas = (targets & REPL_TARGETS.REPL_REPLICA) !== 0;
      return 0;
    },
    error_reply: replyBuilder(toErrorReply),
    status_reply: replyBuilder((status) => ({ status })),
    sha1hex,
    log,
    // Scripts for Redis 3 to 6 ask for what has been the only behaviour since 7.0.
    replicate_commands: (stack) => stack.push(true),
    ...LOG_LEVELS,
    ...REPL_TARGETS,
    REDIS_VERSION,
    REDIS_VERSION_NUM,
  };
}
