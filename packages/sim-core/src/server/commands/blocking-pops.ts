import type { Bytes } from '../../resp/bytes.ts';
import { type Argv, CommandError, NIL_ARRAY, type Reply } from '../../resp/reply.ts';
import { firstTwoKeys, keyRange } from '../../store/command.ts';
import { LIST_ENDS, moveItem, parseListEnd, popWithKey } from '../../store/commands/list-ends.ts';
import { countedKeys, parseMultiPop } from '../../store/commands/multi-pop.ts';
import { popSorted, SORTED_ENDS, sortedMultiPopReply } from '../../store/commands/sorted-pops.ts';
import { doubleReply } from '../../store/double.ts';
import { parseLongDouble, truncateToThousandths } from '../../store/long-double.ts';
import type { ListEnd } from '../../store/structures/quicklist.ts';
import type { Demand } from '../blocked-pops.ts';
import { argument, BLOCKED, type Call, type Command } from '../command.ts';

const keysBeforeTimeout = keyRange(1, -2);

function parseSecondsAsMs(seconds: Bytes): number {
  const timeoutMs = truncateToThousandths(parseLongDouble(seconds, 'ERR timeout is not a float or out of range'));
  // Redis's conversion to 64 bits turns a timeout that is too long into a negative one.
  if (timeoutMs < 0 || timeoutMs >= 2 ** 63) throw new CommandError('ERR timeout is negative');
  return timeoutMs;
}

/** Takes from the first key that exists, or else waits. A transaction or a script gets `nothing` instead. */
function takeOrWait(parse: (call: Call, argv: Argv) => Demand, nothing: Reply = NIL_ARRAY): Command['run'] {
  return (call, argv) => {
    const demand = parse(call, argv);
    for (const key of demand.keys) {
      const reply = demand.take(key, false);
      if (reply !== undefined) return reply;
    }
    if (!call.mayBlock) return nothing;
    call.server.blockedPops.add(call.client, demand);
    return BLOCKED;
  };
}

function singlePop(
  name: string,
  type: Demand['type'],
  take: (call: Call, key: Bytes) => ReturnType<Demand['take']>,
): Command {
  return {
    name,
    arity: -3,
    syntax: 'key [key ...] timeout',
    flags: ['write', 'noscript'],
    keys: keysBeforeTimeout,
    run: takeOrWait((call, argv) => ({
      keys: keysBeforeTimeout(argv),
      type,
      timeoutMs: parseSecondsAsMs(argument(argv, argv.length - 1)),
      take: (key) => take(call, key),
    })),
  };
}

function multiPop<End extends string>(
  name: string,
  type: Demand['type'],
  ends: readonly End[],
  take: (call: Call, key: Bytes, end: End, count: number) => ReturnType<Demand['take']>,
): Command {
  return {
    name,
    arity: -5,
    syntax: `timeout numkeys key [key ...] <${ends.join('|').toUpperCase()}> [COUNT count]`,
    flags: ['write'],
    keys: countedKeys(2),
    run: takeOrWait((call, argv) => {
      const { keys, end, count } = parseMultiPop(argv.slice(2), ends);
      return { keys, type, timeoutMs: parseSecondsAsMs(argument(argv, 1)), take: (key) => take(call, key, end, count) };
    }),
  };
}

/** Replicas get the command without its B and its timeout. */
function move(name: string, arity: number, syntax: string, endsOf: (argv: Argv) => [ListEnd, ListEnd]): Command {
  const parse = (call: Call, argv: Argv): Demand => {
    const [from, to] = endsOf(argv);
    const effect = [name.slice(1).toUpperCase(), ...argv.slice(1, -1)];
    // Redis does not keep a waiter's own spelling of LEFT and RIGHT.
    const laterEffect = effect.map((word, index) => (index > 2 ? word.toLowerCase() : word));
    const take: Demand['take'] = (_, hasWaited) => moveItem(call, from, to, hasWaited ? laterEffect : effect);
    const timeoutMs = parseSecondsAsMs(argument(argv, arity - 1));
    return { keys: [argument(argv, 1)], type: 'list', timeoutMs, take };
  };
  return {
    name,
    arity,
    syntax,
    flags: ['write', 'denyoom', 'noscript'],
    keys: firstTwoKeys,
    run: takeOrWait(parse, null),
  };
}

export const BLOCKING_POP_COMMANDS: readonly Command[] = [
  singlePop('blpop', 'list', (call, key) => popWithKey(call, key, 'left')),
  singlePop('brpop', 'list', (call, key) => popWithKey(call, key, 'right')),
  multiPop('blmpop', 'list', LIST_ENDS, popWithKey),
  move('blmove', 6, 'sourcekey destkey <LEFT|RIGHT> <LEFT|RIGHT> timeout', (argv) => [
    parseListEnd(argument(argv, 3)),
    parseListEnd(argument(argv, 4)),
  ]),
  move('brpoplpush', 4, 'sourcekey destkey timeout', () => ['right', 'left']),
  ...SORTED_ENDS.map((end) =>
    singlePop(`bzpop${end}`, 'zset', (call, key) => {
      const [popped] = popSorted(call, key, end);
      return popped && [key, popped[0], doubleReply(popped[1])];
    }),
  ),
  multiPop('bzmpop', 'zset', SORTED_ENDS, (call, key, end, count) => {
    const popped = popSorted(call, key, end, count);
    return popped.length > 0 ? sortedMultiPopReply(key, popped) : undefined;
  }),
];
