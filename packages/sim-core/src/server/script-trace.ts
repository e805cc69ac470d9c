import type { ScriptCall } from '../events/index.ts';
import { type Bytes, fromText } from '../resp/bytes.ts';
import { type Argv, isArray, type Reply } from '../resp/reply.ts';
import { type TypedReply, toResp2 } from '../resp/typed-reply.ts';
import { startOf } from '../store/preview.ts';
import type { Call } from './command.ts';
import type { CallMode } from './lua/engine.ts';
import type { Script } from './scripts.ts';

const MOST_CALLS = 100;
const MOST_ITEMS = 32;
const ELLIPSIS = fromText('…');

/** Runs a script, and tells the trace in one event whose size does not grow with the script's work. */
export function runTraced(
  { server, client }: Call,
  script: Script,
  keys: Argv,
  args: Argv,
  execute: (argv: Argv, mode: Readonly<CallMode>) => TypedReply,
): TypedReply {
  if (!server.trace.isDetailed)
    return server.scripts.run(script, keys, args, { call: (argv, _, mode) => execute(argv, mode) });
  const calls: ScriptCall[] = [];
  let callCount = 0;
  const reply = server.scripts.run(script, keys, args, {
    call(argv, findLine, mode) {
      const answer = execute(argv, mode);
      if (++callCount <= MOST_CALLS)
        calls.push({ argv: clipArgv(argv), reply: clipReply(toResp2(answer)), line: findLine() });
      return answer;
    },
  });
  server.trace.emit({
    type: 'script.ran',
    node: server.name,
    ...client.origin,
    sha: script.sha,
    keys: clipArgv(keys),
    args: clipArgv(args),
    calls,
    callCount,
    reply: clipReply(toResp2(reply)),
  });
  return reply;
}

function clipBytes(bytes: Bytes): Bytes {
  const start = startOf(bytes);
  return start.length < bytes.length ? start + ELLIPSIS : bytes;
}

function clipArgv(argv: Argv): Argv {
  const start = argv.slice(0, MOST_ITEMS).map(clipBytes);
  return argv.length > MOST_ITEMS ? [...start, ELLIPSIS] : start;
}

/** Nested lists share one allowance of items. */
function clipReply(reply: Reply, allowance = { items: MOST_ITEMS }): Reply {
  if (typeof reply === 'string') return clipBytes(reply);
  if (!isArray(reply)) return reply;
  const start: Reply[] = [];
  for (const item of reply) {
    if (allowance.items-- <= 0) return [...start, { status: ELLIPSIS }];
    start.push(clipReply(item, allowance));
  }
  return start;
}
